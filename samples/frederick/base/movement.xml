<?xml version="1.0" encoding="UTF-8"?>
<part>
  <use kit="rolled-marches" version="1" cite="B4">
    <set phases="prussia-move coalition-move" chart="march" column="march" initiative="initiative" bonus="chart"
         bonus-chart="initiative" trains="wagon"/>
    <set forced="any" forced-column="forced" forced-initiative="2" stragglers="stragglers"/>
    <set terrain="terrain" costs="mp" closed="sea" disengage="true" reaction="1" reaction-column="reaction"/>
    <road id="roads" cite="B4.6" features="road" cost="2"><text>A step along a road costs 2 in any terrain.</text></road>
    <hexside id="rivers" cite="B4.6" features="river" add="2" bridges="bridge">
      <text>Crossing a river without a bridge costs 2 more.</text>
    </hexside>
    <wording rule="rolled-marches.force" cite="B4.1"/>
    <wording rule="rolled-marches.once" cite="B4.2">
      In his movement phase a leader rolls for one march and one forced march, in either order.
    </wording>
    <wording rule="rolled-marches.initiative" cite="B4.3">
      The initiative of a force's commander, its senior leader, modifies its roll on the March Table.
    </wording>
    <wording rule="rolled-marches.forced" cite="B4.4">
      Only a commander with enough initiative makes a forced march. If the force moves, it rolls for stragglers.
    </wording>
    <wording rule="rolled-marches.allowance" cite="B4.5"/>
    <wording rule="rolled-marches.terrain" cite="B4.7">No force enters the sea.</wording>
    <wording rule="rolled-marches.enemy" cite="B4.8">
      A force stops in the hex of an enemy army. It may pass a garrison, and takes what lies undefended on its way.
    </wording>
    <wording rule="rolled-marches.reaction" cite="B4.9">
      When a march or forced march ends in or near its hex, one enemy force that is not inside a fort may react.
    </wording>
    <wording rule="rolled-marches.trains" cite="B4.10"/>
    <wording rule="rolled-marches.disengage" cite="7.4"/>
    <wording rule="rolled-marches.pinned" cite="7.4"/>
  </use>
</part>
