<?xml version="1.0" encoding="UTF-8"?>
<part>
  <kind id="general" name="General">
    <!-- The political (P) rating: the higher, the more senior. -->
    <property id="p" name="Political rating" type="integer"/>
    <!-- The OPs that it takes to activate him. -->
    <property id="strategy" name="Strategy rating" type="integer"/>
    <property id="battle" name="Battle rating" type="integer"/>
    <property id="cavalry" type="boolean"/>
    <!-- An army's SP are all on its commander. -->
    <property id="sp" type="integer"/>
    <face>
      <label at="top">{name}</label>
      <label at="center">{sp} SP</label>
      <label at="bottom">{strategy}-{battle} P{p}</label>
    </face>
  </kind>

  <kind id="army" name="Army">
    <face>
      <label at="top">{name}</label>
      <symbol>infantry</symbol>
    </face>
  </kind>

  <counter id="mcclellan" name="McClellan" kind="general" side="union"><set p="8" strategy="3" battle="1"/></counter>
  <counter id="banks" name="Banks" kind="general" side="union"><set p="7" strategy="3" battle="0"/></counter>
  <counter id="buell" name="Buell" kind="general" side="union"><set p="6" strategy="3" battle="1"/></counter>
  <counter id="burnside" name="Burnside" kind="general" side="union"><set p="6" strategy="2" battle="0"/></counter>
  <counter id="mcdowell" name="McDowell" kind="general" side="union"><set p="5" strategy="3" battle="0"/></counter>
  <counter id="hooker" name="Hooker" kind="general" side="union"><set p="4" strategy="2" battle="1"/></counter>
  <counter id="meade" name="Meade" kind="general" side="union"><set p="3" strategy="2" battle="2"/></counter>
  <counter id="sherman" name="Sherman" kind="general" side="union"><set p="3" strategy="1" battle="2"/></counter>
  <counter id="grant" name="Grant" kind="general" side="union"><set p="2" strategy="1" battle="3"/></counter>
  <counter id="sheridan" name="Sheridan" kind="general" side="union"><set p="1" strategy="1" battle="2" cavalry="true"/></counter>
  <counter id="potomac" name="Army of the Potomac" kind="army" side="union"/>
  <counter id="cumberland" name="Army of the Cumberland" kind="army" side="union"/>
  <counter id="the-tennessee" name="Army of the Tennessee" kind="army" side="union"/>
  <counter id="as-johnston" name="A. S. Johnston" kind="general" side="confederacy"><set p="8" strategy="2" battle="1"/></counter>
  <counter id="je-johnston" name="J. E. Johnston" kind="general" side="confederacy"><set p="7" strategy="3" battle="1"/></counter>
  <counter id="beauregard" name="Beauregard" kind="general" side="confederacy"><set p="6" strategy="2" battle="1"/></counter>
  <counter id="bragg" name="Bragg" kind="general" side="confederacy"><set p="5" strategy="3" battle="0"/></counter>
  <counter id="lee" name="Lee" kind="general" side="confederacy"><set p="5" strategy="1" battle="3"/></counter>
  <counter id="longstreet" name="Longstreet" kind="general" side="confederacy"><set p="4" strategy="2" battle="2"/></counter>
  <counter id="jackson" name="Jackson" kind="general" side="confederacy"><set p="3" strategy="1" battle="2"/></counter>

  <counter id="stuart" name="Stuart" kind="general" side="confederacy">
    <set p="2" strategy="1" battle="1" cavalry="true"/>
  </counter>

  <counter id="forrest" name="Forrest" kind="general" side="confederacy">
    <set p="1" strategy="1" battle="2" cavalry="true"/>
  </counter>

  <counter id="northern-virginia" name="Army of Northern Virginia" kind="army" side="confederacy"/>
  <counter id="tennessee" name="Army of Tennessee" kind="army" side="confederacy"/>
  <counter id="mississippi" name="Army of Mississippi" kind="army" side="confederacy"/>
</part>
