<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.provost.Provost</id>
  <name>Provost</name>
  <summary>Play wargames by mail, with every move checked</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Provost says whether each move of a mailed board wargame was legal, cites the rule and shows the arithmetic. Designers build maps, counters,
      charts and rules in it, players move on its board, and directors audit whole tournaments. It also checks games that are played in VASSAL.
    </p>
  </description>
  <launchable type="desktop-id">org.provost.Provost.desktop</launchable>
  <provides>
    <binary>provost</binary>
    <binary>provost-editor</binary>
    <mediatype>application/x-provost-module</mediatype>
    <mediatype>application/x-provost-variant</mediatype>
    <mediatype>text/x-provost-log</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
