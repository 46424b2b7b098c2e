<objectModel>
  <objects><objectClass><name>HLAobjectRoot</name>
    <objectClass><name>Ship</name>
      <attribute><name>Speed</name><dataType>NA</dataType></attribute>
    </objectClass>
  </objectClass></objects>
</objectModel>
