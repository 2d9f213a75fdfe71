<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="Tokens add their quarters, and fall to any result" phase="usa-pulse" covers="CAV-05 CAV-07">
    <setup>
      clear_map()
      put("thomas", "0609", { sp = 1 })
      place_token("csa", "stockade", "0609")
      put("rangers", "0609")
    </setup>
    <moves>
      usa: activate thomas
      usa: attack thomas [4] => defence=0.5 odds=2:1 outcome=-/D
    </moves>
    <assert>piece("rangers").at == nil and not has_token("0609", "stockade")</assert>
  </example>

  <example name="Several tokens as one" phase="usa-pulse" settings="several-tokens=one" covers="CAV-05">
    <setup>
      clear_map()
      put("thomas", "0609", { sp = 1 })
      place_token("csa", "stockade", "0609")
      put("rangers", "0609")
    </setup>
    <moves>
      usa: activate thomas
      usa: attack thomas [4] => defence=0.25
    </moves>
  </example>

  <example name="Leaderless SP attack a token at home" phase="csa-pulse" covers="CAV-06">
    <setup>
      clear_map()
      garrison("csa", "0706", 1)
      occupy("usa", "0706")
    </setup>
    <moves>
      csa: activate foot
      csa: attack foot [4]
    </moves>
    <assert>not has_token("0706", "control")</assert>
  </example>

  <example name="Leaderless SP attack no token abroad" phase="csa-pulse" breaks="who-attacks" covers="CAV-06">
    <setup>
      clear_map()
      garrison("csa", "0704", 1)
      occupy("usa", "0704")
    </setup>
    <moves>
      csa: activate foot
      csa: attack foot [4]
    </moves>
  </example>

  <example name="The token must be beaten before the city is taken" phase="csa-pulse" breaks="conversion.convert">
    <setup>
      clear_map()
      put("hardee", "0706", { sp = 1 })
      occupy("usa", "0706")
    </setup>
    <moves>
      csa: activate hardee
      csa: convert hardee city
    </moves>
  </example>

  <example name="Demoralized troops attack no token" phase="csa-pulse" breaks="demoralization">
    <setup>
      clear_map()
      put("hardee", "0706", { sp = 1, demoralized = true })
      occupy("usa", "0706")
    </setup>
    <moves>
      csa: activate hardee
      csa: attack hardee [4]
    </moves>
  </example>

  <example name="Civilized Indians march with a general" phase="csa-pulse" covers="CAV-08">
    <setup>
      clear_map()
      put("price", "0608", { sp = 1 })
      put("cherokee", "0608")
    </setup>
    <moves>
      csa: attach cherokee price
      csa: activate price
      csa: move price 0609
    </moves>
    <assert>is_at("cherokee", "0609")</assert>
  </example>

  <example name="The Union commands no Civilized Indians" phase="usa-pulse" breaks="leaders.attach" covers="CAV-08">
    <setup>
      clear_map()
      put("curtis", "0608", { sp = 1 })
      put("cherokee", "0608")
      piece("cherokee").side = side("usa")
    </setup>
    <moves>usa: attach cherokee curtis</moves>
  </example>

  <example name="Rangers join no general" phase="csa-pulse" breaks="leaders.attach" covers="CAV-09">
    <setup>
      clear_map()
      put("price", "0608", { sp = 1 })
      put("rangers", "0608")
    </setup>
    <moves>csa: attach rangers price</moves>
  </example>

  <example name="Rangers fight on their own" phase="csa-pulse" covers="CAV-09">
    <setup>
      clear_map()
      put("rangers", "0608")
      put("comanche", "0609")
    </setup>
    <moves>
      csa: activate rangers
      csa: move rangers 0609
      csa: attack rangers [5] => odds=1:1
    </moves>
    <assert>piece("comanche").at == nil</assert>
  </example>

  <example name="A token in a major combat adds nothing and suffers" phase="usa-pulse" covers="CAV-10">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 2 })
      put("rangers", "0609")
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [4] => defence=2 outcome=-/D
    </moves>
    <assert>piece("rangers").at == nil</assert>
  </example>

  <example name="Civilized Indians after a roll of 4 against initiative 3" phase="usa-pulse" covers="CAV-11">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 2 })
      put("cherokee", "0609")
      put("choctaw", "0609")
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [4 2] => defence=2.5
    </moves>
  </example>

  <example name="Civilized Indians after a roll of 3 against initiative 3" phase="usa-pulse" covers="CAV-11">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      put("hardee", "0609", { sp = 2 })
      put("cherokee", "0609")
      put("choctaw", "0609")
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: attack thomas [3 2] => defence=2
    </moves>
  </example>

  <example name="A depot does not fight infantry" phase="usa-pulse" breaks="attacking" covers="CAV-12">
    <setup>
      clear_map()
      put("thomas", "0609", { sp = 2 })
      place_token("csa", "depot", "0609")
    </setup>
    <moves>
      usa: activate thomas
      usa: attack thomas
    </moves>
  </example>

  <example name="Infantry converts a depot without a fight" phase="usa-pulse" covers="CAV-13">
    <setup>
      clear_map()
      put("thomas", "0608", { sp = 4 })
      place_token("csa", "depot", "0609")
    </setup>
    <moves>
      usa: activate thomas
      usa: move thomas 0609
      usa: convert thomas depot
    </moves>
    <assert>token_at(space("0609"), "depot").side == side("usa")</assert>
    <assert>value("points-left", piece("thomas")) == 3</assert>
  </example>
</part>
