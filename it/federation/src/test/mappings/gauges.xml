<?xml version="1.0" encoding="UTF-8"?>
<mapping version="1" nativePackage="org.fomsmith.it.gauges">
  <object native="Unit" fom="Entity">
    <member native="CallSign" fom="Marking"/>
  </object>
  <object native="Gun" fom="Tank">
    <member native="Magazines" fom="Rounds" scale="30"/>
  </object>
</mapping>
