<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="FTP-O1: two seniors count, but not an equal, a commander or his second" rule="posted-seniors" scenario="drill"
           phase="union-round" covers="FTP-01 FTP-02">
    <setup>
      deploy("hooker", "baltimore", 5)
      deploy("buell", "louisville", 1)
      deploy("mcdowell", "cairo", 1)
      deploy("meade", "grafton", 1, { p = 4 })
      deploy_army("washington", 8, "mcclellan", "banks")
    </setup>
    <moves>union: form-army ops1a hooker => cost=2</moves>
    <assert>side("union").sw == 38</assert>
    <assert>piece("hooker").role == "army"</assert>
  </example>

  <example name="Without Army Creation a new army is free" rule="armies.forming" scenario="drill" phase="union-round"
           without="army-creation">
    <setup>
      deploy("hooker", "baltimore", 5)
      deploy("buell", "louisville", 1)
      deploy("mcdowell", "cairo", 1)
      deploy("meade", "grafton", 1, { p = 4 })
      deploy_army("washington", 8, "mcclellan", "banks")
    </setup>
    <moves>union: form-army ops1a hooker => cost=0</moves>
    <assert>side("union").sw == 40</assert>
  </example>

  <example name="An army's third general counts, but no enemy or general off the map" rule="new-army-seniority" scenario="drill"
           phase="union-round" covers="FTP-01 FTP-02">
    <setup>
      deploy("hooker", "baltimore", 5)
      deploy_army("washington", 8, "mcclellan", "banks", "burnside")
      deploy("lee", "richmond", 1)
      piece("buell"):move_to(space("awaiting-orders"))
    </setup>
    <moves>union: form-army ops1a hooker => cost=1</moves>
  </example>

  <example name="The new army's future second is charged for" rule="posted-seniors" scenario="drill" phase="union-round"
           covers="FTP-02">
    <setup>
      deploy("hooker", "baltimore", 3)
      deploy("buell", "baltimore", 1)
      deploy("mcdowell", "baltimore", 1)
    </setup>
    <moves>union: form-army ops1a hooker buell mcdowell => cost=2</moves>
    <assert>piece("hooker").sp == 5</assert>
  </example>

  <example name="Unless posts are read after the appointment" rule="posted-seniors" scenario="drill" phase="union-round"
           settings="posts-read=after" covers="FTP-02">
    <setup>
      deploy("hooker", "baltimore", 3)
      deploy("buell", "baltimore", 1)
      deploy("mcdowell", "baltimore", 1)
    </setup>
    <moves>union: form-army ops1a hooker buell mcdowell => cost=1</moves>
  </example>

  <example name="FTP-O2a: Grant takes a new army for nothing" rule="favourites-exempt" scenario="drill" phase="union-round"
           covers="FTP-03">
    <setup>
      deploy("grant", "cairo", 5)
      deploy("meade", "baltimore", 5, { p = 2 })
      deploy("mcdowell", "washington", 1)
      deploy("buell", "louisville", 1, { p = 5 })
      deploy("banks", "grafton", 1, { p = 5 })
    </setup>
    <moves>union: form-army ops1a grant => cost=0</moves>
    <assert>side("union").sw == 40</assert>
  </example>

  <example name="FTP-O2b: his equal pays for three seniors" rule="new-army-seniority" scenario="drill" phase="union-round"
           covers="FTP-01">
    <setup>
      deploy("grant", "cairo", 5)
      deploy("meade", "baltimore", 5, { p = 2 })
      deploy("mcdowell", "washington", 1)
      deploy("buell", "louisville", 1, { p = 5 })
      deploy("banks", "grafton", 1, { p = 5 })
    </setup>
    <moves>union: form-army ops1a meade => cost=3</moves>
    <assert>side("union").sw == 37</assert>
  </example>

  <example name="Sherman and McClellan are exempt too" rule="favourites-exempt" scenario="drill" phase="union-round"
           covers="FTP-03">
    <setup>
      deploy("sherman", "cairo", 5)
      deploy("mcclellan", "washington", 5, { p = 4 })
      deploy("banks", "grafton", 1)
    </setup>
    <moves>
      union: form-army ops1a sherman => cost=0
      union: end-phase
      confederacy: pass ops1b
      confederacy: end-phase
      union: form-army ops1c mcclellan => cost=0
    </moves>
  </example>

  <example name="Grant taking over an old army pays 6 + 1" rule="favourites-exempt" scenario="drill" phase="union-round"
           covers="FTP-03 FTP-06">
    <setup>
      deploy_army("cairo", 8, "buell", "grant")
      deploy("banks", "grafton", 1)
    </setup>
    <moves>union: relieve ops2a grant => cost=7</moves>
  </example>

  <example name="On the wider reading he pays only the 6" rule="favourites-exempt" scenario="drill" phase="union-round"
           settings="favourites=both" covers="FTP-03">
    <setup>
      deploy_army("cairo", 8, "buell", "grant")
      deploy("banks", "grafton", 1)
    </setup>
    <moves>union: relieve ops2a grant => cost=6</moves>
  </example>

  <example name="FTP-O3: a swap costs 7 + 2 x 2 + 1" rule="demotion" scenario="drill" phase="union-round"
           covers="FTP-04 FTP-05 FTP-06">
    <setup>deploy_banks_army(8)</setup>
    <moves>union: relieve ops2a meade => cost=12</moves>
    <assert>side("union").sw == 28</assert>
    <assert>piece("meade").role == "army" and piece("meade").sp == 8</assert>
  </example>

  <example name="FTP-O4: by event it costs 0 + 4 + 1" rule="relief-by-event" scenario="drill" phase="union-round"
           covers="FTP-07 FTP-08">
    <setup>deploy_banks_army(8)</setup>
    <moves>union: event shake-up meade => cost=5</moves>
    <assert>side("union").sw == 35</assert>
  </example>

  <example name="Without Army Creation it costs 7 + 4" rule="jumping-rank" scenario="drill" phase="union-round"
           without="army-creation" covers="FTP-05">
    <setup>deploy_banks_army(8)</setup>
    <moves>union: relieve ops2a meade => cost=11</moves>
  </example>

  <example name="Another army's commander and second are not jumped" rule="successor-seniority" scenario="drill"
           phase="union-round" covers="FTP-06">
    <setup>
      deploy_banks_army(8)
      deploy_army("washington", 5, "mcclellan", "buell")
    </setup>
    <moves>union: relieve ops2a meade => cost=12</moves>
  </example>

  <example name="An equal is not jumped" rule="jumping-rank" scenario="drill" phase="union-round" covers="FTP-04 FTP-05">
    <setup>deploy_army("frederick", 8, "banks", "burnside", "buell")</setup>
    <moves>union: relieve ops2a buell => cost=7</moves>
  </example>

  <example name="A 1 cannot relieve" rule="armies.relief" scenario="drill" phase="union-round" breaks="armies.relief">
    <setup>deploy_banks_army(8)</setup>
    <moves>union: relieve ops1a meade</moves>
  </example>

  <example name="The successor comes from the army" rule="armies.relief" scenario="drill" phase="union-round"
           breaks="armies.relief">
    <setup>deploy_banks_army(8)</setup>
    <moves>union: relieve ops2a hooker</moves>
  </example>

  <example name="An event needs such a successor too" rule="succession" scenario="drill" phase="union-round" breaks="succession">
    <setup>deploy_banks_army(8)</setup>
    <moves>union: event shake-up hooker</moves>
  </example>

  <example name="An army needs 5 SP" rule="armies.forming" scenario="drill" phase="union-round" breaks="armies.forming">
    <setup>deploy("grant", "cairo", 4)</setup>
    <moves>union: form-army ops1a grant</moves>
  </example>

  <example name="Its generals stand together" rule="armies.forming" scenario="drill" phase="union-round" breaks="armies.forming">
    <setup>
      deploy("grant", "cairo", 4)
      deploy("sherman", "st-louis", 2)
    </setup>
    <moves>union: form-army ops1a grant sherman</moves>
  </example>

  <example name="A cavalry commander cannot lead one" rule="armies.forming" scenario="drill" phase="confederate-round"
           breaks="armies.forming">
    <setup>
      deploy("stuart", "richmond", 1)
      space("richmond").garrison = 5
    </setup>
    <moves>confederacy: form-army ops1a stuart</moves>
  </example>

  <example name="A side has three army markers" rule="armies.forming" scenario="drill" phase="union-round"
           breaks="armies.forming">
    <setup>
      deploy("grant", "cairo", 5)
      deploy_army("washington", 5, "banks")
      deploy_army("baltimore", 5, "meade")
      deploy_army("louisville", 5, "buell")
    </setup>
    <moves>union: form-army ops1a grant</moves>
  </example>
</part>
