<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>DIS-like entities</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>Things on the battlefield.</description>
  </modelIdentification>
  <objects>
    <objectClass>
      <name>HLAobjectRoot</name>
      <objectClass>
        <name>Entity</name>
        <sharing>PublishSubscribe</sharing>
        <semantics>A vehicle, aircraft, person or other thing on the battlefield.</semantics>
        <attribute>
          <name>EntityId</name>
          <dataType>EntityId</dataType>
          <updateType>Static</updateType>
          <updateCondition>NA</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Identifies it in fire and detonation.</semantics>
        </attribute>
        <attribute>
          <name>EntityType</name>
          <dataType>EntityType</dataType>
          <updateType>Static</updateType>
          <updateCondition>NA</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>What it is.</semantics>
        </attribute>
        <attribute>
          <name>Marking</name>
          <dataType>Marking</dataType>
          <updateType>Static</updateType>
          <updateCondition>NA</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Its call sign.</semantics>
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
        <attribute>
          <name>Kinematics</name>
          <dataType>Kinematics</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAbestEffort</transportation>
          <order>Receive</order>
          <semantics>Its position and motion.</semantics>
        </attribute>
        <attribute>
          <name>Damage</name>
          <dataType>Damage</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>How badly it is damaged.</semantics>
        </attribute>
        <attribute>
          <name>Parts</name>
          <dataType>Parts</dataType>
          <updateType>Conditional</updateType>
          <updateCondition>On change</updateCondition>
          <ownership>DivestAcquire</ownership>
          <sharing>PublishSubscribe</sharing>
          <transportation>HLAreliable</transportation>
          <order>Receive</order>
          <semantics>Its articulated and attached parts.</semantics>
        </attribute>
        <objectClass>
          <name>Tank</name>
          <sharing>PublishSubscribe</sharing>
          <semantics>An armoured vehicle with a gun in a turret.</semantics>
          <attribute>
            <name>TurretAzimuth</name>
            <dataType>Radians</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>DivestAcquire</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAbestEffort</transportation>
            <order>Receive</order>
            <semantics>The turret's angle to the right of the hull's nose.</semantics>
          </attribute>
          <attribute>
            <name>GunElevation</name>
            <dataType>Radians</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>DivestAcquire</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAbestEffort</transportation>
            <order>Receive</order>
            <semantics>The gun's angle above the hull.</semantics>
          </attribute>
          <attribute>
            <name>Rounds</name>
            <dataType>Unsigned16</dataType>
            <updateType>Conditional</updateType>
            <updateCondition>On change</updateCondition>
            <ownership>DivestAcquire</ownership>
            <sharing>PublishSubscribe</sharing>
            <transportation>HLAreliable</transportation>
            <order>Receive</order>
            <semantics>The rounds that it has left.</semantics>
          </attribute>
        </objectClass>
      </objectClass>
    </objectClass>
  </objects>
</objectModel>
<!-- Packing version 2 -->
<!-- Generated by Fomsmith for the package org.fomsmith.examples.dis. Do not edit. -->
