<objectModel>
  <objects><objectClass><name>HLAobjectRoot</name>
    <objectClass><name>Buoy</name>
      <attribute><name>Speed</name><dataType>HLAoctet</dataType></attribute>
    </objectClass>
  </objectClass></objects>
</objectModel>
