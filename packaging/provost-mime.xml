<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-provost-module">
    <comment>Provost module</comment>
    <sub-class-of type="application/zip"/>
    <icon name="provost"/>
    <glob pattern="*.pmod" weight="60"/>
  </mime-type>
  <mime-type type="application/x-provost-variant">
    <comment>Provost variant</comment>
    <sub-class-of type="application/zip"/>
    <icon name="provost"/>
    <glob pattern="*.pvar"/>
  </mime-type>
  <mime-type type="text/x-provost-log">
    <comment>Provost game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="provost"/>
    <glob pattern="*.plog"/>
    <magic>
      <match type="string" offset="0" value="@provost "/>
    </magic>
  </mime-type>
</mime-info>
