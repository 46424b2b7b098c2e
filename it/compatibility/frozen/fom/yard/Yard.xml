<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <objects>
    <objectClass><name>HLAobjectRoot</name>
      <objectClass><name>Lorry</name>
        <attribute><name>Position</name><dataType>Vector</dataType></attribute>
        <attribute><name>Velocity</name><dataType>Vector</dataType></attribute>
        <attribute><name>Engine</name><dataType>Engine</dataType></attribute>
      </objectClass>
    </objectClass>
  </objects>
  <dataTypes>
    <enumeratedDataTypes>
      <enumeratedData><name>Engine</name><representation>HLAinteger32BE</representation>
        <enumerator><name>Petrol</name><value>1</value></enumerator>
        <enumerator><name>Diesel</name><value>2</value></enumerator>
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
