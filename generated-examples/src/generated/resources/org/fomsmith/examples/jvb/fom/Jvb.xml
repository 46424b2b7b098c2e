<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>JVB-like</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>Platforms, behaviours and sensors as separate objects that attach to each other, and the orders that they take.</description>
  </modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>Platform</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>A vehicle.</semantics>
        <attribute>
          <name>Position</name>
          <dataType>Position</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <dimensions>
            <dimension>GridX</dimension>
            <dimension>GridY</dimension>
          </dimensions>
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
          <dimensions>
            <dimension>GridX</dimension>
            <dimension>GridY</dimension>
          </dimensions>
          <transportation>HLAreliable</transportation>
          <order>TimeStamp</order>
          <semantics>How it moves.</semantics>
        </attribute>
        <attribute>
          <name>Damage</name>
          <dataType>Damage</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <dimensions>
            <dimension>GridX</dimension>
            <dimension>GridY</dimension>
          </dimensions>
          <transportation>HLAreliable</transportation>
          <order>TimeStamp</order>
          <semantics>Whether it can still move.</semantics>
        </attribute>
      </objectClass>
      <objectClass>
        <name>Attachment</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>A service that rides on a platform.</semantics>
        <attribute>
          <name>Host</name>
          <dataType>HLAunicodeString</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>NoTransfer</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>TimeStamp</order>
          <semantics>The instance name of its platform.</semantics>
        </attribute>
        <objectClass>
          <name>Behavior</name>
          <sharing>PublishSubscribe</sharing>
          <semantics>What steers a platform.</semantics>
          <attribute>
            <name>Task</name>
            <dataType>Task</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>NoTransfer</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>TimeStamp</order>
            <semantics>What it is doing.</semantics>
          </attribute>
        </objectClass>
        <objectClass>
          <name>Sensor</name>
          <sharing>PublishSubscribe</sharing>
          <semantics>What a platform sees with.</semantics>
          <attribute>
            <name>Reach</name>
            <dataType>Meters</dataType>
            <updateType>Static</updateType>
            <updateCondition>NA</updateCondition>
            <ownership>NoTransfer</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>TimeStamp</order>
            <semantics>How far it sees.</semantics>
          </attribute>
          <attribute>
            <name>Contacts</name>
            <dataType>Count</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>NoTransfer</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>TimeStamp</order>
            <semantics>How many of other federates' platforms it sees.</semantics>
          </attribute>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>Networking</name>
        <sharing>Neither</sharing>
        <transportation>HLAreliable</transportation>
        <order>TimeStamp</order>
        <semantics>What travels over a modelled network.</semantics>
        <interactionClass>
          <name>Communication</name>
          <sharing>Neither</sharing>
          <transportation>HLAreliable</transportation>
          <order>TimeStamp</order>
          <semantics>A message between units.</semantics>
          <interactionClass>
            <name>Command</name>
            <sharing>Subscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>TimeStamp</order>
            <semantics>An order.</semantics>
            <parameter>
              <name>Recipient</name>
              <dataType>HLAunicodeString</dataType>
              <semantics>The instance name of the platform that is to obey.</semantics>
            </parameter>
            <interactionClass>
              <name>Move</name>
              <sharing>PublishSubscribe</sharing>
              <transportation>HLAreliable</transportation>
              <order>TimeStamp</order>
              <semantics>Drive to a place, and stop there.</semantics>
              <parameter>
                <name>Destination</name>
                <dataType>Position</dataType>
                <semantics>Where to.</semantics>
              </parameter>
              <parameter>
                <name>Speed</name>
                <dataType>MetersPerSecond</dataType>
                <semantics>How fast.</semantics>
              </parameter>
            </interactionClass>
            <interactionClass>
              <name>FollowVehicle</name>
              <sharing>PublishSubscribe</sharing>
              <transportation>HLAreliable</transportation>
              <order>TimeStamp</order>
              <semantics>Stay near another platform.</semantics>
              <parameter>
                <name>Leader</name>
                <dataType>HLAunicodeString</dataType>
                <semantics>The instance name of that platform.</semantics>
              </parameter>
              <parameter>
                <name>Distance</name>
                <dataType>Meters</dataType>
                <semantics>How near.</semantics>
              </parameter>
              <parameter>
                <name>Speed</name>
                <dataType>MetersPerSecond</dataType>
                <semantics>How fast at most.</semantics>
              </parameter>
            </interactionClass>
          </interactionClass>
        </interactionClass>
      </interactionClass>
      <interactionClass>
        <name>SimulationService</name>
        <sharing>Neither</sharing>
        <transportation>HLAreliable</transportation>
        <order>TimeStamp</order>
        <semantics>What one federate asks of another, or tells it.</semantics>
        <interactionClass>
          <name>RemoteCreate</name>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>TimeStamp</order>
          <semantics>Create a robot: a platform with a behaviour and a sensor.</semantics>
          <parameter>
            <name>Name</name>
            <dataType>HLAunicodeString</dataType>
            <semantics>The instance name of the platform.</semantics>
          </parameter>
          <parameter>
            <name>Position</name>
            <dataType>Position</dataType>
            <semantics>Where it starts.</semantics>
          </parameter>
        </interactionClass>
        <interactionClass>
          <name>FireEngagement</name>
          <sharing>Neither</sharing>
          <transportation>HLAreliable</transportation>
          <order>TimeStamp</order>
          <semantics>Fire and its effects.</semantics>
          <interactionClass>
            <name>DamageReport</name>
            <sharing>PublishSubscribe</sharing>
            <dimensions>
              <dimension>GridX</dimension>
              <dimension>GridY</dimension>
            </dimensions>
            <transportation>HLAreliable</transportation>
            <order>TimeStamp</order>
            <semantics>A platform has been hit.</semantics>
            <parameter>
              <name>Target</name>
              <dataType>HLAunicodeString</dataType>
              <semantics>The instance name of that platform.</semantics>
            </parameter>
            <parameter>
              <name>Damage</name>
              <dataType>Damage</dataType>
              <semantics>Its new state.</semantics>
            </parameter>
          </interactionClass>
        </interactionClass>
      </interactionClass>
    </interactionClass>
  </interactions>
  <dimensions>
    <dimension>
      <name>GridX</name>
      <dataType>Count</dataType>
      <upperBound>100</upperBound>
      <normalization>The easting in whole hundreds of meters.</normalization>
      <value>Excluded</value>
    </dimension>
    <dimension>
      <name>GridY</name>
      <dataType>Count</dataType>
      <upperBound>100</upperBound>
      <normalization>The northing in whole hundreds of meters.</normalization>
      <value>Excluded</value>
    </dimension>
  </dimensions>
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
        <name>Count</name>
        <representation>HLAinteger32BE</representation>
        <units>NA</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>A number of things.</semantics>
      </simpleData>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData>
        <name>Damage</name>
        <representation>HLAinteger32BE</representation>
        <semantics>The state of a platform.</semantics>
        <enumerator>
          <name>Intact</name>
          <value>0</value>
        </enumerator>
        <enumerator>
          <name>Immobilized</name>
          <value>1</value>
        </enumerator>
      </enumeratedData>
      <enumeratedData>
        <name>Task</name>
        <representation>HLAinteger32BE</representation>
        <semantics>What a behaviour is doing.</semantics>
        <enumerator>
          <name>Idle</name>
          <value>0</value>
        </enumerator>
        <enumerator>
          <name>Moving</name>
          <value>1</value>
        </enumerator>
        <enumerator>
          <name>Following</name>
          <value>2</value>
        </enumerator>
        <enumerator>
          <name>Disabled</name>
          <value>3</value>
        </enumerator>
      </enumeratedData>
    </enumeratedDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData>
        <name>Position</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>A place, from the south-west corner of the field.</semantics>
        <field>
          <name>X</name>
          <dataType>Meters</dataType>
          <semantics>Eastward.</semantics>
        </field>
        <field>
          <name>Y</name>
          <dataType>Meters</dataType>
          <semantics>Northward.</semantics>
        </field>
        <field>
          <name>Z</name>
          <dataType>Meters</dataType>
          <semantics>Upward.</semantics>
        </field>
      </fixedRecordData>
      <fixedRecordData>
        <name>Velocity</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>A speed with its direction.</semantics>
        <field>
          <name>X</name>
          <dataType>MetersPerSecond</dataType>
          <semantics>Eastward.</semantics>
        </field>
        <field>
          <name>Y</name>
          <dataType>MetersPerSecond</dataType>
          <semantics>Northward.</semantics>
        </field>
        <field>
          <name>Z</name>
          <dataType>MetersPerSecond</dataType>
          <semantics>Upward.</semantics>
        </field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
<!-- Packing version 2 -->
<!-- Generated by Fomsmith for the package org.fomsmith.examples.jvb. Do not edit. -->
