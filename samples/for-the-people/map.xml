<?xml version="1.0" encoding="UTF-8"?>
<part>
  <map id="states" name="From the Potomac to the Mississippi">
    <terrain id="town" name="Town" color="#ece6cb" default="true"/>
    <terrain id="city" name="City" color="#dcae7a"
             spaces="harrisburg baltimore washington cincinnati louisville st-louis richmond nashville chattanooga atlanta
                     memphis vicksburg"/>
    <space id="harrisburg" name="Harrisburg" x="900" y="60"><set owner="union" worth="2"/></space>
    <space id="baltimore" name="Baltimore" x="990" y="140"><set owner="union" worth="3"/></space>
    <space id="frederick" name="Frederick" x="860" y="150"><set owner="union"/></space>
    <space id="washington" name="Washington DC" x="950" y="220"><set owner="union" worth="8"/></space>
    <space id="harpers-ferry" name="Harpers Ferry" x="770" y="170"><set owner="union"/></space>
    <space id="grafton" name="Grafton" x="640" y="190"><set owner="union"/></space>
    <space id="cincinnati" name="Cincinnati" x="470" y="200"><set owner="union" worth="3"/></space>
    <space id="louisville" name="Louisville" x="380" y="280"><set owner="union" worth="2"/></space>
    <space id="cairo" name="Cairo" x="170" y="370"><set owner="union"/></space>
    <space id="st-louis" name="St. Louis" x="90" y="240"><set owner="union" worth="3"/></space>
    <space id="manassas" name="Manassas" x="860" y="270"><set owner="confederacy"/></space>
    <space id="winchester" name="Winchester" x="750" y="260"><set owner="confederacy"/></space>
    <space id="staunton" name="Staunton" x="700" y="350"><set owner="confederacy"/></space>
    <space id="fredericksburg" name="Fredericksburg" x="900" y="350"><set owner="confederacy"/></space>
    <space id="richmond" name="Richmond" x="890" y="440"><set owner="confederacy" worth="8"/></space>
    <space id="lynchburg" name="Lynchburg" x="730" y="440"><set owner="confederacy"/></space>
    <space id="knoxville" name="Knoxville" x="520" y="450"><set owner="confederacy"/></space>
    <space id="bowling-green" name="Bowling Green" x="350" y="370"><set owner="confederacy"/></space>
    <space id="donelson" name="Fort Donelson" x="250" y="420"><set owner="confederacy"/></space>
    <space id="nashville" name="Nashville" x="340" y="470"><set owner="confederacy" worth="3"/></space>
    <space id="chattanooga" name="Chattanooga" x="440" y="540"><set owner="confederacy" worth="2"/></space>
    <space id="atlanta" name="Atlanta" x="490" y="640"><set owner="confederacy" worth="5"/></space>
    <space id="corinth" name="Corinth" x="240" y="560"><set owner="confederacy"/></space>
    <space id="memphis" name="Memphis" x="120" y="530"><set owner="confederacy" worth="2"/></space>
    <space id="vicksburg" name="Vicksburg" x="100" y="690"><set owner="confederacy" worth="4"/></space>
    <connection from="harrisburg" to="baltimore"/>
    <connection from="baltimore" to="washington"/>
    <connection from="washington" to="frederick"/>
    <connection from="frederick" to="harrisburg"/>
    <connection from="baltimore" to="frederick"/>
    <connection from="frederick" to="harpers-ferry"/>
    <connection from="harpers-ferry" to="grafton"/>
    <connection from="grafton" to="cincinnati"/>
    <connection from="cincinnati" to="louisville"/>
    <connection from="louisville" to="cairo"/>
    <connection from="cairo" to="st-louis"/>
    <connection from="washington" to="manassas"/>
    <connection from="manassas" to="frederick"/>
    <connection from="harpers-ferry" to="winchester"/>
    <connection from="winchester" to="manassas"/>
    <connection from="manassas" to="fredericksburg"/>
    <connection from="fredericksburg" to="richmond"/>
    <connection from="richmond" to="lynchburg"/>
    <connection from="lynchburg" to="staunton"/>
    <connection from="staunton" to="winchester"/>
    <connection from="grafton" to="staunton"/>
    <connection from="lynchburg" to="knoxville"/>
    <connection from="knoxville" to="chattanooga"/>
    <connection from="chattanooga" to="atlanta"/>
    <connection from="atlanta" to="vicksburg"/>
    <connection from="vicksburg" to="memphis"/>
    <connection from="memphis" to="cairo"/>
    <connection from="cairo" to="donelson"/>
    <connection from="donelson" to="nashville"/>
    <connection from="nashville" to="bowling-green"/>
    <connection from="bowling-green" to="louisville"/>
    <connection from="nashville" to="chattanooga"/>
    <connection from="chattanooga" to="corinth"/>
    <connection from="corinth" to="memphis"/>
    <connection from="donelson" to="corinth"/>
    <connection from="corinth" to="vicksburg"/>
    <connection from="bowling-green" to="knoxville"/>
  </map>

  <map id="table" name="Beside the Map">
    <!-- Every card that the log has not seen: the draw pile, and the hidden cards of both hands. -->
    <box id="deck" name="the deck"/>
    <!-- The cards of each hand that have been shown. -->
    <box id="union-hand" name="the Union hand"/>
    <box id="confederacy-hand" name="the Confederate hand"/>
    <box id="discards" name="the discards"/>
    <box id="spent" name="the spent events"/>
    <box id="awaiting-orders" name="Awaiting Orders"/>
  </map>
</part>
