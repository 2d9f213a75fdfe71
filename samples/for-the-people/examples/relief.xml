<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="FTP-O5: after a medium defeat the swap costs 4 + 4 + 0" rule="half-price" scenario="drill"
           phase="confederate-round" covers="FTP-09 FTP-10 FTP-11 FTP-13 FTP-14">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: relieve ops2a meade => cost=8
    </moves>
    <assert>side("union").sw == 30</assert>
  </example>

  <example name="A large defeat does as well" rule="serious-defeat" scenario="drill" phase="confederate-round" covers="FTP-10">
    <setup>
      deploy_banks_army(14)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=large
      union: retreat baltimore
      confederacy: end-phase
      union: relieve ops2a meade => cost=8
    </moves>
  </example>

  <example name="A small defeat gives no discount" rule="serious-defeat" scenario="drill" phase="confederate-round"
           breaks="provost/claim" covers="FTP-10">
    <setup>
      deploy_banks_army(3)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=small
      union: retreat baltimore
      confederacy: end-phase
      union: relieve ops2a meade => cost=8
    </moves>
    <assert>side("union").sw == 27</assert>
  </example>

  <example name="Nor does a victory" rule="serious-defeat" scenario="drill" phase="confederate-round" covers="FTP-10">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [1 6] => winner=union
      confederacy: end-phase
      union: relieve ops2a meade => cost=12
    </moves>
  </example>

  <example name="A defeat in his own attack counts, from the next round" rule="serious-defeat" scenario="drill"
           phase="union-round" covers="FTP-10 FTP-11">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      union: activate ops3a banks
      union: move banks 8 manassas
      confederacy: decline
      union: fight [1 6] => winner=confederacy
      union: end-phase
      confederacy: pass ops1a
      confederacy: end-phase
      union: relieve ops2a meade => cost=8
    </moves>
  </example>

  <example name="A round later the price is full" rule="next-possible-round" scenario="drill" phase="confederate-round"
           breaks="provost/claim" covers="FTP-11">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: pass ops1a
      union: end-phase
      confederacy: pass ops1c
      confederacy: end-phase
      union: relieve ops2a meade => cost=8
    </moves>
    <assert>side("union").sw == 26</assert>
  </example>

  <example name="The discount carries into the next turn" rule="next-possible-round" scenario="drill" phase="confederate-round"
           covers="FTP-12">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
      hold_cards(0, 1)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: relieve ops2a meade => cost=8
    </moves>
    <assert>game.turn == 2</assert>
  </example>

  <example name="But not if the Union had a round before the turn ended" rule="next-possible-round" scenario="drill"
           phase="confederate-round" breaks="provost/claim" covers="FTP-11 FTP-12">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
      hold_cards(1, 1)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: pass ops1a
      union: end-phase
      union: relieve ops2a meade => cost=8
    </moves>
    <assert>side("union").sw == 26</assert>
  </example>

  <example name="First able: a round with only a 1 in hand does not count" rule="next-possible-round" scenario="drill"
           phase="confederate-round" settings="relief-window=first-able" covers="FTP-11">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
      hold_cards(1, 1)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: pass ops1a
      union: end-phase
      union: relieve ops2a meade => cost=8
    </moves>
  </example>

  <example name="First able: a round with a 2 in hand does" rule="next-possible-round" scenario="drill"
           phase="confederate-round" settings="relief-window=first-able" covers="FTP-11">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
      hold_cards(1, 1)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: pass ops2b
      union: end-phase
      union: relieve ops2a meade => cost=12
    </moves>
  </example>

  <example name="First able: the card that relieves later in the turn was held all along" rule="next-possible-round"
           scenario="drill" phase="confederate-round" settings="relief-window=first-able" covers="FTP-11">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: pass ops1a
      union: end-phase
      confederacy: pass ops1c
      confederacy: end-phase
      union: relieve ops2a meade => cost=12
    </moves>
  </example>

  <example name="An event after a defeat leaves only the 2 SW charges" rule="emergency" scenario="drill"
           phase="confederate-round" covers="FTP-08 FTP-13 FTP-14">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: event shake-up meade => cost=4
    </moves>
  </example>

  <example name="The discount works without Army Creation" rule="half-price" scenario="drill" phase="confederate-round"
           without="army-creation" covers="FTP-09">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: relieve ops2a meade => cost=8
    </moves>
  </example>

  <example name="Without the variant a defeat changes nothing" rule="demotion" scenario="drill" phase="confederate-round"
           without="relief">
    <setup>
      deploy_banks_army(8)
      deploy("jackson", "manassas", 4)
    </setup>
    <moves>
      confederacy: activate ops1b jackson
      confederacy: move jackson 4 frederick
      union: decline
      confederacy: fight [6 1] => winner=confederacy size=medium
      union: retreat baltimore
      confederacy: end-phase
      union: relieve ops2a meade => cost=12
    </moves>
  </example>
</part>
