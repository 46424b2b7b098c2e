<?xml version="1.0" encoding="UTF-8"?>
<setup version="1">
  <module name="Rig">
    <module name="Tank" type="Tank"><set input="start" value="8"/></module>
    <module name="Valve" type="Valve"/>
    <set input="Valve:opening" value="0.5"/>
    <connect from="Tank:level" to="Valve:level"/>
    <connect from="Valve:flow" to="Tank:flow" delayed="false"/>
    <point target="Valve:alarms" at="Tank"/>
    <integrate modules="Tank Valve" tolerance="1e-9"/>
  </module>
</setup>
