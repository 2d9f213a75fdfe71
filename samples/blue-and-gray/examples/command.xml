<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A battalion of 4" scenario="call-to-arms" phase="north-day" covers="BAG-36">
    <setup>blue("york", companies(4))</setup>
    <moves>north: organize battalion blue1,blue2,blue3,blue4</moves>
  </example>

  <example name="A battalion of 8" scenario="call-to-arms" phase="north-day" covers="BAG-36">
    <setup>blue("york", companies(8))</setup>
    <moves>north: organize battalion blue1,blue2,blue3,blue4,blue5,blue6,blue7,blue8</moves>
  </example>

  <example name="No battalion of 3" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-36">
    <setup>blue("york", companies(3))</setup>
    <moves>north: organize battalion blue1,blue2,blue3</moves>
  </example>

  <example name="No battalion of 9" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-36">
    <setup>blue("york", companies(9))</setup>
    <moves>north: organize battalion blue1,blue2,blue3,blue4,blue5,blue6,blue7,blue8,blue9</moves>
  </example>

  <example name="A regiment of 10" scenario="call-to-arms" phase="north-day" covers="BAG-36">
    <setup>blue("york", companies(10))</setup>
    <moves>north: organize regiment blue1,blue2,blue3,blue4,blue5,blue6,blue7,blue8,blue9,blue10</moves>
  </example>

  <example name="No regiment of 9" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-36">
    <setup>blue("york", companies(9))</setup>
    <moves>north: organize regiment blue1,blue2,blue3,blue4,blue5,blue6,blue7,blue8,blue9</moves>
  </example>

  <example name="No regiment of 11" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-36">
    <setup>blue("york", companies(11))</setup>
    <moves>north: organize regiment blue1,blue2,blue3,blue4,blue5,blue6,blue7,blue8,blue9,blue10,blue11</moves>
  </example>

  <example name="A brigade of 4" scenario="call-to-arms" phase="north-day" covers="BAG-36">
    <setup>cadres(4, "regiment")</setup>
    <moves>north: organize brigade f1,f2,f3,f4</moves>
  </example>

  <example name="No brigade of 3" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-36">
    <setup>cadres(3, "regiment")</setup>
    <moves>north: organize brigade f1,f2,f3</moves>
  </example>

  <example name="No brigade of 5" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-36">
    <setup>cadres(5, "regiment")</setup>
    <moves>north: organize brigade f1,f2,f3,f4,f5</moves>
  </example>

  <example name="A division of 3" scenario="call-to-arms" phase="north-day" covers="BAG-36">
    <setup>cadres(3, "brigade")</setup>
    <moves>north: organize division f1,f2,f3</moves>
  </example>

  <example name="A division of 5" scenario="call-to-arms" phase="north-day" covers="BAG-36">
    <setup>cadres(5, "brigade")</setup>
    <moves>north: organize division f1,f2,f3,f4,f5</moves>
  </example>

  <example name="No division of 2" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-36">
    <setup>cadres(2, "brigade")</setup>
    <moves>north: organize division f1,f2</moves>
  </example>

  <example name="No division of 6" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-36">
    <setup>cadres(6, "brigade")</setup>
    <moves>north: organize division f1,f2,f3,f4,f5,f6</moves>
  </example>

  <example name="A corps of 1" scenario="call-to-arms" phase="north-day" covers="BAG-36">
    <setup>cadres(1, "division")</setup>
    <moves>north: organize corps f1</moves>
  </example>

  <example name="A corps of 3" scenario="call-to-arms" phase="north-day" covers="BAG-36">
    <setup>cadres(3, "division")</setup>
    <moves>north: organize corps f1,f2,f3</moves>
  </example>

  <example name="No corps of 4" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-36">
    <setup>cadres(4, "division")</setup>
    <moves>north: organize corps f1,f2,f3,f4</moves>
  </example>

  <example name="A squadron of 3" scenario="call-to-arms" phase="north-day" covers="BAG-52">
    <setup>for n = 1, 3 do launch("f" .. n, "north", "boston", "gunboat") end</setup>
    <moves>north: organize squadron f1,f2,f3</moves>
  </example>

  <example name="A squadron of 4" scenario="call-to-arms" phase="north-day" covers="BAG-52">
    <setup>for n = 1, 4 do launch("f" .. n, "north", "boston", "gunboat") end</setup>
    <moves>north: organize squadron f1,f2,f3,f4</moves>
  </example>

  <example name="No squadron of 2" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-52">
    <setup>for n = 1, 2 do launch("f" .. n, "north", "boston", "gunboat") end</setup>
    <moves>north: organize squadron f1,f2</moves>
  </example>

  <example name="No squadron of 5" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-52">
    <setup>for n = 1, 5 do launch("f" .. n, "north", "boston", "gunboat") end</setup>
    <moves>north: organize squadron f1,f2,f3,f4,f5</moves>
  </example>

  <example name="A battle-fleet of 2" scenario="call-to-arms" phase="north-day" covers="BAG-52">
    <setup>cadres(2, "squadron")</setup>
    <moves>north: organize battle-fleet f1,f2</moves>
  </example>

  <example name="No battle-fleet of 3" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-52">
    <setup>cadres(3, "squadron")</setup>
    <moves>north: organize battle-fleet f1,f2,f3</moves>
  </example>

  <example name="A fleet of 2" scenario="call-to-arms" phase="north-day" covers="BAG-52">
    <setup>cadres(2, "battle-fleet")</setup>
    <moves>north: organize fleet f1,f2</moves>
  </example>

  <example name="No fleet of 1" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-52">
    <setup>cadres(1, "battle-fleet")</setup>
    <moves>north: organize fleet f1</moves>
  </example>

  <example name="No fleet of 3" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-52">
    <setup>cadres(3, "battle-fleet")</setup>
    <moves>north: organize fleet f1,f2,f3</moves>
  </example>

  <example name="A brigade is not made of battalions" scenario="call-to-arms" phase="north-day" breaks="organization"
           covers="BAG-36">
    <setup>cadres(4, "battalion")</setup>
    <moves>north: organize brigade f1,f2,f3,f4</moves>
  </example>

  <example name="A division is in one corps" scenario="call-to-arms" phase="north-day" breaks="organization" covers="BAG-36">
    <setup>cadres(1, "division")</setup>
    <moves>
      north: organize corps f1
      north: organize corps f1
    </moves>
  </example>

  <example name="Unless that is dissolved" scenario="call-to-arms" phase="north-day" covers="BAG-36">
    <setup>cadres(1, "division")</setup>
    <moves>
      north: organize corps f1
      north: dissolve formation-1
      north: organize corps f1
    </moves>
  </example>

  <example name="Each officer to his command" scenario="call-to-arms" phase="north-day" covers="BAG-41">
    <setup>
      blue("york", { "infantry" })
      form("rgt", "regiment", { "blue1" })
      form("bde", "brigade", { "rgt" })
      form("div", "division", { "bde" })
      enlist("ames", "captain")
      enlist("burke", "colonel")
      enlist("cole", "brigadier-general")
      enlist("drake", "major-general")
    </setup>
    <moves>
      north: appoint ames blue1
      north: appoint burke rgt
      north: appoint cole bde
      north: appoint drake div
    </moves>
    <assert>piece("rgt").commander == piece("burke") and piece("burke").post == piece("blue1")</assert>
  </example>

  <example name="A major is not given a regiment" scenario="call-to-arms" phase="north-day" breaks="army-command"
           covers="BAG-41">
    <setup>
      blue("york", { "infantry" })
      form("rgt", "regiment", { "blue1" })
      form("bde", "brigade", { "rgt" })
      form("div", "division", { "bde" })
      enlist("ames", "major")
    </setup>
    <moves>north: appoint ames rgt</moves>
  </example>

  <example name="A brigadier may have cavalry" scenario="call-to-arms" phase="north-day" covers="BAG-41">
    <setup>
      blue("york", { "cavalry" })
      form("rgt", "regiment", { "blue1" })
      form("bde", "brigade", { "rgt" })
      form("div", "division", { "bde" })
      enlist("ames", "brigadier-general")
    </setup>
    <moves>north: appoint ames bde</moves>
  </example>

  <example name="A major general may not" scenario="call-to-arms" phase="north-day" breaks="army-command" covers="BAG-41">
    <setup>
      blue("york", { "cavalry" })
      form("rgt", "regiment", { "blue1" })
      form("bde", "brigade", { "rgt" })
      form("div", "division", { "bde" })
      enlist("ames", "major-general")
    </setup>
    <moves>north: appoint ames div</moves>
  </example>

  <example name="Each naval officer to his" scenario="call-to-arms" phase="north-day" covers="BAG-54">
    <setup>
      launch("monitor", "north", "boston", "gunboat")
      form("sq", "squadron", { "monitor" })
      form("bf", "battle-fleet", { "sq" })
      form("fl", "fleet", { "bf" })
      enlist("ames", "naval-captain")
      enlist("burke", "commodore")
      enlist("cole", "admiral")
    </setup>
    <moves>
      north: appoint ames monitor
      north: appoint ames sq
      north: appoint burke bf
      north: appoint cole fl
    </moves>
  </example>

  <example name="A commodore is not given a fleet" scenario="call-to-arms" phase="north-day" breaks="naval-command"
           covers="BAG-54">
    <setup>
      launch("monitor", "north", "boston", "gunboat")
      form("sq", "squadron", { "monitor" })
      form("bf", "battle-fleet", { "sq" })
      form("fl", "fleet", { "bf" })
      enlist("ames", "commodore")
    </setup>
    <moves>north: appoint ames fl</moves>
  </example>

  <example name="A lieutenant or commander may have a ship" scenario="call-to-arms" phase="north-day" covers="BAG-55">
    <setup>
      launch("monitor", "north", "boston", "gunboat")
      enlist("ames", "naval-lieutenant")
      enlist("burke", "commander")
    </setup>
    <moves>
      north: appoint ames monitor
      north: appoint burke monitor
    </moves>
  </example>

  <example name="An ensign may not" scenario="call-to-arms" phase="north-day" breaks="naval-command" covers="BAG-55">
    <setup>
      launch("monitor", "north", "boston", "gunboat")
      enlist("ames", "ensign")
    </setup>
    <moves>north: appoint ames monitor</moves>
  </example>

  <example name="One posting a turn" scenario="call-to-arms" phase="north-day" breaks="postings">
    <setup>
      blue("york", companies(2))
      enlist("ames", "captain")
    </setup>
    <moves>
      north: attach ames blue1
      north: attach ames blue2
    </moves>
  </example>

  <example name="An appointment elsewhere is a posting" scenario="call-to-arms" phase="north-day" breaks="postings">
    <setup>
      blue("york", companies(2))
      enlist("ames", "captain")
    </setup>
    <moves>
      north: attach ames blue1
      north: appoint ames blue2
    </moves>
  </example>

  <example name="Soldiers stay ashore" scenario="call-to-arms" phase="north-day" breaks="postings">
    <setup>
      launch("monitor", "north", "boston", "gunboat")
      enlist("ames", "captain")
    </setup>
    <moves>north: attach ames monitor</moves>
  </example>

  <example name="A wounded man takes no command" scenario="call-to-arms" phase="north-day" breaks="postings">
    <setup>
      blue("york", companies(2))
      enlist("ames", "captain").health = "wounded"
    </setup>
    <moves>north: appoint ames blue1</moves>
  </example>
</part>
