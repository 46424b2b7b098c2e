<?xml version="1.0" encoding="UTF-8"?>
<mapping version="1" nativePackage="com.example.yard">
  <object native="Lorry" fom="Truck">
    <member native="Engine" fom="Fuel"/>
    <motion/>
  </object>
</mapping>
