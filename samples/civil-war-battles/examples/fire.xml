<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="CWB-O1: 12 and 30 give 21" rule="averaged-fire" scenario="drill" phase="usa-move" variants="fire-results"
           covers="CWB-01">
    <setup>
      deploy("pa46", "0506", { men = 300 })
      deploy("va21", "0507")
    </setup>
    <moves>usa: fire pa46 va21 [2 8] => losses=21</moves>
    <assert>piece("va21").men == 379</assert>
  </example>

  <example name="The mean of 9 and 12 rounds up" rule="averaged-fire" scenario="drill" phase="usa-move" variants="fire-results"
           covers="CWB-01">
    <setup>
      deploy("pa46", "0506", { men = 300 })
      deploy("va21", "0507")
    </setup>
    <moves>usa: fire pa46 va21 [1 2] => losses=11</moves>
  </example>

  <example name="Off: fire has one die" rule="fire.once" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0506", { men = 300 })
      deploy("va21", "0507")
    </setup>
    <moves>usa: fire pa46 va21 [2] => losses=12</moves>
    <assert>piece("va21").men == 388 and piece("va21").fatigue == 24</assert>
  </example>

  <example name="CWB-O2: 440, 400, 360 and 400" rule="quality-fire" scenario="drill" phase="usa-move" variants="quality-fire"
           covers="CWB-03 CWB-04 CWB-05">
    <setup>
      deploy("pa46", "0506", { quality = "B" })
      deploy("ny28", "0506")
      deploy("pa1", "0606", { quality = "E", formation = "dismounted" })
      deploy("knap", "0406", { quality = "A" })
      deploy("va21", "0507")
    </setup>
    <moves>
      usa: fire pa46 va21 [1] => value=440
      usa: fire ny28 va21 [1] => value=400
      usa: fire pa1 va21 [1] => value=360
      usa: fire knap va21 [1] => value=400
    </moves>
  </example>

  <example name="Off: quality does not affect fire" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0506", { quality = "B" })
      deploy("ny28", "0506")
      deploy("pa1", "0606", { quality = "E", formation = "dismounted" })
      deploy("knap", "0406", { quality = "A" })
      deploy("va21", "0507")
    </setup>
    <moves>
      usa: fire pa46 va21 [1] => value=400
      usa: fire ny28 va21 [1] => value=400
      usa: fire pa1 va21 [1] => value=400
      usa: fire knap va21 [1] => value=400
    </moves>
  </example>

  <example name="Percentages are summed before density multiplies" rule="quality-fire" scenario="drill" phase="usa-move"
           variants="quality-fire density" covers="CWB-03">
    <setup>
      deploy("pa46", "0506", { quality = "A" })
      deploy("va21", "0507", { facing = "s", men = 900 })
    </setup>
    <moves>usa: fire pa46 va21 [1] => value=780 losses=23</moves>
  </example>

  <example name="CWB-O5: 600 men draw 200" rule="density" scenario="drill" phase="usa-move" variants="density" covers="CWB-12">
    <setup>
      deploy("pa46", "0506", { men = 200 })
      deploy("va21", "0507")
      deploy("va42", "0507", { men = 200 })
    </setup>
    <moves>usa: fire pa46 va21 [1] => value=200</moves>
  </example>

  <example name="CWB-O5: 750 men draw 250" rule="density" scenario="drill" phase="usa-move" variants="density" covers="CWB-12">
    <setup>
      deploy("pa46", "0506", { men = 200 })
      deploy("va21", "0507")
      deploy("va42", "0507", { men = 350 })
    </setup>
    <moves>usa: fire pa46 va21 [1] => value=250</moves>
  </example>

  <example name="CWB-O5: 900 men draw 300" rule="density" scenario="drill" phase="usa-move" variants="density" covers="CWB-12">
    <setup>
      deploy("pa46", "0506", { men = 200 })
      deploy("va21", "0507")
      deploy("va42", "0507", { men = 500 })
    </setup>
    <moves>usa: fire pa46 va21 [1] => value=300</moves>
  </example>

  <example name="Under two thirds, fire is not lessened" rule="density" scenario="drill" phase="usa-move" variants="density"
           covers="CWB-12">
    <setup>
      deploy("pa46", "0506", { men = 200 })
      deploy("va21", "0507")
      deploy("va42", "0507", { men = 150 })
    </setup>
    <moves>usa: fire pa46 va21 [1] => value=200</moves>
  </example>

  <example name="An overstacked hex draws no more than 150%" rule="density" scenario="drill" phase="usa-move" variants="density"
           covers="CWB-12">
    <setup>
      deploy("pa46", "0506", { men = 200 })
      deploy("va21", "0507")
      deploy("va42", "0507", { men = 600 })
    </setup>
    <moves>usa: fire pa46 va21 [1] => value=300</moves>
  </example>

  <example name="Off: a full hex draws no more" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0506", { men = 200 })
      deploy("va21", "0507")
      deploy("va42", "0507", { men = 500 })
    </setup>
    <moves>usa: fire pa46 va21 [1] => value=200</moves>
  </example>

  <example name="A unit does not fire behind its front" rule="fire.arc" scenario="drill" phase="usa-move" breaks="fire.arc">
    <setup>
      deploy("pa46", "0506", { facing = "ne" })
      deploy("va21", "0507")
    </setup>
    <moves>usa: fire pa46 va21 [1]</moves>
  </example>

  <example name="Muskets do not carry three hexes" rule="fire.range" scenario="drill" phase="usa-move" breaks="fire.range">
    <setup>
      deploy("pa46", "0505")
      deploy("va21", "0508")
    </setup>
    <moves>usa: fire pa46 va21 [1]</moves>
  </example>

  <example name="A unit does not move after firing" rule="fire.once" scenario="drill" phase="usa-move" breaks="fire.once">
    <setup>
      deploy("pa46", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>
      usa: fire pa46 va21 [1]
      usa: move pa46 0505
    </moves>
  </example>

  <example name="Disruption halves fire" rule="fire.modifier-disruption" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0506", { disrupted = true })
      deploy("va21", "0507")
    </setup>
    <moves>usa: fire pa46 va21 [1] => value=200</moves>
  </example>

  <example name="Four guns use 4 of 24 rounds" rule="ammo-by-cannon" scenario="drill" phase="usa-move" variants="ammo-by-cannon"
           covers="CWB-37">
    <setup>
      deploy("knap", "0505")
      deploy("va21", "0508")
    </setup>
    <moves>usa: fire knap va21 [1] => supply=20</moves>
  </example>

  <example name="Four guns cannot fire on 3 rounds" rule="ammo-by-cannon" scenario="drill" phase="usa-move"
           variants="ammo-by-cannon" breaks="fire.stock" covers="CWB-37">
    <setup>
      deploy("knap", "0505")
      deploy("va21", "0508")
      side("usa").artillery_supply = 3
    </setup>
    <moves>usa: fire knap va21 [1]</moves>
  </example>

  <example name="Off: a battery uses 1 of 5 rounds" rule="fire.stock" scenario="drill" phase="usa-move">
    <setup>
      deploy("knap", "0505")
      deploy("va21", "0508")
    </setup>
    <moves>usa: fire knap va21 [1] => supply=4</moves>
  </example>

  <example name="Off: it cannot fire on none" rule="fire.stock" scenario="drill" phase="usa-move" breaks="fire.stock">
    <setup>
      deploy("knap", "0505")
      deploy("va21", "0508")
      side("usa").artillery_supply = 0
    </setup>
    <moves>usa: fire knap va21 [1]</moves>
  </example>

  <example name="Opportunity fire that misses its chance" rule="fire.opportunity" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0505")
      deploy("va21", "0509", { reacted = false })
    </setup>
    <moves>
      usa: move pa46 0506 0507 0508
      csa: opportunity-fire va21 pa46 [41] => chance=40 outcome=holds
    </moves>
    <assert>is_at("pa46", "0508")</assert>
  </example>

  <example name="Opportunity fire stops a march" rule="fire.opportunity" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0505")
      deploy("va21", "0509", { reacted = false, men = 500 })
    </setup>
    <moves>
      usa: move pa46 0506 0507 0508
      csa: opportunity-fire va21 pa46 [40 8] => value=250 losses=25
      usa: morale pa46 [4] => outcome=disrupted
    </moves>
    <assert>is_at("pa46", "0507")</assert>
  </example>

  <example name="Opportunity fire may not be skipped" rule="fire.opportunity" scenario="drill" phase="usa-move"
           breaks="provost/decision">
    <setup>
      deploy("pa46", "0505")
      deploy("va21", "0509", { reacted = false })
    </setup>
    <moves>
      usa: move pa46 0506 0507 0508
      usa: end-phase
    </moves>
  </example>

  <example name="A unit facing away has none" rule="fire.opportunity" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0505")
      deploy("va21", "0509", { reacted = false, facing = "s" })
    </setup>
    <moves>
      usa: move pa46 0506 0507 0508
      usa: end-phase
    </moves>
  </example>

  <example name="A stack of 150 draws half the chance" rule="proportional-chance" scenario="drill" phase="usa-move"
           variants="proportional-fire" covers="CWB-38">
    <setup>
      deploy("pa46", "0506", { men = 150 })
      deploy("va21", "0507", { reacted = false })
    </setup>
    <moves>
      usa: fire pa46 va21 [1]
      csa: opportunity-fire va21 pa46 [81] => chance=20 outcome=holds
    </moves>
  </example>

  <example name="A stack of 600 draws twice the chance" rule="proportional-chance" scenario="drill" phase="usa-move"
           variants="proportional-fire" covers="CWB-38">
    <setup>
      deploy("pa46", "0506")
      deploy("ny28", "0506", { men = 200 })
      deploy("va21", "0507", { reacted = false })
    </setup>
    <moves>
      usa: fire pa46 va21 [1]
      csa: opportunity-fire va21 pa46 [81] => chance=80 outcome=holds
    </moves>
  </example>

  <example name="Movement draws the usual chance" rule="proportional-chance" scenario="drill" phase="usa-move"
           variants="proportional-fire">
    <setup>
      deploy("pa46", "0505")
      deploy("va21", "0509", { reacted = false })
    </setup>
    <moves>
      usa: move pa46 0506 0507 0508
      csa: opportunity-fire va21 pa46 [41] => chance=40
    </moves>
  </example>

  <example name="Off: a stack of 900 draws the usual chance" rule="fire.opportunity" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0506")
      deploy("ny28", "0506", { men = 500 })
      deploy("va21", "0507", { reacted = false })
    </setup>
    <moves>
      usa: fire pa46 va21 [1]
      csa: opportunity-fire va21 pa46 [81] => chance=40 outcome=holds
    </moves>
  </example>

  <example name="The chance stops at 100" rule="proportional-chance" scenario="drill" phase="usa-move"
           variants="proportional-fire" covers="CWB-38">
    <setup>
      deploy("pa46", "0506")
      deploy("ny28", "0506", { men = 500 })
      deploy("va21", "0507", { reacted = false })
    </setup>
    <moves>
      usa: fire pa46 va21 [1]
      csa: opportunity-fire va21 pa46 [100 1] => chance=100 outcome=fires
    </moves>
  </example>

  <example name="Mounted cavalry does not fire" rule="fire.ban-formation" scenario="drill" phase="usa-move"
           breaks="fire.ban-formation">
    <setup>
      deploy("pa1", "0506")
      deploy("va21", "0507")
    </setup>
    <moves>usa: fire pa1 va21 [1]</moves>
  </example>
</part>
