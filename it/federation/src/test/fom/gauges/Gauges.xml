<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <objects>
    <objectClass><name>HLAobjectRoot</name>
      <objectClass><name>Unit</name>
        <attribute><name>CallSign</name><dataType>HLAunicodeString</dataType></attribute>
        <objectClass><name>Gun</name>
          <attribute><name>Magazines</name><dataType>HLAfloat64BE</dataType></attribute>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
</objectModel>
