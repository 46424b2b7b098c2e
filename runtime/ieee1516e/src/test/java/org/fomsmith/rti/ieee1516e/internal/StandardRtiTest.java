package org.fomsmith.rti.ieee1516e.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hla.rti1516e.FederateAmbassador;
import hla.rti1516e.exceptions.FederationExecutionAlreadyExists;
import hla.rti1516e.exceptions.FederationExecutionDoesNotExist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.fomsmith.rti.hla.internal.connect.Binding;
import org.fomsmith.rti.ieee1516e.internal.RecordingRti.Handle;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.TimePort;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the binding asks of an RTI that is not Portico. */
class StandardRtiTest {
    private static final byte[] NO_TAG = {};

    private final RecordingRti rti = new RecordingRti();
    private final Binding binding =
            Ieee1516eApi.connect(rti, new Connector.Connection("crcAddress=localhost", Duration.ofMillis(50)));

    @TempDir
    Path folder;

    private static BitSet attributes(int mask) {
        return BitSet.valueOf(new long[] {mask});
    }

    private void resolveTank() {
        binding.resolveObjectClass(0, "Tank", List.of("Fuel", "Rounds"));
        rti.calls.clear();
    }

    private Membership membership() throws IOException {
        return new Membership(
                "Exercise",
                "viewer-1",
                "viewer",
                List.of(Files.writeString(folder.resolve("a.xml"), "<objectModel/>")
                        .toUri()
                        .toURL()),
                0);
    }

    @Test
    void theSettingsTheTypeAndTheModulesReachARunningFederation() throws IOException {
        rti.failures.put("createFederationExecution", new FederationExecutionAlreadyExists(""));

        assertThat(binding.join(membership(), true)).isFalse();

        assertThat(rti.calls)
                .containsExactly(
                        "connect HLA_EVOKED crcAddress=localhost",
                        "joinFederationExecution viewer-1 viewer Exercise 1 module(s)");
    }

    @Test
    void aFederationThatIsDestroyedJustBeforeTheJoinIsCreatedAgain() throws IOException {
        rti.failures.put("createFederationExecution", new FederationExecutionAlreadyExists(""));
        rti.failures.put("joinFederationExecution", new FederationExecutionDoesNotExist(""));

        assertThat(binding.join(membership(), true)).isTrue();
    }

    @Test
    void declarationsAddSoAttributesAreWithdrawnByName() {
        resolveTank();

        binding.subscribeObjectClass(0, attributes(0b11), List.of());
        binding.subscribeObjectClass(0, attributes(0b10), List.of());
        binding.subscribeObjectClass(0, null, List.of());

        assertThat(rti.calls)
                .containsExactly(
                        "subscribeObjectClassAttributes Tank [Fuel, Rounds, HLAprivilegeToDeleteObject]",
                        "unsubscribeObjectClassAttributes Tank [Fuel]",
                        "subscribeObjectClassAttributes Tank [Rounds, HLAprivilegeToDeleteObject]",
                        "unsubscribeObjectClass Tank");
    }

    @Test
    void aNameIsReservedBeforeItIsUsedAndReleasedAfterwards() {
        resolveTank();
        rti.lateCallbacks.add(() -> rti.federate.objectInstanceNameReservationSucceeded("T-1"));

        binding.delete(binding.register(0, "T-1", null), NO_TAG, TimePort.NONE);

        assertThat(rti.calls)
                .containsExactly(
                        "reserveObjectInstanceName T-1",
                        "registerObjectInstance Tank T-1",
                        "releaseObjectInstanceName T-1",
                        "deleteObjectInstance handle");
    }

    @Test
    void aReservationThatFailsOrIsNeverAnsweredSaysSo() {
        resolveTank();
        rti.lateCallbacks.add(() -> rti.federate.objectInstanceNameReservationFailed("T-1"));

        assertThatThrownBy(() -> binding.register(0, "T-1", null))
                .hasMessageContaining("already has an object named \"T-1\"");
        assertThatThrownBy(() -> binding.register(0, "T-2", null))
                .hasMessage("Waited 0.05 s for the RTI to reserve the name \"T-2\"");
    }

    @Test
    void everyOverloadOfACallbackIsHeard() {
        resolveTank();
        binding.subscribeObjectClass(0, attributes(0b10), List.of());
        binding.resolveInteractionClass(0, "Fire", List.of());
        Handle tank = new Handle("Tank");
        Handle fire = new Handle("Fire");
        List<Handle> objects = List.of(new Handle("1"), new Handle("2"), new Handle("3"));
        RecordingRti.AttributeValues values = new RecordingRti.AttributeValues();
        values.put(new Handle("Rounds"), new byte[] {1});
        RecordingRti.ParameterValues none = new RecordingRti.ParameterValues();
        FederateAmbassador federate = rti.federate;

        federate.discoverObjectInstance(objects.get(0), tank, "T-1");
        federate.discoverObjectInstance(objects.get(0), tank, "T-1");
        federate.discoverObjectInstance(objects.get(1), tank, "T-2", new Handle("owner"));
        federate.discoverObjectInstance(objects.get(2), tank, "T-3");
        federate.reflectAttributeValues(objects.get(0), values, null, null, null, null);
        federate.reflectAttributeValues(objects.get(0), values, null, null, null, null, null, null);
        federate.reflectAttributeValues(objects.get(0), values, null, null, null, null, null, null, null);
        federate.receiveInteraction(fire, none, null, null, null, null);
        federate.receiveInteraction(fire, none, null, null, null, null, null, null);
        federate.receiveInteraction(fire, none, null, null, null, null, null, null, null);
        federate.removeObjectInstance(objects.get(0), null, null, null);
        federate.removeObjectInstance(objects.get(1), null, null, null, null, null);
        federate.removeObjectInstance(objects.get(2), null, null, null, null, null, null);
        Queue<Callback> heard = new ArrayDeque<>();
        binding.poll(heard);

        assertThat(heard)
                .map(callback -> callback.getClass().getSimpleName())
                .containsExactlyElementsOf(Stream.of("Discovered", "Reflected", "Received", "Removed")
                        .flatMap(kind -> Stream.of(kind, kind, kind))
                        .toList());
        assertThat(((Callback.Discovered) List.copyOf(heard).get(1)).envelope().sender())
                .isEqualTo("owner");
    }
}
