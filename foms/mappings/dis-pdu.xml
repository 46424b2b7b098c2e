<?xml version="1.0" encoding="UTF-8"?>
<mapping version="1" nativePackage="org.fomsmith.it.battle">
  <object native="Entity" fom="EntityState">
    <member native="Id" fom="Pdu.EntityId"/>
    <member native="Side" fom="Pdu.Force">
      <enumerator native="Blue" fom="Friendly"/>
      <enumerator native="Red" fom="Opposing"/>
    </member>
    <motion/>
  </object>
  <interaction native="Fire" fom="WeaponFire">
    <member native="Attacker" fom="Pdu.Firer"/>
    <member native="Target" fom="Pdu.Aim"/>
    <member native="Location" fom="Pdu.Origin"/>
  </interaction>
</mapping>
