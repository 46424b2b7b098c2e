<!--
  Keeps Portico on this machine: TCP on 127.0.0.1, ports 7800 to 7805, in place of its default UDP multicast.
  Portico looks for this file by name, so put the folder above "etc" before portico.jar on the class path.
-->
<config xmlns="urn:org:jgroups">
  <!-- Transport: small messages go out at once. -->
  <TCP bind_addr="127.0.0.1"
       bind_port="7800"
       port_range="5"
       loopback="true"
       enable_diagnostics="false"
       enable_bundling="false"
       max_bundle_timeout="5"
       tcp_nodelay="true"
       thread_pool.queue_enabled="true"
       thread_pool.queue_max_size="10000"
       thread_pool.rejection_policy="Run"/>

  <!-- Discovery: ask each of the six ports. -->
  <TCPPING initial_hosts="127.0.0.1[7800]"
           port_range="5"
           num_initial_members="6"
           break_on_coord_rsp="true"
           timeout="1000"/>

  <!-- A process that is silent for about four seconds counts as dead. -->
  <FD_ALL timeout="3000" interval="500"/>
  <VERIFY_SUSPECT timeout="500"/>

  <!-- Reliable, ordered delivery. -->
  <pbcast.NAKACK2 discard_delivered_msgs="true" use_mcast_xmit="false"/>
  <UNICAST2/>
  <RSVP ack_on_delivery="true"/>
  <pbcast.STABLE max_bytes="4M"/>

  <!-- Membership, flow control and fragmentation. -->
  <pbcast.GMS join_timeout="3000" print_local_addr="false"/>
  <MFC max_credits="2M"/>
  <FRAG2 frag_size="60K"/>
</config>
