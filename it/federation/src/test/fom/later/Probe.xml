<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>Probe</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>The probe FOM with a wider Count and more classes and members.</description>
  </modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>Beacon</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>A class with no attributes.</semantics>
      </objectClass>
      <objectClass>
        <name>Gauge</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>A class with plain attributes.</semantics>
        <attribute>
          <name>Count</name>
          <dataType>HLAinteger64BE</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>A number.</semantics>
        </attribute>
        <attribute>
          <name>Label</name>
          <dataType>HLAunicodeString</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>A name.</semantics>
        </attribute>
        <attribute>
          <name>Unit</name>
          <dataType>HLAunicodeString</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Only the later FOM has this.</semantics>
        </attribute>
      </objectClass>
      <objectClass>
        <name>Valve</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>Only the later FOM has this.</semantics>
        <attribute>
          <name>Open</name>
          <dataType>HLAboolean</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Its state.</semantics>
        </attribute>
      </objectClass>
      <objectClass>
        <name>BEACON</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>Differs from Beacon only by case.</semantics>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>Ping</name>
        <sharing>PublishSubscribe</sharing>
        <transportation>HLAreliable</transportation>
        <order>Receive</order>
        <semantics>A plain interaction.</semantics>
        <parameter>
          <name>Count</name>
          <dataType>HLAinteger64BE</dataType>
          <semantics>A number.</semantics>
        </parameter>
        <parameter>
          <name>Label</name>
          <dataType>HLAunicodeString</dataType>
          <semantics>A name.</semantics>
        </parameter>
        <parameter>
          <name>Unit</name>
          <dataType>HLAunicodeString</dataType>
          <semantics>Only the later FOM has this.</semantics>
        </parameter>
      </interactionClass>
      <interactionClass>
        <name>Pong</name>
        <sharing>PublishSubscribe</sharing>
        <transportation>HLAreliable</transportation>
        <order>Receive</order>
        <semantics>Only the later FOM has this.</semantics>
      </interactionClass>
    </interactionClass>
  </interactions>
  <switches>
    <autoProvide isEnabled="false"/>
    <conveyRegionDesignatorSets isEnabled="false"/>
    <conveyProducingFederate isEnabled="false"/>
    <attributeScopeAdvisory isEnabled="false"/>
    <attributeRelevanceAdvisory isEnabled="false"/>
    <objectClassRelevanceAdvisory isEnabled="false"/>
    <interactionRelevanceAdvisory isEnabled="false"/>
    <serviceReporting isEnabled="false"/>
    <exceptionReporting isEnabled="false"/>
    <delaySubscriptionEvaluation isEnabled="false"/>
    <automaticResignAction resignAction="CancelThenDeleteThenDivest"/>
  </switches>
</objectModel>
