package org.fomsmith.rti.ieee1516e.internal;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.CallbackModel;
import hla.rti1516e.FederateHandle;
import hla.rti1516e.FederateHandleSet;
import hla.rti1516e.RTIambassador;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fomsmith.rti.hla.internal.api.Callbacks;
import org.fomsmith.rti.hla.internal.api.FederationApi;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.ModuleFiles;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.api.TimeApi;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.rti.ResignAction;
import org.jspecify.annotations.Nullable;

/** The services of the federation. */
public final class FederationCalls implements FederationApi {
    private final RTIambassador rti;
    private final Gate gate;
    private @Nullable Audience audience;

    FederationCalls(RTIambassador rti, Gate gate) {
        this.rti = rti;
        this.gate = gate;
    }

    public Audience audience() {
        return requireNonNull(audience);
    }

    @Override
    public Callbacks.Notices listen(Callbacks callbacks) {
        audience = new Audience(new StandardCallbacks(callbacks));
        return new MadeNotices(rti, audience.asAmbassador());
    }

    @Override
    public void connect(String localSettings) throws Refusal {
        gate.run(() -> {
            if (localSettings.isEmpty()) {
                rti.connect(audience().asAmbassador(), CallbackModel.HLA_EVOKED);
            } else {
                rti.connect(audience().asAmbassador(), CallbackModel.HLA_EVOKED, localSettings);
            }
        });
    }

    @Override
    public void disconnect() throws Refusal {
        gate.run(rti::disconnect);
    }

    @Override
    public void create(Membership membership, List<HandedModule> modules) throws Refusal {
        try (ModuleFiles files = new ModuleFiles(modules, ".xml")) {
            gate.run(() -> {
                if (membership.timeUnit() == 0) {
                    rti.createFederationExecution(membership.federation(), files.urls());
                } else {
                    rti.createFederationExecution(membership.federation(), files.urls(), TimeApi.INTEGER_TIME);
                }
            });
        }
    }

    @Override
    public void join(Membership joiner, List<HandedModule> modules) throws Refusal {
        try (ModuleFiles files = new ModuleFiles(modules, ".xml")) {
            gate.runOnce(() -> {
                if (modules.isEmpty()) {
                    rti.joinFederationExecution(joiner.federateName(), joiner.federateType(), joiner.federation());
                } else {
                    rti.joinFederationExecution(
                            joiner.federateName(), joiner.federateType(), joiner.federation(), files.urls());
                }
            });
        }
    }

    @Override
    public void setAutomaticResign(ResignAction action) throws Refusal {
        gate.run(() -> rti.setAutomaticResignDirective(hla.rti1516e.ResignAction.valueOf(action.name())));
    }

    @Override
    public void resign(ResignAction action) throws Refusal {
        gate.run(() -> rti.resignFederationExecution(hla.rti1516e.ResignAction.valueOf(action.name())));
    }

    @Override
    public void destroy(String federation) throws Refusal {
        gate.run(() -> rti.destroyFederationExecution(federation));
    }

    @Override
    public Optional<String> nameOf(Object federate) throws Refusal {
        return gate.call(() -> Optional.of(rti.getFederateName((FederateHandle) federate)));
    }

    @Override
    public Object federateNamed(String name) throws Refusal {
        return gate.call(() -> rti.getFederateHandle(name));
    }

    @Override
    public void registerPoint(String label, Set<Object> members) throws Refusal {
        gate.run(() -> {
            if (members.isEmpty()) {
                rti.registerFederationSynchronizationPoint(label, new byte[0]);
            } else {
                FederateHandleSet handles = rti.getFederateHandleSetFactory().create();
                members.forEach(member -> handles.add((FederateHandle) member));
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
        return Gate.callOnce(() -> rti.evokeCallback(wait));
    }

    @Override
    public void evokeWaiting(double longest) throws Refusal {
        gate.runOnce(() -> rti.evokeMultipleCallbacks(0, longest));
    }
}
