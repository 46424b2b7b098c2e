<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>DIS-like fields</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>A DIS-like FOM with one attribute or parameter for each field.</description>
  </modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>Body</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>A thing that moves.</semantics>
        <attribute>
          <name>X</name>
          <dataType>Meters</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its position along x.</semantics>
        </attribute>
        <attribute>
          <name>Y</name>
          <dataType>Meters</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its position along y.</semantics>
        </attribute>
        <attribute>
          <name>Z</name>
          <dataType>Meters</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its position along z.</semantics>
        </attribute>
        <attribute>
          <name>VX</name>
          <dataType>MetersPerSecond</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its velocity along x.</semantics>
        </attribute>
        <attribute>
          <name>VY</name>
          <dataType>MetersPerSecond</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its velocity along y.</semantics>
        </attribute>
        <attribute>
          <name>VZ</name>
          <dataType>MetersPerSecond</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its velocity along z.</semantics>
        </attribute>
        <attribute>
          <name>AX</name>
          <dataType>MetersPerSecondSquared</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its acceleration along x.</semantics>
        </attribute>
        <attribute>
          <name>AY</name>
          <dataType>MetersPerSecondSquared</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its acceleration along y.</semantics>
        </attribute>
        <attribute>
          <name>AZ</name>
          <dataType>MetersPerSecondSquared</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its acceleration along z.</semantics>
        </attribute>
        <attribute>
          <name>WX</name>
          <dataType>RadiansPerSecond</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its rate of turn about its x axis.</semantics>
        </attribute>
        <attribute>
          <name>WY</name>
          <dataType>RadiansPerSecond</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its rate of turn about its y axis.</semantics>
        </attribute>
        <attribute>
          <name>WZ</name>
          <dataType>RadiansPerSecond</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its rate of turn about its z axis.</semantics>
        </attribute>
        <attribute>
          <name>Psi</name>
          <dataType>Degrees</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its Euler angle psi.</semantics>
        </attribute>
        <attribute>
          <name>Theta</name>
          <dataType>Degrees</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its Euler angle theta.</semantics>
        </attribute>
        <attribute>
          <name>Phi</name>
          <dataType>Degrees</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its Euler angle phi.</semantics>
        </attribute>
        <objectClass>
          <name>Vehicle</name>
          <sharing>PublishSubscribe</sharing>
          <semantics>A body that takes part in the battle.</semantics>
          <attribute>
            <name>Site</name>
            <dataType>Unsigned16</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>DivestAcquire</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>Receive</order>
            <semantics>Where it is simulated.</semantics>
          </attribute>
          <attribute>
            <name>Application</name>
            <dataType>Unsigned16</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>DivestAcquire</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>Receive</order>
            <semantics>Which program simulates it.</semantics>
          </attribute>
          <attribute>
            <name>Number</name>
            <dataType>Unsigned16</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>DivestAcquire</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>Receive</order>
            <semantics>Its number within that program.</semantics>
          </attribute>
          <attribute>
            <name>Force</name>
            <dataType>Force</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>DivestAcquire</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>Receive</order>
            <semantics>Its side.</semantics>
          </attribute>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>Shot</name>
        <sharing>PublishSubscribe</sharing>
        <transportation>HLAreliable</transportation>
        <order>Receive</order>
        <semantics>A weapon has been fired.</semantics>
        <parameter>
          <name>From</name>
          <dataType>HLAASCIIstring</dataType>
          <semantics>The instance name of the attacker.</semantics>
        </parameter>
        <parameter>
          <name>To</name>
          <dataType>HLAASCIIstring</dataType>
          <semantics>The instance name of the target.</semantics>
        </parameter>
        <parameter>
          <name>X</name>
          <dataType>Kilometers</dataType>
          <semantics>Where it left the weapon, along x.</semantics>
        </parameter>
        <parameter>
          <name>Y</name>
          <dataType>Kilometers</dataType>
          <semantics>Where it left the weapon, along y.</semantics>
        </parameter>
        <parameter>
          <name>Z</name>
          <dataType>Kilometers</dataType>
          <semantics>Where it left the weapon, along z.</semantics>
        </parameter>
      </interactionClass>
    </interactionClass>
  </interactions>
  <tags>
    <updateReflectTag>
      <dataType>RPRUserDefinedTag</dataType>
      <semantics>The time of sending, as a DIS timestamp in eight hexadecimal digits.</semantics>
    </updateReflectTag>
    <sendReceiveTag>
      <dataType>RPRUserDefinedTag</dataType>
      <semantics>The time of sending, as a DIS timestamp in eight hexadecimal digits.</semantics>
    </sendReceiveTag>
  </tags>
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
    <basicDataRepresentations>
      <basicData>
        <name>UnsignedInteger16BE</name>
        <size>16</size>
        <interpretation>Integer in the range [0, 2^16 - 1]</interpretation>
        <endian>Big</endian>
        <encoding>16-bit unsigned integer.</encoding>
      </basicData>
    </basicDataRepresentations>
    <simpleDataTypes>
      <simpleData>
        <name>Unsigned16</name>
        <representation>UnsignedInteger16BE</representation>
        <units>NA</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>A number from 0 to 65535.</semantics>
      </simpleData>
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
        <representation>HLAfloat32BE</representation>
        <units>meters per second</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>A speed.</semantics>
      </simpleData>
      <simpleData>
        <name>MetersPerSecondSquared</name>
        <representation>HLAfloat32BE</representation>
        <units>meters per second squared</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>An acceleration.</semantics>
      </simpleData>
      <simpleData>
        <name>RadiansPerSecond</name>
        <representation>HLAfloat32BE</representation>
        <units>radians per second</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>A rate of turn.</semantics>
      </simpleData>
      <simpleData>
        <name>Degrees</name>
        <representation>HLAfloat32BE</representation>
        <units>degrees</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>An angle.</semantics>
      </simpleData>
      <simpleData>
        <name>Kilometers</name>
        <representation>HLAfloat64BE</representation>
        <units>kilometers</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>A distance.</semantics>
      </simpleData>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData>
        <name>Force</name>
        <representation>HLAoctet</representation>
        <semantics>The side that an entity is on.</semantics>
        <enumerator>
          <name>Other</name>
          <value>0</value>
        </enumerator>
        <enumerator>
          <name>Friendly</name>
          <value>1</value>
        </enumerator>
        <enumerator>
          <name>Opposing</name>
          <value>2</value>
        </enumerator>
        <enumerator>
          <name>Neutral</name>
          <value>3</value>
        </enumerator>
      </enumeratedData>
    </enumeratedDataTypes>
  </dataTypes>
</objectModel>
