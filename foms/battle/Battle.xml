<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>Battle</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>The native classes of a federate that runs on several FOMs.</description>
  </modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>Entity</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>A thing on the battlefield.</semantics>
        <attribute>
          <name>Id</name>
          <dataType>EntityId</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Its identifier.</semantics>
        </attribute>
        <attribute>
          <name>Side</name>
          <dataType>Side</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Whose it is.</semantics>
        </attribute>
        <attribute>
          <name>Kinematics</name>
          <dataType>Kinematics</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Its position and motion.</semantics>
        </attribute>
      </objectClass>
    </objectClass>
  </objects>
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>Fire</name>
        <sharing>PublishSubscribe</sharing>
        <transportation>HLAreliable</transportation>
        <order>Receive</order>
        <semantics>A weapon has been fired.</semantics>
        <parameter>
          <name>Attacker</name>
          <dataType>HLAASCIIstring</dataType>
          <semantics>The instance name of the attacker.</semantics>
        </parameter>
        <parameter>
          <name>Target</name>
          <dataType>HLAASCIIstring</dataType>
          <semantics>The instance name of the target.</semantics>
        </parameter>
        <parameter>
          <name>Location</name>
          <dataType>Location</dataType>
          <semantics>Where it left the weapon.</semantics>
        </parameter>
      </interactionClass>
    </interactionClass>
  </interactions>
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
        <name>Radians</name>
        <representation>HLAfloat32BE</representation>
        <units>radians</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>An angle.</semantics>
      </simpleData>
      <simpleData>
        <name>RadiansPerSecond</name>
        <representation>HLAfloat32BE</representation>
        <units>radians per second</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>A rate of turn.</semantics>
      </simpleData>
    </simpleDataTypes>
    <enumeratedDataTypes>
      <enumeratedData>
        <name>Side</name>
        <representation>HLAoctet</representation>
        <semantics>Whose an entity is.</semantics>
        <enumerator>
          <name>Blue</name>
          <value>0</value>
        </enumerator>
        <enumerator>
          <name>Red</name>
          <value>1</value>
        </enumerator>
        <enumerator>
          <name>Neutral</name>
          <value>2</value>
        </enumerator>
      </enumeratedData>
      <enumeratedData>
        <name>DeadReckoningAlgorithm</name>
        <representation>HLAoctet</representation>
        <semantics>How receivers extrapolate motion, numbered as in DIS.</semantics>
        <enumerator>
          <name>Other</name>
          <value>0</value>
        </enumerator>
        <enumerator>
          <name>Static</name>
          <value>1</value>
        </enumerator>
        <enumerator>
          <name>FPW</name>
          <value>2</value>
        </enumerator>
        <enumerator>
          <name>RPW</name>
          <value>3</value>
        </enumerator>
        <enumerator>
          <name>RVW</name>
          <value>4</value>
        </enumerator>
        <enumerator>
          <name>FVW</name>
          <value>5</value>
        </enumerator>
        <enumerator>
          <name>FPB</name>
          <value>6</value>
        </enumerator>
        <enumerator>
          <name>RPB</name>
          <value>7</value>
        </enumerator>
        <enumerator>
          <name>RVB</name>
          <value>8</value>
        </enumerator>
        <enumerator>
          <name>FVB</name>
          <value>9</value>
        </enumerator>
      </enumeratedData>
    </enumeratedDataTypes>
    <fixedRecordDataTypes>
      <fixedRecordData>
        <name>EntityId</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>Identifies an entity within an exercise.</semantics>
        <field>
          <name>Site</name>
          <dataType>Unsigned16</dataType>
          <semantics>Where it is simulated.</semantics>
        </field>
        <field>
          <name>Application</name>
          <dataType>Unsigned16</dataType>
          <semantics>Which program at that site simulates it.</semantics>
        </field>
        <field>
          <name>Entity</name>
          <dataType>Unsigned16</dataType>
          <semantics>Its number within that program.</semantics>
        </field>
      </fixedRecordData>
      <fixedRecordData>
        <name>Location</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>A point in the world frame.</semantics>
        <field>
          <name>X</name>
          <dataType>Meters</dataType>
          <semantics>Along the x axis.</semantics>
        </field>
        <field>
          <name>Y</name>
          <dataType>Meters</dataType>
          <semantics>Along the y axis.</semantics>
        </field>
        <field>
          <name>Z</name>
          <dataType>Meters</dataType>
          <semantics>Along the z axis.</semantics>
        </field>
      </fixedRecordData>
      <fixedRecordData>
        <name>Velocity</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>A velocity.</semantics>
        <field>
          <name>X</name>
          <dataType>MetersPerSecond</dataType>
          <semantics>Along the x axis.</semantics>
        </field>
        <field>
          <name>Y</name>
          <dataType>MetersPerSecond</dataType>
          <semantics>Along the y axis.</semantics>
        </field>
        <field>
          <name>Z</name>
          <dataType>MetersPerSecond</dataType>
          <semantics>Along the z axis.</semantics>
        </field>
      </fixedRecordData>
      <fixedRecordData>
        <name>Acceleration</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>An acceleration.</semantics>
        <field>
          <name>X</name>
          <dataType>MetersPerSecondSquared</dataType>
          <semantics>Along the x axis.</semantics>
        </field>
        <field>
          <name>Y</name>
          <dataType>MetersPerSecondSquared</dataType>
          <semantics>Along the y axis.</semantics>
        </field>
        <field>
          <name>Z</name>
          <dataType>MetersPerSecondSquared</dataType>
          <semantics>Along the z axis.</semantics>
        </field>
      </fixedRecordData>
      <fixedRecordData>
        <name>Orientation</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>The turn from world axes to body axes.</semantics>
        <field>
          <name>Psi</name>
          <dataType>Radians</dataType>
          <semantics>About z.</semantics>
        </field>
        <field>
          <name>Theta</name>
          <dataType>Radians</dataType>
          <semantics>Then about the new y.</semantics>
        </field>
        <field>
          <name>Phi</name>
          <dataType>Radians</dataType>
          <semantics>Then about the new x.</semantics>
        </field>
      </fixedRecordData>
      <fixedRecordData>
        <name>AngularVelocity</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>A rate of turn about the body axes.</semantics>
        <field>
          <name>X</name>
          <dataType>RadiansPerSecond</dataType>
          <semantics>Along the x axis.</semantics>
        </field>
        <field>
          <name>Y</name>
          <dataType>RadiansPerSecond</dataType>
          <semantics>Along the y axis.</semantics>
        </field>
        <field>
          <name>Z</name>
          <dataType>RadiansPerSecond</dataType>
          <semantics>Along the z axis.</semantics>
        </field>
      </fixedRecordData>
      <fixedRecordData>
        <name>Kinematics</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>Where an entity is and how it moves. These change together, so they are sent together.</semantics>
        <field>
          <name>Location</name>
          <dataType>Location</dataType>
          <semantics>Its centre.</semantics>
        </field>
        <field>
          <name>Velocity</name>
          <dataType>Velocity</dataType>
          <semantics>In world axes, or in body axes for the algorithms that end in B.</semantics>
        </field>
        <field>
          <name>Acceleration</name>
          <dataType>Acceleration</dataType>
          <semantics>In the same axes as the velocity.</semantics>
        </field>
        <field>
          <name>Orientation</name>
          <dataType>Orientation</dataType>
          <semantics>Its attitude.</semantics>
        </field>
        <field>
          <name>AngularVelocity</name>
          <dataType>AngularVelocity</dataType>
          <semantics>Its rate of turn.</semantics>
        </field>
        <field>
          <name>Algorithm</name>
          <dataType>DeadReckoningAlgorithm</dataType>
          <semantics>How to extrapolate the rest.</semantics>
        </field>
        <field>
          <name>Frozen</name>
          <dataType>HLAboolean</dataType>
          <semantics>Whether it stands still whatever its velocity.</semantics>
        </field>
      </fixedRecordData>
    </fixedRecordDataTypes>
  </dataTypes>
</objectModel>
