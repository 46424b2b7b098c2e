<?xml version="1.0" encoding="UTF-8"?>
<objectModel xmlns="http://standards.ieee.org/IEEE1516-2010">
  <modelIdentification>
    <name>Queues</name>
    <type>FOM</type>
    <version>1.0</version>
    <description>Jobs that pass from one station of a queueing network to the next.</description>
  </modelIdentification>
  <interactions>
    <interactionClass>
      <name>HLAinteractionRoot</name>
      <interactionClass>
        <name>Arrival</name>
        <sharing>PublishSubscribe</sharing>
        <transportation>HLAreliable</transportation>
        <order>TimeStamp</order>
        <semantics>A job reaches a station.</semantics>
        <parameter>
          <name>Station</name>
          <dataType>HLAinteger32BE</dataType>
          <semantics>The station's number.</semantics>
        </parameter>
        <parameter>
          <name>Job</name>
          <dataType>HLAinteger32BE</dataType>
          <semantics>The job's number.</semantics>
        </parameter>
      </interactionClass>
    </interactionClass>
  </interactions>
</objectModel>
