package org.fomsmith.rti.ieee1516e.internal.services;

import hla.rti1516e.RTIambassador;
import java.nio.file.Path;
import org.fomsmith.runtime.internal.port.SavePort;
import org.jspecify.annotations.Nullable;

/** The services for saving and restoring. The check refuses a request on an RTI that has none. */
public record SaveServices(RTIambassador rti, Runnable checkHasSaves, Calls calls, Answers answers)
        implements SavePort {
    @Override
    public void requestSave(String label, Path folder) {
        checkHasSaves.run();
        calls.run("request the save", label, () -> rti.requestFederationSave(label));
    }

    @Override
    public void requestRestore(String label, Path folder) {
        checkHasSaves.run();
        calls.run("request the restore of", label, () -> rti.requestFederationRestore(label));
    }

    @Override
    public boolean hasNews() {
        return !answers.saves().isEmpty();
    }

    @Override
    public @Nullable News nextNews() {
        return answers.saves().next();
    }

    @Override
    public void poll() {
        calls.run("take", "callbacks", answers::take);
    }

    @Override
    public void accept() {
        calls.run("accept", "a save or a restore", () -> answers.saves().answer(true));
    }

    @Override
    public void decline(String reason) {
        calls.run("decline", "a save or a restore", () -> answers.saves().answer(false));
    }

    @Override
    public long saveId() {
        return 0;
    }
}
