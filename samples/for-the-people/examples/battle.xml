<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Grant rolls 4 + 3 against 3, and Bragg retreats" rule="field-battles.battle" scenario="drill"
           phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      deploy("bragg", "donelson", 4)
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      confederacy: decline
      union: fight [4 3] => winner=union size=medium
      confederacy: retreat nashville
    </moves>
    <assert>piece("grant").sp == 3 and piece("bragg").sp == 2</assert>
    <assert>side("confederacy").sw == 38</assert>
    <assert>space("donelson").owner == side("union")</assert>
  </example>

  <example name="A fort brings a tie, which the defender wins" rule="field-battles.modifiers" scenario="drill"
           phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      deploy("bragg", "donelson", 4)
      space("donelson").fort = side("confederacy")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      confederacy: decline
      union: fight [2 3] => winner=confederacy
    </moves>
    <assert>is_at("grant", "cairo")</assert>
  </example>

  <example name="So does a response card" rule="responses" scenario="drill" phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      deploy("bragg", "donelson", 4)
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      confederacy: respond earthworks
      union: fight [2 3] => winner=confederacy
    </moves>
    <assert>side("confederacy").hand == 3</assert>
  </example>

  <example name="So do odds of 2:1" rule="field-battles.modifiers" scenario="drill" phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      space("donelson").garrison = 8
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      confederacy: decline
      union: fight [2 3] => winner=confederacy
    </moves>
  </example>

  <example name="No response is offered to a hand known to have none" rule="contact.withdrawal" scenario="drill"
           phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      space("donelson").garrison = 1
      hold_cards(4, 1)
    </setup>
    <moves>
      confederacy: show ops1b
      union: activate ops1a grant
      union: move grant 4 donelson
      union: fight [1 1] => winner=union size=small
    </moves>
    <assert>space("donelson").owner == side("union")</assert>
  </example>

  <example name="A defender cannot retreat the way the attacker came" rule="falling-back.retreat" scenario="drill"
           phase="union-round" breaks="falling-back.retreat">
    <setup>
      deploy("grant", "cairo", 4)
      deploy("bragg", "donelson", 4)
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      confederacy: decline
      union: fight [4 3]
      confederacy: retreat cairo
    </moves>
  </example>

  <example name="A general without troops is driven off" rule="field-battles.battle" scenario="drill" phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      deploy("bragg", "donelson", 0)
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      confederacy: retreat corinth
    </moves>
    <assert>side("confederacy").sw == 40</assert>
  </example>

  <example name="A 6 retreats before battle" rule="contact.withdrawal" scenario="drill" phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      deploy("bragg", "donelson", 4)
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      confederacy: withdraw bragg corinth [6] => success=true
      union: end-phase
    </moves>
    <assert>is_at("bragg", "corinth")</assert>
  </example>

  <example name="Only a general who is attacked may do so" rule="contact.withdrawal" scenario="drill" phase="union-round"
           breaks="contact.withdrawal">
    <setup>
      deploy("grant", "cairo", 4)
      deploy("bragg", "donelson", 4)
      deploy("lee", "nashville", 2)
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      confederacy: withdraw lee corinth [1]
    </moves>
  </example>

  <example name="Cavalry lets Bragg intercept on a 4" rule="contact.modifier-cavalry" scenario="drill" phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      deploy_army("nashville", 4, "bragg", "forrest")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      confederacy: intercept bragg [4] => success=true
      confederacy: decline
      union: fight [1 6] => winner=confederacy
    </moves>
    <assert>is_at("grant", "cairo")</assert>
    <assert>is_at("forrest", "donelson")</assert>
  </example>

  <example name="On a 3 the march goes on" rule="contact.interception" scenario="drill" phase="union-round">
    <setup>
      deploy("grant", "cairo", 4)
      deploy_army("nashville", 4, "bragg", "forrest")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson corinth
      confederacy: intercept bragg [3] => success=false
    </moves>
    <assert>is_at("grant", "corinth")</assert>
  </example>

  <example name="An interceptor must be next to the space" rule="contact.interception" scenario="drill" phase="union-round"
           breaks="contact.interception">
    <setup>
      deploy("grant", "cairo", 4)
      deploy_army("nashville", 4, "bragg", "forrest")
      deploy("lee", "richmond", 3)
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 donelson
      confederacy: intercept lee [1]
    </moves>
  </example>

  <example name="The winner goes down to his last SP, and the garrison loses 2" rule="field-battles.battle" scenario="drill"
           phase="union-round">
    <setup>
      deploy("grant", "cairo", 2)
      space("donelson").garrison = 3
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 2 donelson
      confederacy: decline
      union: fight [6 3] => winner=union size=small
      confederacy: retreat nashville
    </moves>
    <assert>piece("grant").sp == 1 and space("nashville").garrison == 1</assert>
  </example>
</part>
