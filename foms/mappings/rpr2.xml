<?xml version="1.0" encoding="UTF-8"?>
<mapping version="1" nativePackage="org.fomsmith.it.battle">
  <object native="Entity" fom="GroundVehicle">
    <member native="Id.Site" fom="EntityIdentifier.FederateIdentifier.SiteID"/>
    <member native="Id.Application" fom="EntityIdentifier.FederateIdentifier.ApplicationID"/>
    <member native="Id.Entity" fom="EntityIdentifier.EntityNumber"/>
    <member native="Side" fom="ForceIdentifier">
      <enumerator native="Blue" fom="Friendly"/>
      <enumerator native="Red" fom="Opposing"/>
    </member>
    <motion/>
  </object>
  <interaction native="Fire" fom="WeaponFire">
    <member native="Attacker" fom="FiringObjectIdentifier"/>
    <member native="Target" fom="TargetObjectIdentifier"/>
    <member native="Location" fom="FiringLocation"/>
  </interaction>
</mapping>
