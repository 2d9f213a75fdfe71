<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="BAG-O5: wavering Confederates fire from a hill" scenario="call-to-arms" phase="north-day"
           covers="BAG-65 BAG-67 BAG-81 BAG-98 BAG-108">
    <setup>
      duel(400, nil, "manassas")
      piece("gray1").morale = 60
    </setup>
    <moves>
      north: hold
      south: volley gray1 blue1 [10] => roll=13
    </moves>
  </example>

  <example name="Guns on a hill add 5" scenario="call-to-arms" phase="north-day" covers="BAG-98">
    <setup>
      blue("manassas")
      gray("manassas", { "battery6" })
      engage()
    </setup>
    <moves>
      north: hold
      south: fire gray1 blue1 shot [10] => roll=16
    </moves>
  </example>

  <example name="A charge from swamp" scenario="call-to-arms" phase="north-day" covers="BAG-99">
    <setup>duel(200, nil, "savannah")</setup>
    <moves>north: charge blue1 gray1 [10 1] => roll=5</moves>
  </example>

  <example name="A charge into brush" scenario="call-to-arms" phase="north-day" covers="BAG-101">
    <setup>duel(200, nil, "fredericksburg")</setup>
    <moves>north: charge blue1 gray1 [10 1] => roll=8</moves>
  </example>

  <example name="Forest shelters the target" scenario="call-to-arms" phase="north-day" covers="BAG-100">
    <setup>duel(nil, nil, "shiloh")</setup>
    <moves>
      north: volley blue1 gray1 [10] => roll=6
      north: hold
      south: volley gray1 blue1 [10] => roll=11
    </moves>
  </example>

  <example name="Or hinders both" scenario="call-to-arms" phase="north-day" settings="forest=either" covers="BAG-100">
    <setup>duel(nil, nil, "shiloh")</setup>
    <moves>
      north: hold
      south: volley gray1 blue1 [10] => roll=9
    </moves>
  </example>

  <example name="Rifles fire 3 of their 40 rounds" scenario="call-to-arms" phase="north-day" covers="BAG-102 BAG-105">
    <setup>duel()</setup>
    <moves>north: volley blue1 gray1 [10] => shots=3 hits=6</moves>
    <assert>piece("blue1").rounds == 37</assert>
  </example>

  <example name="Carbines fire 4, and so hit more" scenario="call-to-arms" phase="north-day" covers="BAG-105 BAG-107">
    <setup>duel(nil, "cavalry")</setup>
    <moves>north: volley blue1 gray1 [10] => shots=4 hits=8</moves>
  </example>

  <example name="The last round" scenario="call-to-arms" phase="north-day" covers="BAG-102">
    <setup>
      duel()
      piece("blue1").rounds = 1
    </setup>
    <moves>north: volley blue1 gray1 [10] => shots=1</moves>
  </example>

  <example name="No rounds, no volley" scenario="call-to-arms" phase="north-day" breaks="cartridges" covers="BAG-102">
    <setup>
      duel()
      piece("blue1").rounds = 0
    </setup>
    <moves>north: volley blue1 gray1 [10]</moves>
  </example>

  <example name="Two batteries share 100 rounds, at one rate for both loads" scenario="call-to-arms" phase="north-day"
           covers="BAG-104 BAG-109">
    <setup>
      blue("petersburg", companies(2, "battery6"))
      gray("petersburg")
      engage()
    </setup>
    <moves>
      north: fire blue1 gray1 shot [10] => shots=2
      north: fire blue2 gray1 canister [10] => shots=2
    </moves>
    <assert>piece("blue").shot == 96</assert>
  </example>

  <example name="Or 400" scenario="call-to-arms" phase="north-day" settings="gun-rounds=gun" covers="BAG-104">
    <setup>
      blue("petersburg", companies(2, "battery6"))
      gray("petersburg")
      engage()
    </setup>
    <moves>north: fire blue1 gray1 shot [10]</moves>
    <assert>piece("blue").shot == 398</assert>
  </example>

  <example name="Half the wagons, half the rounds" scenario="call-to-arms" phase="north-day" covers="BAG-103">
    <setup>
      blue("petersburg", companies(2, "battery6"), 1)
      gray("petersburg")
      engage()
    </setup>
    <moves>north: fire blue1 gray1 shot [10]</moves>
    <assert>piece("blue").shot == 48</assert>
  </example>

  <example name="An empty pool" scenario="call-to-arms" phase="north-day" breaks="caissons" covers="BAG-104">
    <setup>
      blue("petersburg", companies(2, "battery6"))
      gray("petersburg")
      engage()
      piece("blue").shot = 0
    </setup>
    <moves>north: fire blue1 gray1 shot [10]</moves>
  </example>

  <example name="A volley and a charge at 61%" scenario="call-to-arms" phase="north-day" covers="BAG-81">
    <setup>
      blue("petersburg", companies(2))
      gray("petersburg")
      engage("blue", 100)
      piece("blue1").morale, piece("blue2").morale = 61, 61
    </setup>
    <moves>
      north: volley blue1 gray1 [10] => roll=10
      north: charge blue2 gray1 [10 1] => roll=10
    </moves>
  </example>

  <example name="A volley and a charge at 60%" scenario="call-to-arms" phase="north-day" covers="BAG-81">
    <setup>
      blue("petersburg", companies(2))
      gray("petersburg")
      engage("blue", 100)
      piece("blue1").morale, piece("blue2").morale = 60, 60
    </setup>
    <moves>
      north: volley blue1 gray1 [10] => roll=9
      north: charge blue2 gray1 [10 1] => roll=10
    </moves>
  </example>

  <example name="A volley and a charge at 41%" scenario="call-to-arms" phase="north-day" covers="BAG-81">
    <setup>
      blue("petersburg", companies(2))
      gray("petersburg")
      engage("blue", 100)
      piece("blue1").morale, piece("blue2").morale = 41, 41
    </setup>
    <moves>
      north: volley blue1 gray1 [10] => roll=9
      north: charge blue2 gray1 [10 1] => roll=10
    </moves>
  </example>

  <example name="A volley and a charge at 40%" scenario="call-to-arms" phase="north-day" covers="BAG-81">
    <setup>
      blue("petersburg", companies(2))
      gray("petersburg")
      engage("blue", 100)
      piece("blue1").morale, piece("blue2").morale = 40, 40
    </setup>
    <moves>
      north: volley blue1 gray1 [10] => roll=8
      north: charge blue2 gray1 [10 1] => roll=9
    </moves>
  </example>

  <example name="A volley and a charge at 30%" scenario="call-to-arms" phase="north-day" covers="BAG-81">
    <setup>
      blue("petersburg", companies(2))
      gray("petersburg")
      engage("blue", 100)
      piece("blue1").morale, piece("blue2").morale = 30, 30
    </setup>
    <moves>
      north: volley blue1 gray1 [10] => roll=8
      north: charge blue2 gray1 [10 1] => roll=8
    </moves>
  </example>

  <example name="Rounded down, 69% is the 60% row" scenario="call-to-arms" phase="north-day" settings="morale-rows=down"
           covers="BAG-81">
    <setup>
      duel(100)
      piece("blue1").morale = 69
    </setup>
    <moves>north: volley blue1 gray1 [10] => roll=9</moves>
  </example>

  <example name="Rounded down, 70% is still fine" scenario="call-to-arms" phase="north-day" settings="morale-rows=down"
           covers="BAG-81">
    <setup>
      duel(100)
      piece("blue1").morale = 70
    </setup>
    <moves>north: volley blue1 gray1 [10] => roll=10</moves>
  </example>
</part>
