<?xml version="1.0" encoding="UTF-8"?>
<mapping version="1" nativePackage="org.fomsmith.it.battle">
  <object native="Entity" fom="Tank">
    <member native="Id" fom="EntityId"/>
    <member native="Side" fom="Force">
      <enumerator native="Blue" fom="Friendly"/>
      <enumerator native="Red" fom="Opposing"/>
    </member>
    <motion/>
  </object>
  <interaction native="Fire" fom="Fire">
    <member native="Attacker" fom="AttackerName"/>
    <member native="Target" fom="TargetName"/>
    <member native="Location" fom="Location"/>
  </interaction>
</mapping>
