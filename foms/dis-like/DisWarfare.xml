<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>DIS-like warfare</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>Firing and its effects.</description>
  </modelIdentification>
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
          <dataType>EntityId</dataType>
          <semantics>Who fired.</semantics>
        </parameter>
        <parameter>
          <name>Target</name>
          <dataType>EntityId</dataType>
          <semantics>Who was aimed at, if anyone.</semantics>
        </parameter>
        <parameter>
          <name>Munition</name>
          <dataType>EntityType</dataType>
          <semantics>What was fired.</semantics>
        </parameter>
        <parameter>
          <name>Location</name>
          <dataType>Location</dataType>
          <semantics>Where it left the weapon.</semantics>
        </parameter>
        <parameter>
          <name>Velocity</name>
          <dataType>Velocity</dataType>
          <semantics>How fast it left the weapon.</semantics>
        </parameter>
        <parameter>
          <name>Quantity</name>
          <dataType>Unsigned16</dataType>
          <semantics>The rounds in the burst.</semantics>
        </parameter>
        <parameter>
          <name>AttackerName</name>
          <dataType>HLAASCIIstring</dataType>
          <semantics>The instance name of the attacker.</semantics>
        </parameter>
        <parameter>
          <name>TargetName</name>
          <dataType>HLAASCIIstring</dataType>
          <semantics>The instance name of the target.</semantics>
        </parameter>
      </interactionClass>
      <interactionClass>
        <name>Detonation</name>
        <sharing>PublishSubscribe</sharing>
        <transportation>HLAreliable</transportation>
        <order>Receive</order>
        <semantics>A munition has exploded or come down.</semantics>
        <parameter>
          <name>Attacker</name>
          <dataType>EntityId</dataType>
          <semantics>Who fired it.</semantics>
        </parameter>
        <parameter>
          <name>Munition</name>
          <dataType>EntityType</dataType>
          <semantics>What it was.</semantics>
        </parameter>
        <parameter>
          <name>Location</name>
          <dataType>Location</dataType>
          <semantics>Where it happened.</semantics>
        </parameter>
        <parameter>
          <name>Result</name>
          <dataType>DetonationResult</dataType>
          <semantics>What it did.</semantics>
        </parameter>
        <interactionClass>
          <name>EntityHit</name>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>A detonation at an entity.</semantics>
          <parameter>
            <name>Target</name>
            <dataType>EntityId</dataType>
            <semantics>Who was hit.</semantics>
          </parameter>
        </interactionClass>
      </interactionClass>
    </interactionClass>
  </interactions>
</objectModel>
