<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A card must match the Strategy rating" rule="strategy-rating" scenario="drill" phase="union-round"
           breaks="strategy-rating">
    <setup>deploy("buell", "louisville", 4)</setup>
    <moves>union: activate ops2a buell</moves>
  </example>

  <example name="A general awaiting orders cannot be activated" rule="strategy-rating" scenario="war" breaks="strategy-rating">
    <moves>union: activate ops2a meade</moves>
  </example>

  <example name="Only the active general moves" rule="activation" scenario="drill" phase="union-round" breaks="activation">
    <setup>
      deploy("grant", "cairo", 4)
      deploy("sherman", "cairo", 2)
    </setup>
    <moves>
      union: activate ops1a grant
      union: move sherman 2 st-louis
    </moves>
  </example>

  <example name="A corps enters three spaces, and captures what it passes" rule="allowance" scenario="drill" phase="union-round">
    <setup>deploy("grant", "cairo", 4)</setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson nashville chattanooga
    </moves>
    <assert>side("union").sw == 45</assert>
    <assert>side("confederacy").sw == 35</assert>
    <assert>space("nashville").owner == side("union")</assert>
  </example>

  <example name="The legs of a move add up" rule="allowance" scenario="drill" phase="union-round" breaks="allowance">
    <setup>deploy("grant", "cairo", 4)</setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson nashville
      union: move grant 3 chattanooga atlanta
    </moves>
  </example>

  <example name="SP are picked up and dropped off between legs" rule="troops" scenario="drill" phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      space("louisville").garrison = 2
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 louisville
      union: move grant 6 cincinnati
      union: move grant 1 grafton
    </moves>
    <assert>space("louisville").garrison == 0 and space("cincinnati").garrison == 5 and piece("grant").sp == 1</assert>
  </example>

  <example name="A general cannot take SP that are not there" rule="troops" scenario="drill" phase="union-round" breaks="troops">
    <setup>deploy("grant", "cairo", 4)</setup>
    <moves>
      union: activate ops1a grant
      union: move grant 5 louisville
    </moves>
  </example>

  <example name="A corps is at most 6 SP" rule="troops" scenario="drill" phase="union-round" breaks="troops">
    <setup>
      deploy("grant", "cairo", 4)
      space("cairo").garrison = 3
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 7 louisville
    </moves>
  </example>

  <example name="An army keeps 1 SP" rule="troops" scenario="drill" phase="union-round" breaks="troops">
    <setup>deploy_army("cairo", 6, "grant")</setup>
    <moves>
      union: activate ops1a grant
      union: move grant 0 louisville
    </moves>
  </example>

  <example name="An army moves with all its generals" rule="troops" scenario="drill" phase="union-round">
    <setup>deploy_army("cairo", 9, "grant", "sherman")</setup>
    <moves>
      union: activate ops1a grant
      union: move grant 9 louisville cincinnati => as=army
    </moves>
    <assert>is_at("sherman", "cincinnati")</assert>
  </example>

  <example name="A subordinate leaves with some of the army" rule="troops" scenario="drill" phase="union-round">
    <setup>deploy_army("cairo", 9, "grant", "sherman")</setup>
    <moves>
      union: activate ops1a sherman
      union: move sherman 4 louisville => as=corps
    </moves>
    <assert>piece("grant").sp == 5 and piece("sherman").army == nil</assert>
  </example>

  <example name="A lone general keeps to friendly ground" rule="escort" scenario="drill" phase="union-round" breaks="escort">
    <setup>deploy("grant", "cairo", 4)</setup>
    <moves>
      union: activate ops1a grant
      union: move grant 0 donelson
    </moves>
  </example>

  <example name="A path cannot run past an enemy fort" rule="activation" scenario="drill" phase="union-round"
           breaks="activation">
    <setup>
      deploy("grant", "cairo", 4)
      space("donelson").fort = side("confederacy")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson nashville
    </moves>
    <assert>is_at("grant", "donelson")</assert>
  </example>

  <example name="Nor can a second leg" rule="activation" scenario="drill" phase="union-round" breaks="activation">
    <setup>
      deploy("grant", "cairo", 4)
      space("donelson").fort = side("confederacy")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      union: move grant 4 nashville
    </moves>
  </example>

  <example name="An empty fort falls" rule="garrisons.capture" scenario="drill" phase="union-round" covers="FTP-34">
    <setup>
      deploy("grant", "cairo", 4)
      space("donelson").fort = side("confederacy")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
    </moves>
    <assert>space("donelson").fort == nil</assert>
  </example>

  <example name="A general joins an army with his SP" rule="armies.joining" scenario="drill" phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      deploy_army("louisville", 6, "buell")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 louisville
      union: join grant cumberland
    </moves>
    <assert>piece("buell").sp == 10 and piece("grant").sp == 0</assert>
  </example>

  <example name="But not from afar" rule="armies.joining" scenario="drill" phase="union-round" breaks="armies.joining">
    <setup>
      deploy("grant", "cairo", 4)
      deploy_army("louisville", 6, "buell")
    </setup>
    <moves>
      union: activate ops1a grant
      union: join grant cumberland
    </moves>
  </example>

  <example name="A subordinate may take all but the army's last SP" rule="troops" scenario="drill" phase="union-round">
    <setup>deploy_banks_army(5)</setup>
    <moves>
      union: activate ops2a meade
      union: move meade 4 baltimore
    </moves>
    <assert>piece("meade").sp == 4 and piece("banks").sp == 1</assert>
  </example>
</part>
