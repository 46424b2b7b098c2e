<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <objects>
    <objectClass><name>HLAobjectRoot</name>
      <objectClass><name>Process</name>
        <attribute><name>parent_name</name><dataType>HLAinteger16BE</dataType></attribute>
        <attribute><name>SiteID</name><dataType>HLAinteger16BE</dataType></attribute>
        <attribute><name>class</name><dataType>HLAinteger16BE</dataType></attribute>
        <attribute><name>3D-mode</name><dataType>HLAinteger16BE</dataType></attribute>
        <attribute><name>speed</name><dataType>HLAinteger16BE</dataType></attribute>
        <attribute><name>Speed</name><dataType>HLAinteger16BE</dataType></attribute>
        <attribute><name>Survey</name><dataType>survey_record</dataType></attribute>
        <objectClass><name>Request</name></objectClass>
      </objectClass>
      <objectClass><name>NETN_Depot</name>
        <objectClass><name>Request</name></objectClass>
      </objectClass>
    </objectClass>
  </objects>
  <dataTypes>
    <enumeratedDataTypes>
      <enumeratedData><name>Record</name><representation>HLAinteger16BE</representation>
        <enumerator><name>100 foot</name><value>0</value></enumerator>
        <enumerator><name>NoDamage</name><value>1</value></enumerator>
        <enumerator><name>no_damage</name><value>2</value></enumerator>
        <enumerator><name>Unlisted</name><value>3</value></enumerator>
        <enumerator><name>Codec</name><value>4</value></enumerator>
      </enumeratedData>
    </enumeratedDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData><name>survey_record</name><encoding>HLAfixedRecord</encoding>
        <field><name>SiteID</name><dataType>HLAinteger64LE</dataType></field>
        <field><name>class</name><dataType>Record</dataType></field>
        <field><name>hashCode</name><dataType>HLAfloat32BE</dataType></field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
