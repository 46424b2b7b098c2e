<?xml version="1.0"?>
<!DOCTYPE objectModel SYSTEM "HLA.dtd">
<objectModel name="Harbour" DTDversion="1516.2">
  <objects>
    <objectClass name="Ship" sharing="PublishSubscribe" semantics="A class with no root above it.">
      <attribute name="Draught" dataType="Depth" dimensions="Berth" transportation="HLAreliable" order="TimeStamp"/>
      <attribute name="Load" dataType="Load" dimensions="NA"/>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass name="HLAinteractionRoot">
      <interactionClass name="Dock" transportation="HLAbestEffort" order="Receive">
        <parameter name="Lines" dataType="Lines"/>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dimensions>
    <dimension name="Berth" dataType="Depth" upperBound="10" normalization="linear" value="Excluded"/>
  </dimensions>
  <switches autoProvide="Disabled" serviceReporting="Enabled"/>
  <dataTypes>
    <simpleDataTypes>
      <simpleData name="Depth" representation="HLAinteger16BE" units="dm"/>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData name="Goods" representation="HLAinteger32BE">
        <enumerator name="Ore" values="-1"/>
        <enumerator name="Grain" values="2, 3"/>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData name="Lines" dataType="Line" cardinality="[1..8]" encoding="HLAvariableArray"/>
    </arrayDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData name="Line" encoding="HLAfixedRecord">
        <field name="Length" dataType="Depth"/>
        <field name="Taut" dataType="HLAboolean"/>
      </fixedRecordData>
    </fixedRecordDataTypes>
    <variantRecordDataTypes>
      <variantRecordData name="Load" discriminant="Goods" dataType="Goods" encoding="HLAvariantRecord">
        <alternative enumerator="Ore" name="Tonnes" dataType="HLAfloat64BE"/>
        <alternative enumerator="HLAother" name="Name" dataType="HLAunicodeString"/>
      </variantRecordData>
    </variantRecordDataTypes>
  </dataTypes>
</objectModel>
