<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="FTP-O8: 1 OPs, a response in the opponent's round, then 2 OPs" rule="queue-activates" scenario="drill"
           phase="union-round" covers="FTP-21 FTP-22 FTP-27">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: respond earthworks
      confederacy: fight [1 6] => winner=union
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=3 activated=true
      union: move mcdowell 1 harrisburg
    </moves>
    <assert>is_at("ops1a", "discards")</assert>
    <assert>side("union").queue == nil</assert>
  </example>

  <example name="A queued card waits in the queue" rule="queueing" scenario="drill" phase="union-round" covers="FTP-21">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
    </moves>
    <assert>is_at("ops1a", "union-queue")</assert>
    <assert>side("union").queue == piece("mcdowell") and side("union").hand == 3</assert>
  </example>

  <example name="2 OPs do not activate a general who needs 3" rule="queue-activates" scenario="drill" phase="union-round"
           breaks="activation" covers="FTP-22">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: pass ops1c
      confederacy: end-phase
      union: queue ops1b mcdowell => ops=2
      union: move mcdowell 4 harrisburg
    </moves>
  </example>

  <example name="4 OPs do, and the surplus is lost" rule="queue-activates" scenario="drill" phase="union-round" covers="FTP-22">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: queue ops2b mcdowell
      union: end-phase
      confederacy: pass ops1c
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=4 activated=true
      union: move mcdowell 4 harrisburg
    </moves>
    <assert>side("union").queued_ops == 0</assert>
  </example>

  <example name="A second queue is refused" rule="one-queue" scenario="drill" phase="union-round" breaks="one-queue"
           covers="FTP-23">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("buell", "louisville", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: pass ops1c
      confederacy: end-phase
      union: queue ops1b buell
    </moves>
  </example>

  <example name="It may be opened once the first is abandoned" rule="one-queue" scenario="drill" phase="union-round"
           covers="FTP-23">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("buell", "louisville", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: pass ops1c
      confederacy: end-phase
      union: abandon-queue
      union: queue ops1b buell => ops=1
    </moves>
    <assert>is_at("ops1a", "discards")</assert>
  </example>

  <example name="Each side has its own" rule="one-queue" scenario="drill" phase="union-round" covers="FTP-23">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("bragg", "atlanta", 2)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: queue ops2b bragg => ops=2
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=3 activated=true
      union: move mcdowell 1 harrisburg
    </moves>
    <assert>side("confederacy").queued_ops == 2</assert>
  </example>

  <example name="There must be a queue to abandon" rule="one-queue" scenario="drill" phase="union-round" breaks="one-queue">
    <moves>union: abandon-queue</moves>
  </example>

  <example name="Another use of a card breaks the queue" rule="queue-broken" scenario="drill" phase="union-round"
           covers="FTP-24">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: pass ops1c
      confederacy: end-phase
      union: recruit ops1b baltimore
    </moves>
    <assert>is_at("ops1a", "discards")</assert>
    <assert>side("union").queue == nil and space("baltimore").garrison == 1</assert>
  </example>

  <example name="So does a pass" rule="queue-broken" scenario="drill" phase="union-round" covers="FTP-24">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: pass ops1c
      confederacy: end-phase
      union: pass ops1b
    </moves>
    <assert>is_at("ops1a", "discards")</assert>
  </example>

  <example name="So does a response in the owner's own round" rule="queue-broken" scenario="drill" phase="union-round"
           breaks="activation" covers="FTP-24 FTP-27">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: pass ops1c
      confederacy: end-phase
      union: respond earthworks
      union: queue ops2a mcdowell => ops=2 activated=false
      union: move mcdowell 1 harrisburg
    </moves>
    <assert>is_at("ops1a", "discards")</assert>
  </example>

  <example name="So does the Emancipation Proclamation" rule="queue-broken" scenario="drill" phase="union-round" covers="FTP-25">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: event lost-order
      union: show emancipation ops2a ops2b
      confederacy: end-phase
      union: event emancipation
    </moves>
    <assert>is_at("ops1a", "discards")</assert>
    <assert>side("union").queue == nil</assert>
  </example>

  <example name="The Proclamation cannot be put off by queueing" rule="queued-card" scenario="drill" phase="union-round"
           breaks="queued-card" covers="FTP-25">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: show emancipation
      union: queue ops1a mcdowell
    </moves>
  </example>

  <example name="A queued card cannot be queued again" rule="queued-card" scenario="drill" phase="union-round"
           breaks="queued-card">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: pass ops1c
      confederacy: end-phase
      union: queue ops1a mcdowell
    </moves>
  </example>

  <example name="One card is queued in a round" rule="queued-card" scenario="drill" phase="union-round" breaks="queued-card">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: queue ops1a mcdowell
      union: queue ops1b mcdowell
    </moves>
  </example>

  <example name="A general awaiting orders has no queue" rule="queueing" scenario="war" breaks="queueing">
    <moves>union: queue ops1a meade</moves>
  </example>

  <example name="The queue does not outlast the turn" rule="queue-expires" scenario="drill" phase="union-round" covers="FTP-26">
    <setup>
      deploy("mcdowell", "frederick", 4)
      hold_cards(1, 0)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      union: queue ops2a mcdowell => ops=2 activated=false
    </moves>
    <assert>is_at("ops1a", "discards")</assert>
    <assert>game.turn == 2</assert>
  </example>

  <example name="Attacked and beaten, he loses the queue" rule="queue-defeated" scenario="drill" phase="union-round"
           breaks="activation" covers="FTP-28 FTP-32">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=2 activated=false
      union: move mcdowell 1 harrisburg
    </moves>
    <assert>is_at("ops1a", "discards")</assert>
  </example>

  <example name="Attacked and victorious, he keeps it" rule="queue-defeated" scenario="drill" phase="union-round"
           covers="FTP-32">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [1 6] => winner=union
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=3 activated=true
      union: move mcdowell 1 harrisburg
    </moves>
  </example>

  <example name="A retreat before battle keeps it" rule="queue-defeated" scenario="drill" phase="union-round" covers="FTP-30">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: withdraw mcdowell baltimore [6] => success=true
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=3 activated=true
      union: move mcdowell 1 harrisburg
    </moves>
  </example>

  <example name="A failed retreat and a defeat do not" rule="queue-defeated" scenario="drill" phase="union-round"
           breaks="activation" covers="FTP-28 FTP-30">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: withdraw mcdowell baltimore [5] => success=false
      union: decline
      confederacy: fight [6 1]
      union: retreat baltimore
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=2 activated=false
      union: move mcdowell 1 harrisburg
    </moves>
  </example>

  <example name="Intercepting and winning keeps it" rule="queue-defeated" scenario="drill" phase="union-round"
           covers="FTP-31 FTP-32">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("jackson", "winchester", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 harpers-ferry
      union: intercept mcdowell [6]
      union: decline
      confederacy: fight [1 6] => winner=union
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=3 activated=true
      union: move mcdowell 1 grafton
    </moves>
  </example>

  <example name="So does a failed interception" rule="queue-defeated" scenario="drill" phase="union-round" covers="FTP-31">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("jackson", "winchester", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 harpers-ferry
      union: intercept mcdowell [5] => success=false
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=3 activated=true
      union: move mcdowell 1 harrisburg
    </moves>
  </example>

  <example name="Intercepting and losing ends it" rule="queue-defeated" scenario="drill" phase="union-round" breaks="activation"
           covers="FTP-29 FTP-31">
    <setup>
      deploy("mcdowell", "frederick", 4)
      deploy("jackson", "winchester", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 harpers-ferry
      union: intercept mcdowell [6]
      union: decline
      confederacy: fight [6 1] => winner=confederacy
      union: retreat frederick
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=2 activated=false
      union: move mcdowell 1 harrisburg
    </moves>
    <assert>is_at("ops1a", "discards")</assert>
  </example>

  <example name="Another general's defeat does it no harm" rule="queue-defeated" scenario="drill" phase="union-round"
           covers="FTP-28">
    <setup>
      deploy("mcdowell", "baltimore", 4)
      deploy("banks", "frederick", 4)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: queue ops2a mcdowell => ops=3 activated=true
      union: move mcdowell 1 harrisburg
    </moves>
  </example>

  <example name="His death ends it" rule="queue-defeated" scenario="drill" phase="union-round" covers="FTP-28">
    <setup>deploy("mcdowell", "frederick", 4)</setup>
    <moves>
      union: queue ops1a mcdowell => ops=1 activated=false
      union: end-phase
      confederacy: event stray-volley mcdowell
    </moves>
    <assert>is_at("ops1a", "discards")</assert>
    <assert>side("union").queue == nil</assert>
  </example>
</part>
