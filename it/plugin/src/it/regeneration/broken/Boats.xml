<objectModel>
  <objects><objectClass><name>HLAobjectRoot</name>
    <objectClass><name>Boat</name>
      <attribute><name>Speed</name><dataType>HLAoctett</dataType></attribute>
    </objectClass>
  </objectClass></objects>
</objectModel>
