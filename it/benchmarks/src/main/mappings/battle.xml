<?xml version="1.0" encoding="UTF-8"?>
<mapping version="1" nativePackage="org.fomsmith.bench.battle">
  <object native="Entity" fom="GroundVehicle">
    <member native="Id.Site" fom="EntityIdentifier.FederateIdentifier.SiteID"/>
    <member native="Id.Application" fom="EntityIdentifier.FederateIdentifier.ApplicationID"/>
    <member native="Id.Entity" fom="EntityIdentifier.EntityNumber"/>
    <motion/>
  </object>
</mapping>
