package org.fomsmith.rti.ieee1516e.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hla.rti1516e.SynchronizationPointFailureReason;
import hla.rti1516e.exceptions.AttributeAlreadyOwned;
import hla.rti1516e.exceptions.FederateNotExecutionMember;
import hla.rti1516e.exceptions.ObjectInstanceNameInUse;
import hla.rti1516e.exceptions.ObjectInstanceNameNotReserved;
import hla.rti1516e.exceptions.ObjectInstanceNotKnown;
import hla.rti1516e.exceptions.RestoreInProgress;
import hla.rti1516e.exceptions.SaveInProgress;
import hla.rti1516e.exceptions.SaveNotInitiated;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.fomsmith.rti.hla.internal.connect.Binding;
import org.fomsmith.rti.ieee1516e.internal.RecordingRti.Handle;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the standard lets other federates, operators and races do to a federate that has made no mistake. */
class StandardExceptionsTest {
    private static final byte[] NO_TAG = {};
    private static final BitSet BOTH = BitSet.valueOf(new long[] {0b11});
    private static final Handle TANK = new Handle("T-1");

    private final RecordingRti rti = new RecordingRti();
    private final Binding binding = Ieee1516eApi.connect(rti, new Connector.Connection("", Duration.ofSeconds(30)));
    private Instance tank;

    @BeforeEach
    void discoverATank() {
        binding.resolveObjectClass(0, "Tank", List.of("Fuel", "Rounds"));
        binding.subscribeObjectClass(0, BOTH, List.of());
        rti.federate.discoverObjectInstance(TANK, new Handle("Tank"), "T-1");
        tank = ((Callback.Discovered) poll().remove()).object();
        rti.calls.clear();
    }

    private Queue<Callback> poll() {
        Queue<Callback> callbacks = new ArrayDeque<>();
        binding.poll(callbacks);
        return callbacks;
    }

    private void update() {
        binding.update(tank, new MemberValues(0), NO_TAG, TimePort.NONE);
    }

    private static RecordingRti.Attributes handles(String... names) {
        RecordingRti.Attributes handles = new RecordingRti.Attributes();
        List.of(names).forEach(name -> handles.add(new Handle(name)));
        return handles;
    }

    private static void assertFails(RtiException.Reason reason, ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        RtiException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }

    @Test
    void aModuleInAJarIsHandedOverAsAFileThatIsDeletedAfterwards(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("federate.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("com/example/fom/Chat.xml"));
            out.write(new byte[7]);
        }
        binding.join(
                new Membership(
                        "Chat",
                        "a",
                        "a",
                        List.of(URI.create("jar:" + jar.toUri() + "!/com/example/fom/Chat.xml")
                                .toURL()),
                        0),
                true);

        assertThat(rti.modules).hasSize(1).allSatisfy((url, size) -> {
            assertThat(url).startsWith("file:").endsWith("/Chat.xml");
            assertThat(size).isEqualTo(7);
            assertThat(Path.of(URI.create(url)).getParent()).doesNotExist();
        });
    }

    @Test
    void aSaveOrRestoreIsDeclinedAndTheCallThatItHeldUpIsMadeAgain() {
        rti.failures.put("updateAttributeValues", new SaveInProgress(""));
        rti.lateCallbacks.add(() -> rti.federate.initiateFederateSave("noon"));
        update();
        rti.failures.put("updateAttributeValues", new RestoreInProgress(""));
        rti.lateCallbacks.add(() -> rti.federate.initiateFederateRestore("noon", "a", null));
        update();
        rti.federate.initiateFederateSave("night", new RecordingRti.Count(5));
        binding.saves().decline("it has no listener");

        assertThat(rti.calls)
                .containsExactly(
                        "federateSaveBegun",
                        "federateSaveNotComplete",
                        "updateAttributeValues T-1 {}",
                        "federateRestoreNotComplete",
                        "updateAttributeValues T-1 {}",
                        "federateSaveBegun",
                        "federateSaveNotComplete");
    }

    @Test
    void aJoinDuringASaveMayBeTriedAgain() {
        rti.failures.put("joinFederationExecution", new SaveInProgress(""));
        assertFails(
                RtiException.Reason.UNAVAILABLE,
                () -> binding.join(new Membership("Chat", "a", "a", List.of(), 0), false));
    }

    @Test
    void aServiceOnAnObjectThatHasJustBeenDeletedDoesNothing() {
        List.of(
                        "updateAttributeValues",
                        "requestAttributeValueUpdate",
                        "attributeOwnershipAcquisition",
                        "unconditionalAttributeOwnershipDivestiture",
                        "deleteObjectInstance")
                .forEach(service -> rti.failures.put(service, new ObjectInstanceNotKnown("")));
        update();
        binding.requestUpdate(tank, BOTH);
        binding.acquire(tank, BOTH, Bytes.EMPTY);
        binding.divest(tank, BOTH);
        binding.delete(tank, NO_TAG, TimePort.NONE);
        assertThat(rti.failures).as("services that were not called").isEmpty();
    }

