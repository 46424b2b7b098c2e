<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>DIS-like base</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>Data types, tags and switches of the DIS-like FOM.</description>
  </modelIdentification>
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
        <name>Octet</name>
        <representation>HLAoctet</representation>
        <units>NA</units>
        <resolution>NA</resolution>
        <accuracy>NA</accuracy>
        <semantics>A number from 0 to 255.</semantics>
      </simpleData>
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
      <enumeratedData>
        <name>Damage</name>
        <representation>HLAoctet</representation>
        <semantics>How badly an entity is damaged.</semantics>
        <enumerator>
          <name>None</name>
          <value>0</value>
        </enumerator>
        <enumerator>
          <name>Slight</name>
          <value>1</value>
        </enumerator>
        <enumerator>
          <name>Moderate</name>
          <value>2</value>
        </enumerator>
        <enumerator>
          <name>Destroyed</name>
          <value>3</value>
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
      <enumeratedData>
        <name>PartKind</name>
        <representation>HLAoctet</representation>
        <semantics>Whether a part moves or is carried.</semantics>
        <enumerator>
          <name>Articulated</name>
          <value>0</value>
        </enumerator>
        <enumerator>
          <name>Attached</name>
          <value>1</value>
        </enumerator>
      </enumeratedData>
      <enumeratedData>
        <name>DetonationResult</name>
        <representation>HLAoctet</representation>
        <semantics>What a munition did.</semantics>
        <enumerator>
          <name>Other</name>
          <value>0</value>
        </enumerator>
        <enumerator>
          <name>EntityImpact</name>
          <value>1</value>
        </enumerator>
        <enumerator>
          <name>GroundImpact</name>
          <value>3</value>
        </enumerator>
        <enumerator>
          <name>Dud</name>
          <value>6</value>
        </enumerator>
      </enumeratedData>
    </enumeratedDataTypes>
    <arrayDataTypes>
      <arrayData>
        <name>Marking</name>
        <dataType>HLAASCIIchar</dataType>
        <cardinality>11</cardinality>
        <encoding>HLAfixedArray</encoding>
        <semantics>The name painted on an entity.</semantics>
      </arrayData>
      <arrayData>
        <name>Parts</name>
        <dataType>Part</dataType>
        <cardinality>Dynamic</cardinality>
        <encoding>HLAvariableArray</encoding>
        <semantics>The parts of an entity.</semantics>
      </arrayData>
      <arrayData>
        <name>RPRUserDefinedTag</name>
        <dataType>HLAASCIIchar</dataType>
        <cardinality>[8..2147483647]</cardinality>
        <encoding>RPRnullTerminatedArray</encoding>
        <semantics>A tag that starts with a timestamp, as in the RPR FOM.</semantics>
      </arrayData>
    </arrayDataTypes>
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
        <name>EntityType</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>What an entity or munition is, from the general to the specific.</semantics>
        <field>
          <name>Kind</name>
          <dataType>Octet</dataType>
          <semantics>Platform, munition, life form and so on.</semantics>
        </field>
        <field>
          <name>Domain</name>
          <dataType>Octet</dataType>
          <semantics>Land, air, surface and so on.</semantics>
        </field>
        <field>
          <name>Country</name>
          <dataType>Unsigned16</dataType>
          <semantics>Where it was designed.</semantics>
        </field>
        <field>
          <name>Category</name>
          <dataType>Octet</dataType>
          <semantics>Its main category.</semantics>
        </field>
        <field>
          <name>Subcategory</name>
          <dataType>Octet</dataType>
          <semantics>Its family.</semantics>
        </field>
        <field>
          <name>Specific</name>
          <dataType>Octet</dataType>
          <semantics>Its model.</semantics>
        </field>
        <field>
          <name>Extra</name>
          <dataType>Octet</dataType>
          <semantics>Its variant.</semantics>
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
        <name>Articulation</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>The state of a part that moves.</semantics>
        <field>
          <name>Station</name>
          <dataType>Unsigned16</dataType>
          <semantics>Which part it is.</semantics>
        </field>
        <field>
          <name>Angle</name>
          <dataType>Radians</dataType>
          <semantics>How far it has turned.</semantics>
        </field>
      </fixedRecordData>
      <fixedRecordData>
        <name>Attachment</name>
        <encoding>HLAfixedRecord</encoding>
        <semantics>A store that is carried.</semantics>
        <field>
          <name>Station</name>
          <dataType>Unsigned16</dataType>
          <semantics>Where it hangs.</semantics>
        </field>
        <field>
          <name>Store</name>
          <dataType>EntityType</dataType>
          <semantics>What it is.</semantics>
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
    <variantRecordDataTypes>
      <variantRecordData>
        <name>Part</name>
        <discriminant>Kind</discriminant>
        <dataType>PartKind</dataType>
        <alternative>
          <enumerator>Articulated</enumerator>
          <name>Articulated</name>
          <dataType>Articulation</dataType>
          <semantics>A part that moves, such as a hatch.</semantics>
        </alternative>
        <alternative>
          <enumerator>Attached</enumerator>
          <name>Attached</name>
          <dataType>Attachment</dataType>
          <semantics>A part that is carried, such as a missile.</semantics>
        </alternative>
        <encoding>HLAvariantRecord</encoding>
        <semantics>A part of an entity.</semantics>
      </variantRecordData>
    </variantRecordDataTypes>
  </dataTypes>
</objectModel>
<!-- Packing version 2 -->
<!-- Generated by Fomsmith for the package org.fomsmith.examples.dis. Do not edit. -->
