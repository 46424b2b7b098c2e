package org.fomsmith.rti.ieee1516e.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hla.rti1516e.OrderType;
import hla.rti1516e.TimeQueryReturn;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.fomsmith.rti.hla.internal.connect.Binding;
import org.fomsmith.rti.ieee1516e.internal.RecordingRti.Count;
import org.fomsmith.rti.ieee1516e.internal.RecordingRti.Handle;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Peer;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.model.Dimension;
import org.fomsmith.runtime.rti.RtiException;
import org.junit.jupiter.api.Test;

/** What the binding asks of an RTI that has integer time, GALT and regions, none of which Portico has. */
class StandardTimeAndRegionsTest {
    private static final byte[] NO_TAG = {};
    private static final Dimension X = Dimension.of("X", 100);
    private static final BitSet BOTH = BitSet.valueOf(new long[] {0b11});

    private final RecordingRti rti = new RecordingRti();
    private final Binding binding = Ieee1516eApi.connect(rti, new Connector.Connection("", Duration.ofMillis(50)));
    private final Queue<Callback> callbacks = new ArrayDeque<>();

    private void join(long timeUnit) {
        binding.join(new Membership("Exercise", "a", "a", List.of(), timeUnit), true);
        binding.resolveObjectClass(0, "Tank", List.of("Position", "Marking"));
        binding.resolveInteractionClass(0, "Fire", List.of());
    }

    private List<String> takeCalls() {
        List<String> calls = List.copyOf(rti.calls);
        rti.calls.clear();
        return calls;
    }

    @Test
    void integerTimeIsEnabledRequestedAndStampedInItsUnit() {
        join(1000);
        assertThat(takeCalls()).contains("createFederationExecution Exercise 0 module(s) HLAinteger64Time");
        rti.lateCallbacks.add(() -> rti.federate.timeConstrainedEnabled(new Count(0)));
        rti.lateCallbacks.add(() -> rti.federate.timeRegulationEnabled(new Count(7)));
        rti.answers.put("queryGALT", new TimeQueryReturn(true, new Count(9)));

        assertThat(binding.time().enable(new TimePort.Role(true, 2000, 1000, false)))
                .isEqualTo(7000);
        assertThat(binding.time().galt()).isEqualTo(9000);
        binding.time().request(10_000);
        binding.send(0, new MemberValues(0), NO_TAG, 12_000, null);
        rti.federate.receiveInteraction(
                new Handle("Fire"),
                new RecordingRti.ParameterValues(),
                NO_TAG,
                OrderType.TIMESTAMP,
                null,
                new Count(8),
                OrderType.TIMESTAMP,
                null);
        rti.federate.timeAdvanceGrant(new Count(10));
        binding.poll(callbacks);

        assertThat(takeCalls())
                .containsExactly(
                        "enableAsynchronousDelivery",
                        "enableTimeConstrained",
                        "enableTimeRegulation 2",
                        "timeAdvanceRequest 10",
                        "sendInteraction Fire {} 12");
        assertThat(((Callback.Received) callbacks.remove()).envelope().time()).isEqualTo(8000);
        assertThat(callbacks).containsExactly(new Callback.Granted(10_000));
    }

    @Test
    void integerTimeWithoutAUnitAndAnEnablingThatIsNeverAnsweredSaySo() {
        join(0);
        assertThatThrownBy(() -> binding.time().enable(new TimePort.Role(true, 1, 1000, false)))
                .hasMessageContaining("withIntegerTime(unit)");
        join(1);
        assertThatThrownBy(() -> binding.time().enable(new TimePort.Role(true, 1, 1000, false)))
                .hasMessageEndingWith("for the RTI to constrain this federate");
    }