    @Test
    void aRequestIsWithdrawnForEachAttributeAndEachIsAnsweredOnce() {
        binding.acquire(tank, BOTH, Bytes.EMPTY);
        rti.failures.put("cancelAttributeOwnershipAcquisition", new AttributeAlreadyOwned(""));
        binding.cancelAcquisition(tank, BOTH);
        assertThat(rti.calls).endsWith("cancelAttributeOwnershipAcquisition T-1 [Rounds]");

        rti.federate.attributeOwnershipAcquisitionNotification(TANK, handles("Fuel"), NO_TAG);
        rti.federate.confirmAttributeOwnershipAcquisitionCancellation(TANK, handles("Rounds"));
        assertThat(poll())
                .containsExactly(
                        new Callback.Notice(Callback.Notice.Kind.ACQUIRED, tank, BitSet.valueOf(new long[] {1})),
                        new Callback.Notice(Callback.Notice.Kind.CANCELLED, tank, BitSet.valueOf(new long[] {2})));
    }

    @Test
    void aDenialEndsARequestAndWhatIsStillOpenIsWithdrawnBeforeResigning() {
        binding.acquire(tank, BOTH, Bytes.EMPTY);
        rti.federate.attributeOwnershipUnavailable(TANK, handles("Fuel"));
        assertThat(poll())
                .containsExactly(
                        new Callback.Notice(Callback.Notice.Kind.DENIED, tank, BitSet.valueOf(new long[] {1})));

        rti.calls.clear();
        rti.lateCallbacks.add(
                () -> rti.federate.confirmAttributeOwnershipAcquisitionCancellation(TANK, handles("Rounds")));
        binding.resign(ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES);
        assertThat(rti.calls)
                .containsExactly(
                        "cancelAttributeOwnershipAcquisition T-1 [Rounds]",
                        "resignFederationExecution UNCONDITIONALLY_DIVEST_ATTRIBUTES");
    }

    @Test
    void aRequestForWhatIsAvailableIsAnsweredBeforeResigning() {
        binding.acquireIfAvailable(tank, BOTH);
        rti.lateCallbacks.add(() -> rti.federate.attributeOwnershipUnavailable(TANK, handles("Fuel", "Rounds")));

        binding.resign(ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES);

        assertThat(rti.lateCallbacks).as("callbacks that were not waited for").isEmpty();
    }

    @Test
    void aReservationIsReleasedIfRegisteringFailsAndMayBeUsedUpIfItSucceeds() {
        rti.lateCallbacks.add(() -> rti.federate.objectInstanceNameReservationSucceeded("T-2"));
        rti.failures.put("registerObjectInstance", new ObjectInstanceNameInUse(""));
        assertThatThrownBy(() -> binding.register(0, "T-2", null)).hasMessageContaining("already has an object");
        assertThat(rti.calls).endsWith("releaseObjectInstanceName T-2");

        rti.lateCallbacks.add(() -> rti.federate.objectInstanceNameReservationSucceeded("T-2"));
        rti.failures.put("releaseObjectInstanceName", new ObjectInstanceNameNotReserved(""));
        assertThat(binding.register(0, "T-2", null).name()).isEqualTo("T-2");
    }

    @Test
    void aFailedRegistrationOfASynchronizationPointIsPassedOn() {
        rti.federate.synchronizationPointRegistrationFailed(
                "ready", SynchronizationPointFailureReason.SYNCHRONIZATION_POINT_LABEL_NOT_UNIQUE);
        assertThat(poll()).containsExactly(new Callback.NotRegistered("ready"));
    }

    @Test
    void eachFailureHasItsReason() {
        rti.failures.put("updateAttributeValues", new FederateNotExecutionMember(""));
        assertFails(RtiException.Reason.CONNECTION_LOST, this::update);
        rti.failures.put("updateAttributeValues", new IllegalStateException("a fault in the RTI"));
        assertFails(RtiException.Reason.REFUSED, this::update);

        Thread.currentThread().interrupt();
        assertFails(RtiException.Reason.INTERRUPTED, () -> binding.register(0, "T-2", null));
        assertThat(Thread.interrupted()).isTrue();

        rti.lateCallbacks.add(() -> rti.federate.connectionLost("gone"));
        assertFails(RtiException.Reason.CONNECTION_LOST, () -> binding.register(0, "T-2", null));
    }

    @Test
    void onlyTheCallThatASaveHeldUpIsRepeated() {
        rti.lateCallbacks.add(() -> rti.federate.objectInstanceNameReservationSucceeded("T-2"));
        rti.failures.put("registerObjectInstance", new SaveInProgress(""));
        binding.register(0, "T-2", null);
        assertThat(rti.calls)
                .containsExactly(
                        "reserveObjectInstanceName T-2",
                        "registerObjectInstance Tank T-2",
                        "releaseObjectInstanceName T-2");
    }

    @Test
    void aSaveThatIsOverBeforeItIsAnsweredIsNoFailure() {
        rti.federate.initiateFederateSave("noon");
        rti.failures.put("federateSaveBegun", new SaveNotInitiated(""));
        binding.saves().accept();

        assertThat(rti.failures).as("services that were not called").isEmpty();
    }

    @Test
    void anInterruptedThreadStillWithdrawsItsRequestsAndResigns() {
        binding.acquire(tank, BOTH, Bytes.EMPTY);
        rti.lateCallbacks.add(
                () -> rti.federate.confirmAttributeOwnershipAcquisitionCancellation(TANK, handles("Fuel", "Rounds")));
        Thread.currentThread().interrupt();
        binding.resign(ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(rti.lateCallbacks).as("callbacks that were not waited for").isEmpty();
        assertThat(rti.calls).endsWith("resignFederationExecution UNCONDITIONALLY_DIVEST_ATTRIBUTES");
    }
}
