<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="An Isolated unit defends at a quarter" rule="isolated-defence" scenario="drill" phase="usa-move"
           variants="isolation" covers="CWB-20">
    <setup>
      deploy("pa46", "0509")
      deploy("va21", "0508", { facing = "s" })
      deploy("va42", "0510")
    </setup>
    <moves>
      usa: end-phase
      usa: end-phase
      csa: end-phase
      csa: melee 0509 va21
      csa: resolve [10 1] => attack=400 defence=100
    </moves>
  </example>

  <example name="One with a way out defends in full" rule="isolation" scenario="drill" phase="usa-move" variants="isolation"
           covers="CWB-20">
    <setup>
      deploy("pa46", "0509")
      deploy("va21", "0508", { facing = "s" })
    </setup>
    <moves>
      usa: end-phase
      usa: end-phase
      csa: end-phase
      csa: melee 0509 va21
      csa: resolve [10 1] => attack=400 defence=400
    </moves>
  </example>

  <example name="An Isolated unit attacks in full" rule="isolated-defence" scenario="drill" phase="usa-move"
           variants="isolation">
    <setup>
      deploy("pa46", "0509")
      deploy("va21", "0508", { facing = "s" })
      deploy("va42", "0510")
    </setup>
    <moves>
      usa: end-phase
      usa: melee 0510 pa46
      usa: resolve [10 1] => attack=400
    </moves>
  </example>

  <example name="Off: a surrounded unit defends in full" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0509")
      deploy("va21", "0508", { facing = "s" })
      deploy("va42", "0510")
    </setup>
    <moves>
      usa: end-phase
      usa: end-phase
      csa: end-phase
      csa: melee 0509 va21
      csa: resolve [10 1] => attack=400 defence=400
    </moves>
  </example>

  <example name="An Isolated leader has no help" rule="isolated-leader" scenario="drill" phase="usa-move" variants="isolation"
           covers="CWB-21">
    <setup>
      deploy("pa46", "0509", { disrupted = true })
      deploy("crawford", "0509")
      deploy("banks", "0506")
      deploy("va21", "0508", { facing = "s" })
      deploy("va42", "0510")
    </setup>
    <moves>usa: command crawford [5] => rating=4 outcome=failed</moves>
  </example>

  <example name="Off: a surrounded leader is helped" rule="morale.commander" scenario="drill" phase="usa-move">
    <setup>
      deploy("pa46", "0509", { disrupted = true })
      deploy("crawford", "0509")
      deploy("banks", "0506")
      deploy("va21", "0508", { facing = "s" })
      deploy("va42", "0510")
    </setup>
    <moves>usa: command crawford [5] => rating=5 outcome=passed</moves>
  </example>

  <example name="Isolated guns run Low on a 2" rule="isolated-guns" scenario="drill" phase="usa-move" variants="isolation"
           covers="CWB-22">
    <setup>
      deploy("knap", "0509")
      deploy("va21", "0508", { facing = "s" })
      deploy("va42", "0510")
    </setup>
    <moves>usa: fire knap va42 [1 2] => value=400 ammunition=low supply=5</moves>
  </example>

  <example name="They do not on a 3" rule="isolated-guns" scenario="drill" phase="usa-move" variants="isolation ammo-by-cannon"
           covers="CWB-22">
    <setup>
      deploy("knap", "0509")
      deploy("va21", "0508", { facing = "s" })
      deploy("va42", "0510")
    </setup>
    <moves>usa: fire knap va42 [1 3] => ammunition=normal supply=24</moves>
  </example>

  <example name="Low guns fire at half, and run Out" rule="isolated-guns" scenario="drill" phase="usa-move" variants="isolation"
           covers="CWB-22">
    <setup>
      deploy("knap", "0509", { ammunition = "low" })
      deploy("va21", "0508", { facing = "s" })
      deploy("va42", "0510")
    </setup>
    <moves>usa: fire knap va42 [1 1] => value=200 ammunition=out</moves>
  </example>

  <example name="Guns that are Out do not fire" rule="isolated-guns" scenario="drill" phase="usa-move" variants="isolation"
           breaks="isolated-guns" covers="CWB-22">
    <setup>
      deploy("knap", "0509", { ammunition = "out" })
      deploy("va21", "0508", { facing = "s" })
      deploy("va42", "0510")
    </setup>
    <moves>usa: fire knap va42 [1 6]</moves>
  </example>

  <example name="Off: surrounded guns roll no more dice" rule="fire.stock" scenario="drill" phase="usa-move">
    <setup>
      deploy("knap", "0509")
      deploy("va21", "0508", { facing = "s" })
      deploy("va42", "0510")
    </setup>
    <moves>usa: fire knap va42 [1] => supply=4</moves>
  </example>

  <example name="Guns are resupplied when the ring opens" rule="resupply" scenario="drill" phase="usa-move" variants="isolation"
           covers="CWB-23 CWB-24">
    <setup>
      deploy("knap", "0509", { unsupplied = true, ammunition = "out" })
      deploy("va42", "0510")
      side("usa").artillery_supply = 1
    </setup>
    <moves>usa: fire knap va42 [1] => value=400</moves>
  </example>

  <example name="They are not if the supply level is 0" rule="resupply" scenario="drill" phase="usa-move" variants="isolation"
           breaks="isolated-guns fire.stock" covers="CWB-24">
    <setup>
      deploy("knap", "0509", { unsupplied = true, ammunition = "out" })
      deploy("va42", "0510")
      side("usa").artillery_supply = 0
    </setup>
    <moves>usa: fire knap va42 [1]</moves>
    <assert>piece("knap").ammunition == "out"</assert>
  </example>

  <example name="Guns that are Out have no opportunity fire" rule="isolated-guns" scenario="drill" phase="usa-move"
           variants="isolation" covers="CWB-22">
    <setup>
      deploy("pa46", "0505")
      deploy("pegram", "0509", { reacted = false, unsupplied = true, ammunition = "out" })
    </setup>
    <moves>
      usa: move pa46 0506 0507 0508
      usa: end-phase
    </moves>
  </example>
</part>