    @Test
    void aRegionIsCommittedAndUsedOnlyForTheAttributesThatHaveItsDimensions() {
        join(0);
        binding.subscribeObjectClass(0, BOTH, List.of());
        binding.publishObjectClass(0, BOTH);
        takeCalls();
        RtiRegion region = binding.createRegion(List.of(X.range(1, 5)));
        binding.subscribeObjectClass(0, BOTH, List.of(region));
        binding.subscribeInteractionClass(0, true, List.of(region));
        binding.register(0, null, region);
        binding.send(0, new MemberValues(0), NO_TAG, TimePort.NONE, region);
        binding.subscribeObjectClass(0, null, List.of());
        binding.subscribeInteractionClass(0, false, List.of());
        region.delete();

        assertThat(takeCalls())
                .containsExactly(
                        "createRegion [X]",
                        "setRangeBounds handle X 1..5",
                        "commitRegionModifications [handle]",
                        "enableAttributeScopeAdvisorySwitch",
                        "subscribeObjectClassAttributesWithRegions Tank [Position] in [handle]",
                        "unsubscribeObjectClassAttributes Tank [Position, HLAprivilegeToDeleteObject]",
                        "subscribeObjectClassAttributes Tank [Marking]",
                        "subscribeInteractionClassWithRegions Fire [handle]",
                        "registerObjectInstanceWithRegions Tank [Position] in [handle]",
                        "sendInteractionWithRegions Fire {} [handle]",
                        "unsubscribeObjectClass Tank",
                        "unsubscribeObjectClassAttributesWithRegions Tank [Position] in [handle]",
                        "unsubscribeInteractionClassWithRegions Fire [handle]",
                        "deleteRegion handle");
    }

    @Test
    void anObjectThatGoesOutOfScopeIsRemovedAndForgotten() {
        join(0);
        binding.subscribeObjectClass(0, BOTH, List.of(binding.createRegion(List.of(X.range(1, 5)))));
        RecordingRti.Attributes position = new RecordingRti.Attributes();
        position.add(new Handle("Position"));
        rti.federate.discoverObjectInstance(new Handle("T-1"), new Handle("Tank"), "T-1");
        rti.federate.attributesInScope(new Handle("T-1"), position);
        rti.federate.attributesOutOfScope(new Handle("T-1"), position);
        binding.poll(callbacks);

        assertThat(callbacks)
                .hasExactlyElementsOfTypes(Callback.Discovered.class, Callback.Notice.class, Callback.Removed.class);
        assertThat(callbacks)
                .filteredOn(Callback.Notice.class::isInstance)
                .extracting("kind")
                .containsExactly(Callback.Notice.Kind.IN_SCOPE);
        assertThat(takeCalls()).endsWith("localDeleteObjectInstance T-1");
    }

    @Test
    void peersAndTheirBoundsComeFromTheManagementObjects() {
        join(1000);
        binding.time().enable(new TimePort.Role(false, TimePort.NONE, 1000, false));
        assertThat(binding.peers().list()).isEmpty();
        rti.federate.discoverObjectInstance(
                new Handle("1"), new Handle("HLAobjectRoot.HLAmanager.HLAfederate"), "HLAfederate1");
        RecordingRti.AttributeValues values = new RecordingRti.AttributeValues();
        Map.of(
                        "HLAfederateName",
                        "000000010062",
                        "HLAtimeRegulating",
                        "00000001",
                        "HLAlogicalTime",
                        "000000080000000000000005",
                        "HLAlookahead",
                        "0000000000000002")
                .forEach((name, hex) ->
                        values.put(new Handle(name), HexFormat.of().parseHex(hex)));
        rti.federate.reflectAttributeValues(new Handle("1"), values, NO_TAG, OrderType.RECEIVE, null, null);

        assertThat(binding.peers().list()).containsExactly(new Peer("b", 7000));
    }

    @Test
    void aLostConnectionFailsEveryCallWithItsCause() {
        join(0);
        rti.lateCallbacks.add(() -> rti.federate.connectionLost("The CRC has stopped"));
        binding.await(Duration.ZERO);

        assertThatThrownBy(() -> binding.poll(callbacks))
                .isInstanceOfSatisfying(
                        RtiException.class, e -> assertThat(e.reason()).isEqualTo(RtiException.Reason.CONNECTION_LOST))
                .hasMessageEndingWith("The CRC has stopped");
    }
}
