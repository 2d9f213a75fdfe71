<?xml version="1.0" encoding="UTF-8"?>
<part>
  <example name="A volley at 50 yards" scenario="call-to-arms" phase="north-day" covers="BAG-108">
    <setup>duel(50)</setup>
    <moves>north: volley blue1 gray1 [10] => roll=11</moves>
  </example>

  <example name="A volley at 51 yards" scenario="call-to-arms" phase="north-day" covers="BAG-108">
    <setup>duel(51)</setup>
    <moves>north: volley blue1 gray1 [10] => roll=10</moves>
  </example>

  <example name="A volley at 199 yards" scenario="call-to-arms" phase="north-day" covers="BAG-108">
    <setup>duel(199)</setup>
    <moves>north: volley blue1 gray1 [10] => roll=10</moves>
  </example>

  <example name="A volley at 200 yards" scenario="call-to-arms" phase="north-day" covers="BAG-108">
    <setup>duel(200)</setup>
    <moves>north: volley blue1 gray1 [10] => roll=9</moves>
  </example>

  <example name="A volley at 399 yards" scenario="call-to-arms" phase="north-day" covers="BAG-108">
    <setup>duel(399)</setup>
    <moves>north: volley blue1 gray1 [10] => roll=9</moves>
  </example>

  <example name="A volley at 400 yards" scenario="call-to-arms" phase="north-day" covers="BAG-108">
    <setup>duel(400)</setup>
    <moves>north: volley blue1 gray1 [10] => roll=8</moves>
  </example>

  <example name="A volley at 500 yards" scenario="call-to-arms" phase="north-day" covers="BAG-108">
    <setup>duel(500)</setup>
    <moves>north: volley blue1 gray1 [10] => roll=7</moves>
  </example>

  <example name="A volley at 600 yards" scenario="call-to-arms" phase="north-day" covers="BAG-108">
    <setup>duel(600)</setup>
    <moves>north: volley blue1 gray1 [10] => roll=6</moves>
  </example>

  <example name="A volley at 700 yards" scenario="call-to-arms" phase="north-day" covers="BAG-108">
    <setup>duel(700)</setup>
    <moves>north: volley blue1 gray1 [10] => roll=5</moves>
  </example>

  <example name="Under the other reading 301 yards count as 400" scenario="call-to-arms" phase="north-day"
           settings="range-gaps=longer" covers="BAG-108">
    <setup>duel(301)</setup>
    <moves>north: volley blue1 gray1 [10] => roll=8</moves>
  </example>

  <example name="6-pounder shot at 200 yards" scenario="call-to-arms" phase="north-day" covers="BAG-110">
    <setup>duel(200, "battery6")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=11</moves>
  </example>

  <example name="6-pounder shot at 699 yards" scenario="call-to-arms" phase="north-day" covers="BAG-110">
    <setup>duel(699, "battery6")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=10</moves>
  </example>

  <example name="6-pounder shot at 700 yards" scenario="call-to-arms" phase="north-day" covers="BAG-110">
    <setup>duel(700, "battery6")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=9</moves>
  </example>

  <example name="6-pounder shot at 800 yards" scenario="call-to-arms" phase="north-day" covers="BAG-110">
    <setup>duel(800, "battery6")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=8</moves>
  </example>

  <example name="6-pounder shot at 900 yards" scenario="call-to-arms" phase="north-day" covers="BAG-110">
    <setup>duel(900, "battery6")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=7</moves>
  </example>

  <example name="6-pounder shot at 1000 yards" scenario="call-to-arms" phase="north-day" covers="BAG-110">
    <setup>duel(1000, "battery6")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=6</moves>
  </example>

  <example name="12-pounder shot at 400 yards" scenario="call-to-arms" phase="north-day" covers="BAG-111">
    <setup>duel(400, "battery12")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=11</moves>
  </example>

  <example name="12-pounder shot at 899 yards" scenario="call-to-arms" phase="north-day" covers="BAG-111">
    <setup>duel(899, "battery12")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=10</moves>
  </example>

  <example name="12-pounder shot at 900 yards" scenario="call-to-arms" phase="north-day" covers="BAG-111">
    <setup>duel(900, "battery12")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=9</moves>
  </example>

  <example name="12-pounder shot at 1100 yards" scenario="call-to-arms" phase="north-day" covers="BAG-111">
    <setup>duel(1100, "battery12")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=8</moves>
  </example>

  <example name="12-pounder shot at 1200 yards" scenario="call-to-arms" phase="north-day" covers="BAG-111">
    <setup>duel(1200, "battery12")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=7</moves>
  </example>

  <example name="12-pounder shot at 1500 yards" scenario="call-to-arms" phase="north-day" covers="BAG-111">
    <setup>duel(1500, "battery12")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=6</moves>
  </example>

  <example name="24-pounder shot at 600 yards" scenario="call-to-arms" phase="north-day" covers="BAG-112">
    <setup>duel(600, "battery24")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=11</moves>
  </example>

  <example name="24-pounder shot at 1299 yards" scenario="call-to-arms" phase="north-day" covers="BAG-112">
    <setup>duel(1299, "battery24")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=10</moves>
  </example>

  <example name="24-pounder shot at 1300 yards" scenario="call-to-arms" phase="north-day" covers="BAG-112">
    <setup>duel(1300, "battery24")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=9</moves>
  </example>

  <example name="24-pounder shot at 1500 yards" scenario="call-to-arms" phase="north-day" covers="BAG-112">
    <setup>duel(1500, "battery24")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=8</moves>
  </example>

  <example name="24-pounder shot at 1700 yards" scenario="call-to-arms" phase="north-day" covers="BAG-112">
    <setup>duel(1700, "battery24")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=7</moves>
  </example>

  <example name="24-pounder shot at 2000 yards" scenario="call-to-arms" phase="north-day" covers="BAG-112">
    <setup>duel(2000, "battery24")</setup>
    <moves>north: fire blue1 gray1 shot [10] => roll=6</moves>
  </example>

  <example name="Canister at 100 yards" scenario="call-to-arms" phase="north-day" covers="BAG-114">
    <setup>duel(100, "battery12")</setup>
    <moves>north: fire blue1 gray1 canister [10] => roll=11</moves>
  </example>

  <example name="Canister at 199 yards" scenario="call-to-arms" phase="north-day" covers="BAG-114">
    <setup>duel(199, "battery12")</setup>
    <moves>north: fire blue1 gray1 canister [10] => roll=10</moves>
  </example>

  <example name="Canister at 200 yards" scenario="call-to-arms" phase="north-day" covers="BAG-114">
    <setup>duel(200, "battery12")</setup>
    <moves>north: fire blue1 gray1 canister [10] => roll=8</moves>
  </example>

  <example name="Canister at 300 yards" scenario="call-to-arms" phase="north-day" covers="BAG-114">
    <setup>duel(300, "battery12")</setup>
    <moves>north: fire blue1 gray1 canister [10] => roll=7</moves>
  </example>

  <example name="Canister at 400 yards" scenario="call-to-arms" phase="north-day" covers="BAG-114">
    <setup>duel(400, "battery12")</setup>
    <moves>north: fire blue1 gray1 canister [10] => roll=5</moves>
  </example>

  <example name="Volleys a yard short of each entry" scenario="call-to-arms" phase="north-day" covers="BAG-108">
    <setup>firing_line("infantry", { 399, 499, 599, 699 })</setup>
    <moves>
      north: volley blue1 gray1 [6] => roll=5
      north: volley blue2 gray1 [6] => roll=4
      north: volley blue3 gray1 [6] => roll=3
      north: volley blue4 gray1 [6] => roll=2
    </moves>
  </example>

  <example name="Volleys at each entry and a yard beyond, under the other reading" scenario="call-to-arms" phase="north-day"
           settings="range-gaps=longer" covers="BAG-108">
    <setup>firing_line("infantry", { 50, 51, 200, 301, 400, 401, 500, 501, 600, 601, 700 })</setup>
    <moves>
      north: volley blue1 gray1 [6] => roll=7
      north: volley blue2 gray1 [6] => roll=5
      north: volley blue3 gray1 [6] => roll=5
      north: volley blue4 gray1 [6] => roll=4
      north: volley blue5 gray1 [6] => roll=4
      north: volley blue6 gray1 [6] => roll=3
      north: volley blue7 gray1 [6] => roll=3
      north: volley blue8 gray1 [6] => roll=2
      north: volley blue9 gray1 [6] => roll=2
      north: volley blue10 gray1 [6] => roll=1
      north: volley blue11 gray1 [6] => roll=1
    </moves>
  </example>

  <example name="6-pounder shot a yard short of each entry" scenario="call-to-arms" phase="north-day" covers="BAG-110">
    <setup>firing_line("battery6", { 799, 899, 999 })</setup>
    <moves>
      north: fire blue1 gray1 shot [6] => roll=5
      north: fire blue2 gray1 shot [6] => roll=4
      north: fire blue3 gray1 shot [6] => roll=3
    </moves>
  </example>

  <example name="6-pounder shot at each entry and a yard beyond, under the other reading" scenario="call-to-arms"
           phase="north-day" settings="range-gaps=longer" covers="BAG-110">
    <setup>firing_line("battery6", { 200, 201, 700, 701, 800, 801, 900, 901, 1000 })</setup>
    <moves>
      north: fire blue1 gray1 shot [6] => roll=7
      north: fire blue2 gray1 shot [6] => roll=5
      north: fire blue3 gray1 shot [6] => roll=5
      north: fire blue4 gray1 shot [6] => roll=4
      north: fire blue5 gray1 shot [6] => roll=4
      north: fire blue6 gray1 shot [6] => roll=3
      north: fire blue7 gray1 shot [6] => roll=3
      north: fire blue8 gray1 shot [6] => roll=2
      north: fire blue9 gray1 shot [6] => roll=2
    </moves>
  </example>

  <example name="12-pounder shot a yard short of each entry" scenario="call-to-arms" phase="north-day" covers="BAG-111">
    <setup>firing_line("battery12", { 1099, 1199, 1499 })</setup>
    <moves>
      north: fire blue1 gray1 shot [6] => roll=5
      north: fire blue2 gray1 shot [6] => roll=4
      north: fire blue3 gray1 shot [6] => roll=3
    </moves>
  </example>

  <example name="12-pounder shot at each entry and a yard beyond, under the other reading" scenario="call-to-arms"
           phase="north-day" settings="range-gaps=longer" covers="BAG-111">
    <setup>firing_line("battery12", { 400, 401, 900, 901, 1100, 1101, 1200, 1201, 1500 })</setup>
    <moves>
      north: fire blue1 gray1 shot [6] => roll=7
      north: fire blue2 gray1 shot [6] => roll=5
      north: fire blue3 gray1 shot [6] => roll=5
      north: fire blue4 gray1 shot [6] => roll=4
      north: fire blue5 gray1 shot [6] => roll=4
      north: fire blue6 gray1 shot [6] => roll=3
      north: fire blue7 gray1 shot [6] => roll=3
      north: fire blue8 gray1 shot [6] => roll=2
      north: fire blue9 gray1 shot [6] => roll=2
    </moves>
  </example>

  <example name="24-pounder shot a yard short of each entry" scenario="call-to-arms" phase="north-day" covers="BAG-112">
    <setup>firing_line("battery24", { 1499, 1699, 1999 })</setup>
    <moves>
      north: fire blue1 gray1 shot [6] => roll=5
      north: fire blue2 gray1 shot [6] => roll=4
      north: fire blue3 gray1 shot [6] => roll=3
    </moves>
  </example>

  <example name="24-pounder shot at each entry and a yard beyond, under the other reading" scenario="call-to-arms"
           phase="north-day" settings="range-gaps=longer" covers="BAG-112">
    <setup>firing_line("battery24", { 600, 601, 1300, 1301, 1500, 1501, 1700, 1701, 2000 })</setup>
    <moves>
      north: fire blue1 gray1 shot [6] => roll=7
      north: fire blue2 gray1 shot [6] => roll=5
      north: fire blue3 gray1 shot [6] => roll=5
      north: fire blue4 gray1 shot [6] => roll=4
      north: fire blue5 gray1 shot [6] => roll=4
      north: fire blue6 gray1 shot [6] => roll=3
      north: fire blue7 gray1 shot [6] => roll=3
      north: fire blue8 gray1 shot [6] => roll=2
      north: fire blue9 gray1 shot [6] => roll=2
    </moves>
  </example>

  <example name="Canister a yard short of each entry" scenario="call-to-arms" phase="north-day" covers="BAG-114">
    <setup>firing_line("battery12", { 299, 399 })</setup>
    <moves>
      north: fire blue1 gray1 canister [6] => roll=4
      north: fire blue2 gray1 canister [6] => roll=3
    </moves>
  </example>

  <example name="Canister at each entry and a yard beyond, under the other reading" scenario="call-to-arms" phase="north-day"
           settings="range-gaps=longer" covers="BAG-114">
    <setup>firing_line("battery12", { 100, 101, 200, 201, 300, 301, 400 })</setup>
    <moves>
      north: fire blue1 gray1 canister [6] => roll=7
      north: fire blue2 gray1 canister [6] => roll=4
      north: fire blue3 gray1 canister [6] => roll=4
      north: fire blue4 gray1 canister [6] => roll=3
      north: fire blue5 gray1 canister [6] => roll=3
      north: fire blue6 gray1 canister [6] => roll=1
      north: fire blue7 gray1 canister [6] => roll=1
    </moves>
  </example>
</part>
