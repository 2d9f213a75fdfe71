<?xml version="1.0" encoding="UTF-8"?>
<part>
  <chart id="ranks" name="Ranks">
    <columns><key>service</key><key>grade</key><key>class</key><key>exposed</key><key>loss</key></columns>
    <row key="major-general"><cell>army</cell><cell>11</cell><cell>officer</cell><cell>no</cell><cell>15</cell></row>
    <row key="brigadier-general"><cell>army</cell><cell>10</cell><cell>officer</cell><cell>no</cell><cell>15</cell></row>
    <row key="colonel"><cell>army</cell><cell>9</cell><cell>officer</cell><cell>yes</cell><cell>10</cell></row>
    <row key="lieutenant-colonel"><cell>army</cell><cell>8</cell><cell>officer</cell><cell>yes</cell><cell>10</cell></row>
    <row key="major"><cell>army</cell><cell>7</cell><cell>officer</cell><cell>yes</cell><cell>7</cell></row>
    <row key="captain"><cell>army</cell><cell>6</cell><cell>officer</cell><cell>yes</cell><cell>5</cell></row>
    <row key="lieutenant"><cell>army</cell><cell>5</cell><cell>officer</cell><cell>no</cell><cell>3</cell></row>
    <row key="sergeant-major"><cell>army</cell><cell>4</cell><cell>foot-soldier</cell><cell>no</cell><cell>0</cell></row>
    <row key="sergeant"><cell>army</cell><cell>3</cell><cell>foot-soldier</cell><cell>no</cell><cell>0</cell></row>
    <row key="corporal"><cell>army</cell><cell>2</cell><cell>foot-soldier</cell><cell>yes</cell><cell>0</cell></row>
    <row key="private"><cell>army</cell><cell>1</cell><cell>foot-soldier</cell><cell>yes</cell><cell>0</cell></row>
    <row key="admiral"><cell>navy</cell><cell>11</cell><cell>officer</cell><cell>no</cell><cell>0</cell></row>
    <row key="commodore"><cell>navy</cell><cell>10</cell><cell>officer</cell><cell>no</cell><cell>0</cell></row>
    <row key="naval-captain"><cell>navy</cell><cell>9</cell><cell>officer</cell><cell>no</cell><cell>0</cell></row>
    <row key="naval-lieutenant"><cell>navy</cell><cell>8</cell><cell>officer</cell><cell>no</cell><cell>0</cell></row>
    <row key="commander"><cell>navy</cell><cell>7</cell><cell>officer</cell><cell>no</cell><cell>0</cell></row>
    <row key="ensign"><cell>navy</cell><cell>6</cell><cell>officer</cell><cell>no</cell><cell>0</cell></row>
    <row key="seaman"><cell>navy</cell><cell>1</cell><cell>foot-soldier</cell><cell>no</cell><cell>0</cell></row>
    <row key="civilian"><cell>none</cell><cell>0</cell><cell>spy</cell><cell>no</cell><cell>0</cell></row>
    <note>Exposed: in the line of fire without asking to be. Loss: the morale that his men lose with him.</note>
  </chart>

  <chart id="skills" name="Skills">
    <columns><key>class</key></columns>
    <row key="naval"><cell>officer</cell></row>
    <row key="offensive"><cell>officer</cell></row>
    <row key="defensive"><cell>officer</cell></row>
    <row key="ambush"><cell>officer</cell></row>
    <row key="charisma"><cell>officer</cell></row>
    <row key="scouting"><cell>spy</cell></row>
    <row key="orders"><cell>spy</cell></row>
    <row key="sabotage"><cell>spy</cell></row>
  </chart>

  <chart id="formations" name="Formations">
    <columns><key>of</key><key>least</key><key>most</key><key>rank</key></columns>
    <row key="battalion"><cell>company</cell><cell>4</cell><cell>8</cell><cell>major</cell></row>
    <row key="regiment"><cell>company</cell><cell>10</cell><cell>10</cell><cell>colonel</cell></row>
    <row key="brigade"><cell>regiment</cell><cell>4</cell><cell>4</cell><cell>brigadier-general</cell></row>
    <row key="division"><cell>brigade</cell><cell>3</cell><cell>5</cell><cell>major-general</cell></row>
    <row key="corps"><cell>division</cell><cell>1</cell><cell>3</cell><cell>major-general</cell></row>
    <row key="squadron"><cell>ship</cell><cell>3</cell><cell>4</cell><cell>naval-captain</cell></row>
    <row key="battle-fleet"><cell>squadron</cell><cell>2</cell><cell>2</cell><cell>commodore</cell></row>
    <row key="fleet"><cell>battle-fleet</cell><cell>2</cell><cell>2</cell><cell>admiral</cell></row>
  </chart>
</part>
