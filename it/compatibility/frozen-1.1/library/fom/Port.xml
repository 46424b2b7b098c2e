<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <objects>
    <objectClass><name>HLAobjectRoot</name>
      <objectClass><name>Vessel</name>
        <attribute><name>Position</name><dataType>Vector</dataType><order>TimeStamp</order></attribute>
        <attribute><name>Velocity</name><dataType>Vector</dataType><order>TimeStamp</order></attribute>
        <attribute><name>Sign</name><dataType>HLAunicodeString</dataType><order>TimeStamp</order>
          <semantics>Required. The call sign.</semantics></attribute>
        <attribute><name>State</name><dataType>State</dataType><order>TimeStamp</order>
          <semantics>Optional (Default: Moored). What it does.</semantics></attribute>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass><name>HLAinteractionRoot</name>
      <interactionClass><name>Signal</name><order>TimeStamp</order>
        <dimensions><dimension>Basin</dimension></dimensions>
        <parameter><name>Blasts</name><dataType>int</dataType></parameter>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dimensions>
    <dimension><name>Basin</name><dataType>HLAinteger32BE</dataType><upperBound>10</upperBound></dimension>
  </dimensions>
  <dataTypes>
    <enumeratedDataTypes>
      <enumeratedData><name>State</name><representation>HLAoctet</representation>
        <enumerator><name>Moored</name><value>0</value></enumerator>
        <enumerator><name>Towing</name><value>1</value></enumerator>
      </enumeratedData>
    </enumeratedDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData><name>Vector</name><encoding>HLAfixedRecord</encoding>
        <field><name>X</name><dataType>HLAfloat64BE</dataType></field>
        <field><name>Y</name><dataType>HLAfloat64BE</dataType></field>
        <field><name>Z</name><dataType>HLAfloat64BE</dataType></field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
