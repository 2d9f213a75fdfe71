<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="The Union starts with a navy" scenario="call-to-arms" phase="north-day" covers="BAG-71">
    <moves>north: end-phase</moves>
    <assert>#pieces { side = side("north"), kind = "ship" } > 0</assert>
  </example>

  <example name="A gunboat is fast" scenario="call-to-arms" phase="north-day" covers="BAG-47">
    <setup>launch("ames", "north", "boston", "gunboat")</setup>
    <moves>north: sail ames new-york-city philadelphia annapolis</moves>
  </example>

  <example name="A gunboat cannot sail 4 lanes" scenario="call-to-arms" phase="north-day" breaks="sailing" covers="BAG-47">
    <setup>launch("ames", "north", "boston", "gunboat")</setup>
    <moves>north: sail ames new-york-city philadelphia annapolis charleston</moves>
  </example>

  <example name="A gunboat hits with five 6-pounders" scenario="call-to-arms" phase="north-day" covers="BAG-47">
    <setup>
      launch("ames", "north", "charleston", "gunboat")
      launch("burke", "south", "charleston", "ironclad")
    </setup>
    <moves>north: broadside ames burke [11] => damage=1 outcome=hit</moves>
    <assert>weight_of_shot(piece("ames")) == 5 * 6</assert>
  </example>

  <example name="A gunboat's wooden hull sinks at 2 damage" scenario="call-to-arms" phase="north-day" covers="BAG-47">
    <setup>
      launch("ames", "north", "charleston", "gunboat")
      launch("burke", "south", "charleston", "gunboat")
      launch("cole", "north", "charleston", "gunboat")
    </setup>
    <moves>
      north: broadside ames burke [11] => outcome=hit
      north: broadside cole burke [11] => outcome=sunk
    </moves>
  </example>

  <example name="A torpedo boat is fast" scenario="call-to-arms" phase="north-day" covers="BAG-48">
    <setup>launch("ames", "north", "boston", "torpedo-boat")</setup>
    <moves>north: sail ames new-york-city philadelphia annapolis</moves>
  </example>

  <example name="A torpedo boat cannot sail 4 lanes" scenario="call-to-arms" phase="north-day" breaks="sailing" covers="BAG-48">
    <setup>launch("ames", "north", "boston", "torpedo-boat")</setup>
    <moves>north: sail ames new-york-city philadelphia annapolis charleston</moves>
  </example>

  <example name="A torpedo boat hits with three 6-pounders and its torpedoes" scenario="call-to-arms" phase="north-day"
           covers="BAG-48">
    <setup>
      launch("ames", "north", "charleston", "torpedo-boat")
      launch("burke", "south", "charleston", "ironclad")
    </setup>
    <moves>north: broadside ames burke [11] => damage=3 outcome=hit</moves>
    <assert>weight_of_shot(piece("ames")) == 3 * 6</assert>
  </example>

  <example name="A torpedo boat's wooden hull sinks at 2 damage" scenario="call-to-arms" phase="north-day" covers="BAG-48">
    <setup>
      launch("ames", "north", "charleston", "gunboat")
      launch("burke", "south", "charleston", "torpedo-boat")
      launch("cole", "north", "charleston", "gunboat")
    </setup>
    <moves>
      north: broadside ames burke [11] => outcome=hit
      north: broadside cole burke [11] => outcome=sunk
    </moves>
  </example>

  <example name="A frigate is of medium speed" scenario="call-to-arms" phase="north-day" covers="BAG-49">
    <setup>launch("ames", "north", "boston", "frigate")</setup>
    <moves>north: sail ames new-york-city philadelphia</moves>
  </example>

  <example name="A frigate cannot sail 3 lanes" scenario="call-to-arms" phase="north-day" breaks="sailing" covers="BAG-49">
    <setup>launch("ames", "north", "boston", "frigate")</setup>
    <moves>north: sail ames new-york-city philadelphia annapolis</moves>
  </example>

  <example name="A frigate hits with fourteen 12-pounders" scenario="call-to-arms" phase="north-day" covers="BAG-49">
    <setup>
      launch("ames", "north", "charleston", "frigate")
      launch("burke", "south", "charleston", "ironclad")
    </setup>
    <moves>north: broadside ames burke [11] => damage=3 outcome=hit</moves>
    <assert>weight_of_shot(piece("ames")) == 14 * 12</assert>
  </example>

  <example name="A frigate's plated hull sinks at 6 damage" scenario="call-to-arms" phase="north-day" covers="BAG-49">
    <setup>
      launch("ames", "north", "charleston", "gunboat")
      launch("burke", "south", "charleston", "frigate")
      launch("cole", "north", "charleston", "gunboat")
      piece("burke").damage = 4
    </setup>
    <moves>
      north: broadside ames burke [11] => outcome=hit
      north: broadside cole burke [11] => outcome=sunk
    </moves>
  </example>

  <example name="An ironclad is slow" scenario="call-to-arms" phase="north-day" covers="BAG-50">
    <setup>launch("ames", "north", "boston", "ironclad")</setup>
    <moves>north: sail ames new-york-city</moves>
  </example>

  <example name="An ironclad cannot sail 2 lanes" scenario="call-to-arms" phase="north-day" breaks="sailing" covers="BAG-50">
    <setup>launch("ames", "north", "boston", "ironclad")</setup>
    <moves>north: sail ames new-york-city philadelphia</moves>
  </example>

  <example name="An ironclad hits with eighteen 12-pounders" scenario="call-to-arms" phase="north-day" covers="BAG-50">
    <setup>
      launch("ames", "north", "charleston", "ironclad")
      launch("burke", "south", "charleston", "ironclad")
    </setup>
    <moves>north: broadside ames burke [11] => damage=4 outcome=hit</moves>
    <assert>weight_of_shot(piece("ames")) == 18 * 12</assert>
  </example>

  <example name="An ironclad's iron hull sinks at 10 damage" scenario="call-to-arms" phase="north-day" covers="BAG-50">
    <setup>
      launch("ames", "north", "charleston", "gunboat")
      launch("burke", "south", "charleston", "ironclad")
      launch("cole", "north", "charleston", "gunboat")
      piece("burke").damage = 8
    </setup>
    <moves>
      north: broadside ames burke [11] => outcome=hit
      north: broadside cole burke [11] => outcome=sunk
    </moves>
  </example>

  <example name="A miss does no damage, torpedoes or not" scenario="call-to-arms" phase="north-day" covers="BAG-48">
    <setup>
      launch("ames", "north", "charleston", "torpedo-boat")
      launch("burke", "south", "charleston", "gunboat")
    </setup>
    <moves>north: broadside ames burke [10] => damage=0 outcome=miss</moves>
  </example>

  <example name="BAG-O7c: no frigate in a river battle" scenario="call-to-arms" phase="north-day" breaks="river-battles"
           covers="BAG-51">
    <setup>
      launch("ames", "north", "memphis", "frigate")
      launch("burke", "south", "memphis", "gunboat")
    </setup>
    <moves>north: broadside ames burke [3]</moves>
  </example>

  <example name="An ironclad may fight there" scenario="call-to-arms" phase="north-day" covers="BAG-51">
    <setup>
      launch("ames", "north", "memphis", "ironclad")
      launch("burke", "south", "memphis", "gunboat")
    </setup>
    <moves>north: broadside ames burke [3] => outcome=miss</moves>
  </example>

  <example name="A frigate sinks a gunboat off Charleston" scenario="call-to-arms" phase="north-day" covers="BAG-51 BAG-15">
    <setup>
      launch("ames", "north", "charleston", "frigate")
      launch("burke", "south", "charleston", "gunboat")
      enlist("cole", "naval-captain", "ames").naval = 1
    </setup>
    <moves>
      north: broadside ames burke [10] => roll=11 outcome=sunk
      south: instability [2]
    </moves>
    <assert>piece("burke").at == nil</assert>
  </example>

  <example name="The target must be there" scenario="call-to-arms" phase="north-day" breaks="sea-fights">
    <setup>
      launch("ames", "north", "boston", "gunboat")
      launch("burke", "south", "charleston", "gunboat")
    </setup>
    <moves>north: broadside ames burke [3]</moves>
  </example>

  <example name="Ships do not sail overland" scenario="call-to-arms" phase="north-day" breaks="sailing">
    <setup>launch("ames", "north", "boston", "ironclad")</setup>
    <moves>north: sail ames concord</moves>
  </example>
</part>
