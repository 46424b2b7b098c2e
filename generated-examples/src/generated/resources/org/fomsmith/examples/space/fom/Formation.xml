<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>Formation</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>Spacecraft in deep space, and a sensor that they share.</description>
  </modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>Spacecraft</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>The true state of a craft, for the sensor.</semantics>
        <attribute>
          <name>Position</name>
          <dataType>Position</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>TimeStamp</order>
          <semantics>Where it is.</semantics>
        </attribute>
        <attribute>
          <name>Velocity</name>
          <dataType>Velocity</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>TimeStamp</order>
          <semantics>How it moves.</semantics>
        </attribute>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>Sighting</name>
        <sharing>PublishSubscribe</sharing>
        <transportation>HLAreliable</transportation>
        <order>TimeStamp</order>
        <semantics>What one craft measures of another.</semantics>
        <parameter>
          <name>Observer</name>
          <dataType>HLAunicodeString</dataType>
          <semantics>The craft that measures.</semantics>
        </parameter>
        <parameter>
          <name>Subject</name>
          <dataType>HLAunicodeString</dataType>
          <semantics>The craft that is measured.</semantics>
        </parameter>
        <parameter>
          <name>Range</name>
          <dataType>Meters</dataType>
          <semantics>How far it is.</semantics>
        </parameter>
        <parameter>
          <name>Azimuth</name>
          <dataType>Radians</dataType>
          <semantics>Its bearing from the x axis towards the y axis.</semantics>
        </parameter>
        <parameter>
          <name>Elevation</name>
          <dataType>Radians</dataType>
          <semantics>Its bearing above their plane.</semantics>
        </parameter>
      </interactionClass>
    </interactionClass>
  </interactions>
  <switches>
    <autoProvide isEnabled="false"/>
    <conveyRegionDesignatorSets isEnabled="false"/>
    <conveyProducingFederate isEnabled="true"/>
    <attributeScopeAdvisory isEnabled="false"/>
    <attributeRelevanceAdvisory isEnabled="false"/>
    <objectClassRelevanceAdvisory isEnabled="false"/>
    <interactionRelevanceAdvisory isEnabled="false"/>
    <serviceReporting isEnabled="false"/>
    <exceptionReporting isEnabled="false"/>
    <delaySubscriptionEvaluation isEnabled="false"/>
    <automaticResignAction resignAction="CancelThenDeleteThenDivest"/>
  </switches>
  <dataTypes>
    <simpleDataTypes>
      <simpleData>
        <name>Meters</name>
        <representation>HLAfloat64BE</representation>
        <units>meters</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>A distance.</semantics>
      </simpleData>
      <simpleData>
        <name>MetersPerSecond</name>
        <representation>HLAfloat64BE</representation>
        <units>meters per second</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>A speed.</semantics>
      </simpleData>
      <simpleData>
        <name>Radians</name>
        <representation>HLAfloat64BE</representation>
        <units>radians</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>An angle.</semantics>
      </simpleData>
    </simpleDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData>
        <name>Position</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>A place.</semantics>
        <field>
          <name>X</name>
          <dataType>Meters</dataType>
          <semantics>Along the inertial x axis.</semantics>
        </field>
        <field>
          <name>Y</name>
          <dataType>Meters</dataType>
          <semantics>Along the inertial y axis.</semantics>
        </field>
        <field>
          <name>Z</name>
          <dataType>Meters</dataType>
          <semantics>Along the inertial z axis.</semantics>
        </field>
      </fixedRecordData>
      <fixedRecordData>
        <name>Velocity</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>A speed with its direction.</semantics>
        <field>
          <name>X</name>
          <dataType>MetersPerSecond</dataType>
          <semantics>Along the inertial x axis.</semantics>
        </field>
        <field>
          <name>Y</name>
          <dataType>MetersPerSecond</dataType>
          <semantics>Along the inertial y axis.</semantics>
        </field>
        <field>
          <name>Z</name>
          <dataType>MetersPerSecond</dataType>
          <semantics>Along the inertial z axis.</semantics>
        </field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
<!-- Packing version 2 -->
<!-- Generated by Fomsmith for the package org.fomsmith.examples.space. Do not edit. -->
