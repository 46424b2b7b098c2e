package org.fomsmith.rti.hla13.internal;

import static java.util.Objects.requireNonNull;
import static org.fomsmith.runtime.internal.port.Logging.LOG;

import hla.rti.FederateAmbassador;
import hla.rti.FederateHandleSet;
import hla.rti.jlc.RTIambassadorEx;
import hla.rti.jlc.RtiFactory;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Callbacks;
import org.fomsmith.rti.hla.internal.api.FederationApi;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.ModuleFiles;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** The services of the federation. HLA 1.3 has no connections, no modules, and no names of federates: the name goes as the federate's type. */
final class FederationCalls implements FederationApi {
    private static final int RELEASE_ATTRIBUTES = 1;
    private static final int DELETE_OBJECTS = 2;
    private static final int DELETE_AND_RELEASE = 3;
    private static final int NO_ACTION = 4;
    /** Some RTIs refuse to tick for no time at all. */
    private static final double SHORTEST_TICK = 0.002;

    private final RTIambassadorEx rti;
    private final Gate gate;
    private final RtiFactory factory;
    private final OwnershipCalls transfers;
    private @Nullable FederateAmbassador federate;

    FederationCalls(RTIambassadorEx rti, Gate gate, RtiFactory factory, OwnershipCalls transfers) {
        this.rti = rti;
        this.gate = gate;
        this.factory = factory;
        this.transfers = transfers;
    }

    @Override
    public Callbacks.Notices listen(Callbacks callbacks) {
        federate = new Hla13Callbacks(callbacks, transfers);
        return callbacks::notice;
    }

    @Override
    public void connect(String localSettings) {
        if (!localSettings.isEmpty()) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "HLA 1.3 takes no local settings, so these have no effect: \"" + localSettings
                            + "\". Put them in the RTI's RID file.");
        }
    }

    @Override
    public void disconnect() {
        // Resigning has ended all that there was.
    }

    @Override
    public void create(Membership membership, List<HandedModule> modules) throws Refusal {
        try (ModuleFiles files = new ModuleFiles(List.of(FedFile.of(modules)), ".fed")) {
            gate.run(() -> rti.createFederationExecution(membership.federation(), files.urls()[0]));
        }
    }

    @Override
    public void join(Membership joiner, List<HandedModule> modules) throws Refusal {
        gate.runOnce(() ->
                rti.joinFederationExecution(joiner.federateName(), joiner.federation(), requireNonNull(federate)));
    }

    @Override
    public void setAutomaticResign(ResignAction action) {
        LOG.log(
                System.Logger.Level.DEBUG,
                "In HLA 1.3 the RTI decides what becomes of the objects of a federate that crashes.");
    }

    @Override
    public void resign(ResignAction action) throws Refusal {
        int number = switch (action) {
            case UNCONDITIONALLY_DIVEST_ATTRIBUTES -> RELEASE_ATTRIBUTES;
            case DELETE_OBJECTS -> DELETE_OBJECTS;
            case DELETE_OBJECTS_THEN_DIVEST, CANCEL_THEN_DELETE_THEN_DIVEST -> DELETE_AND_RELEASE;
            case CANCEL_PENDING_OWNERSHIP_ACQUISITIONS, NO_ACTION -> NO_ACTION;
        };
        gate.run(() -> rti.resignFederationExecution(number));
    }

    @Override
    public void destroy(String federation) throws Refusal {
        gate.run(() -> rti.destroyFederationExecution(federation));
    }

    @Override
    public Optional<String> nameOf(Object handle) {
        return Optional.empty();
    }

    @Override
    public Object federateNamed(String name) {
        throw new RtiException(
                RtiException.Reason.UNSUPPORTED,
                "Cannot look for the federate \"" + name + "\": HLA 1.3 has no names of federates.",
                null);
    }

    @Override
    public void registerPoint(String label, Set<Object> members) throws Refusal {
        gate.run(() -> {
            if (members.isEmpty()) {
                rti.registerFederationSynchronizationPoint(label, new byte[0]);
            } else {
                FederateHandleSet handles = factory.createFederateHandleSet();
                members.forEach(member -> handles.add((Integer) member));
                rti.registerFederationSynchronizationPoint(label, new byte[0], handles);
            }
        });
    }

    @Override
    public void achievePoint(String label) throws Refusal {
        gate.run(() -> rti.synchronizationPointAchieved(label));
    }

    @Override
    public void requestSave(String label) throws Refusal {
        gate.run(() -> rti.requestFederationSave(label));
    }

    @Override
    public void beginSave() throws Refusal {
        gate.runOnce(rti::federateSaveBegun);
    }

    @Override
    public void endSave(boolean succeeded) throws Refusal {
        gate.runOnce(succeeded ? rti::federateSaveComplete : rti::federateSaveNotComplete);
    }

    @Override
    public void requestRestore(String label) throws Refusal {
        gate.run(() -> rti.requestFederationRestore(label));
    }

    @Override
    public void endRestore(boolean succeeded) throws Refusal {
        gate.runOnce(succeeded ? rti::federateRestoreComplete : rti::federateRestoreNotComplete);
    }

    @Override
    public boolean evokeNext(double wait) throws Refusal {
        return Gate.callOnce(() -> rti.tick(wait, Math.max(wait, SHORTEST_TICK)));
    }

    @Override
    public void evokeWaiting(double longest) throws Refusal {
        gate.runOnce(() -> rti.tick(0, longest));
    }
}
