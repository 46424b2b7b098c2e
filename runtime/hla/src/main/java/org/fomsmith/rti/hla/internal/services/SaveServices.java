package org.fomsmith.rti.hla.internal.services;

import java.nio.file.Path;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.runtime.internal.port.SavePort;
import org.fomsmith.runtime.internal.port.SavePort.News;
import org.jspecify.annotations.Nullable;

/** The services for saving and restoring. The check refuses a request on an RTI that has none. */
public record SaveServices(Api api, Runnable checkHasSaves, Calls calls, Answers answers) implements SavePort {
    @Override
    public void requestSave(String label, Path folder) {
        checkHasSaves.run();
        calls.run("request the save", label, () -> api.federation().requestSave(label));
    }

    @Override
    public void requestRestore(String label, Path folder) {
        checkHasSaves.run();
        calls.run("request the restore of", label, () -> api.federation().requestRestore(label));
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
        calls.run("take", "callbacks", () -> answers.saves().betweenCalls(answers.taking()));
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
