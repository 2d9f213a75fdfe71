<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="FTP-O7a: Confederates cannot cross from Manassas to a fortified Washington" rule="potomac-fords"
           scenario="drill" phase="confederate-round" breaks="potomac-fords" covers="FTP-18 FTP-19 FTP-20">
    <setup>
      deploy("jackson", "manassas", 4)
      space("washington").fort = side("union")
    </setup>
    <moves>
      confederacy: activate ops1a jackson
      confederacy: move jackson 4 washington
    </moves>
  </example>

  <example name="FTP-O7b: a Union force can, and can go back" rule="potomac-fords" scenario="drill" phase="union-round"
           covers="FTP-19">
    <setup>
      deploy("grant", "manassas", 4)
      space("washington").fort = side("union")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 washington manassas
    </moves>
    <assert>is_at("grant", "manassas")</assert>
  </example>

  <example name="FTP-O7c: with no fort the Confederates can" rule="potomac-fords" scenario="drill" phase="confederate-round"
           covers="FTP-18">
    <setup>deploy("jackson", "manassas", 4)</setup>
    <moves>
      confederacy: activate ops1a jackson
      confederacy: move jackson 4 washington
    </moves>
    <assert>is_at("jackson", "washington")</assert>
  </example>

  <example name="FTP-O7d: Confederates in Washington may go to a fortified Manassas" rule="potomac-fords" scenario="drill"
           phase="confederate-round" covers="FTP-20">
    <setup>
      deploy("jackson", "washington", 4)
      space("manassas").owner, space("manassas").fort = side("confederacy"), side("confederacy")
    </setup>
    <moves>
      confederacy: activate ops1a jackson
      confederacy: move jackson 4 manassas
    </moves>
    <assert>is_at("jackson", "manassas")</assert>
  </example>

  <example name="The fort there may be the Union's" rule="potomac-fords" scenario="drill" phase="confederate-round"
           covers="FTP-20">
    <setup>
      deploy("jackson", "washington", 4)
      space("manassas").owner, space("manassas").fort = side("union"), side("union")
    </setup>
    <moves>
      confederacy: activate ops1a jackson
      confederacy: move jackson 4 manassas
    </moves>
    <assert>is_at("jackson", "manassas")</assert>
  </example>

  <example name="The way round by Frederick is open" rule="potomac-fords" scenario="drill" phase="confederate-round"
           covers="FTP-18 FTP-34">
    <setup>
      deploy("jackson", "manassas", 4)
      space("washington").fort = side("union")
    </setup>
    <moves>
      confederacy: activate ops1a jackson
      confederacy: move jackson 4 frederick washington
    </moves>
    <assert>is_at("jackson", "washington")</assert>
  </example>

  <example name="Without the variant so is the direct way" scenario="drill" phase="confederate-round" without="dc-manassas">
    <setup>
      deploy("jackson", "manassas", 4)
      space("washington").fort = side("union")
    </setup>
    <moves>
      confederacy: activate ops1a jackson
      confederacy: move jackson 4 washington
    </moves>
    <assert>is_at("jackson", "washington")</assert>
  </example>

  <example name="The ban covers a retreat" rule="potomac-fords" scenario="drill" phase="union-round" breaks="potomac-fords"
           covers="FTP-18">
    <setup>
      deploy("grant", "frederick", 4)
      deploy("jackson", "manassas", 4)
      space("washington").fort = side("union")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 manassas
      confederacy: decline
      union: fight [6 1]
      confederacy: retreat washington
    </moves>
  </example>

  <example name="It covers a retreat before battle" rule="potomac-fords" scenario="drill" phase="union-round"
           breaks="potomac-fords" covers="FTP-18">
    <setup>
      deploy("grant", "frederick", 4)
      deploy("jackson", "manassas", 4)
      space("washington").fort = side("union")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 manassas
      confederacy: withdraw jackson washington [6]
    </moves>
  </example>

  <example name="No interception is offered across the fords" rule="potomac-fords" scenario="drill" phase="union-round"
           covers="FTP-18">
    <setup>
      deploy("grant", "baltimore", 4)
      deploy("jackson", "manassas", 4)
      space("washington").fort = side("union")
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 washington
    </moves>
    <assert>pending() == nil</assert>
  </example>

  <example name="When one is offered from Frederick, Manassas still cannot take it" rule="potomac-fords" scenario="drill"
           phase="union-round" breaks="potomac-fords" covers="FTP-18">
    <setup>
      deploy("grant", "baltimore", 4)
      deploy("jackson", "manassas", 4)
      space("washington").fort = side("union")
      deploy("lee", "frederick", 2)
    </setup>
    <moves>
      union: activate ops1a grant
      union: move grant 4 washington
      confederacy: intercept jackson [1]
    </moves>
  </example>
</part>
