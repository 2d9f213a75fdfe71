<?xml version="1.0" encoding="UTF-8"?>
<part>
  <!-- Every roll is on a D20. -->
  <example name="No 21 for the draft" scenario="call-to-arms" phase="north-day" breaks="provost/dice" covers="BAG-25">
    <moves>north/alice: draft 18-40 [21]</moves>
  </example>

  <example name="No 21 for instability" scenario="call-to-arms" phase="north-day" breaks="provost/dice" covers="BAG-29">
    <moves>
      north/alice: draft 18-40 [2]
      north: instability [21 1]
    </moves>
  </example>

  <example name="No 21 for the size of a riot" scenario="call-to-arms" phase="north-day" breaks="provost/dice" covers="BAG-29">
    <moves>
      north/alice: draft 18-40 [2]
      north: instability [11 21]
    </moves>
  </example>

  <example name="No 21 for forage" scenario="call-to-arms" phase="north-day" breaks="provost/dice" covers="BAG-34">
    <setup>blue("york")</setup>
    <moves>north: forage blue [21 6]</moves>
  </example>

  <example name="No 21 for an ambush" scenario="call-to-arms" phase="north-day" breaks="provost/dice" covers="BAG-35">
    <setup>blue("york")</setup>
    <moves>north: forage blue [7 21]</moves>
  </example>

  <example name="No 21 for the militia" scenario="call-to-arms" phase="north-day" breaks="provost/dice" covers="BAG-35">
    <setup>blue("york")</setup>
    <moves>north: forage blue [7 5 21]</moves>
  </example>

  <example name="No 21 for a death roll" scenario="call-to-arms" phase="north-day" breaks="provost/dice" covers="BAG-96">
    <setup>
      duel()
      enlist("ames", "private", "gray1")
    </setup>
    <moves>
      north: volley blue1 gray1 [1]
      south: death-roll ames [21]
    </moves>
  </example>

  <example name="No 21 for a volley" scenario="call-to-arms" phase="north-day" breaks="provost/dice">
    <setup>duel()</setup>
    <moves>north: volley blue1 gray1 [21]</moves>
  </example>

  <example name="No 21 for a battery" scenario="call-to-arms" phase="north-day" breaks="provost/dice">
    <setup>duel(nil, "battery6")</setup>
    <moves>north: fire blue1 gray1 shot [21]</moves>
  </example>

  <example name="No 21 for a charge" scenario="call-to-arms" phase="north-day" breaks="provost/dice">
    <setup>duel(200)</setup>
    <moves>north: charge blue1 gray1 [21 1]</moves>
  </example>

  <example name="No 21 against a charge" scenario="call-to-arms" phase="north-day" breaks="provost/dice">
    <setup>duel(200)</setup>
    <moves>north: charge blue1 gray1 [1 21]</moves>
  </example>
</part>
