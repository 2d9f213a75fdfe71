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
</part>
