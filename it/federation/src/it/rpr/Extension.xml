<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification><name>An extension of RPR 2</name></modelIdentification>
  <objects>
    <objectClass><name>HLAobjectRoot</name>
      <objectClass><name>BaseEntity</name>
        <objectClass><name>PhysicalEntity</name>
          <objectClass><name>Platform</name>
            <objectClass><name>GroundVehicle</name>
              <objectClass><name>Howitzer</name>
                <attribute><name>Status</name><dataType>HLAinteger32BE</dataType></attribute>
              </objectClass>
            </objectClass>
          </objectClass>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass><name>HLAinteractionRoot</name>
      <interactionClass><name>WeaponFire</name>
        <interactionClass><name>Salvo</name>
          <parameter><name>Charge</name><dataType>HLAinteger32BE</dataType></parameter>
        </interactionClass>
      </interactionClass>
    </interactionClass>
  </interactions>
</objectModel>
