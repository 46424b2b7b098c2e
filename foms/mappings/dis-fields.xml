<?xml version="1.0" encoding="UTF-8"?>
<mapping version="1" nativePackage="org.fomsmith.it.battle">
  <object native="Entity" fom="Vehicle">
    <member native="Id.Site" fom="Site"/>
    <member native="Id.Application" fom="Application"/>
    <member native="Id.Entity" fom="Number"/>
    <member native="Side" fom="Force">
      <enumerator native="Blue" fom="Friendly"/>
      <enumerator native="Red" fom="Opposing"/>
    </member>
    <motion/>
  </object>
  <interaction native="Fire" fom="Shot">
    <member native="Attacker" fom="From"/>
    <member native="Target" fom="To"/>
    <member native="Location.X" fom="X" scale="0.001"/>
    <member native="Location.Y" fom="Y" scale="0.001"/>
    <member native="Location.Z" fom="Z" scale="0.001"/>
  </interaction>
</mapping>
