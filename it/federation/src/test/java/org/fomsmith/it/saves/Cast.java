package org.fomsmith.it.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.fomsmith.examples.robots.Headquarters;
import org.fomsmith.examples.robots.Model;
import org.fomsmith.examples.robots.Role;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.SaveRequest;

/** The three federates of the example with robots, ticked on the test's thread. */
final class Cast implements AutoCloseable {
    private final List<Ambassador> federates = new ArrayList<>();
    private final List<Model> models = new ArrayList<>();

    Cast(Supplier<AmbassadorBuilder> settings, Path folder) {
        for (Role role : Role.values()) {
            Ambassador federate = role.join(settings.get().saveFolder(folder).joinAttempts(20, Duration.ofMillis(100)));
            federates.add(federate);
            models.add(role.attach(federate));
        }
    }

    void start() {
        federates.forEach(Ambassador::pause);
        federates.forEach(federate -> federate.syncPoint("ready").register().achieveAlways());
        until(() -> federates.stream()
                .allMatch(federate -> federate.syncPoint("ready").isSynchronized()));
        models.forEach(Model::start);
    }

    /** The others are wherever they happen to be. */
    void runUntil(double time) {
        federates.forEach(Ambassador::resume);
        until(() -> federates.get(0).time() >= time);
    }

    void save(String label) {
        assertThat(finish(federates.get(0).saves().requestSave(label))).isEmpty();
    }

    void restore(String label) {
        assertThat(finish(federates.get(0).saves().requestRestore(label))).isEmpty();
    }

    Optional<String> finish(SaveRequest request) {
        federates.get(0).pause();
        until(() -> request.isDone()
                && federates.stream()
                        .noneMatch(federate ->
                                federate.isConnected() && federate.saves().isUnderWay()));
        return request.failure();
    }

    void until(BooleanSupplier done) {
        Rounds.until(
                done, () -> federates.stream().filter(Ambassador::isConnected).forEach(Ambassador::tick));
    }

    Ambassador federateOf(Role role) {
        return federates.get(List.of(Role.values()).indexOf(role));
    }

    List<String> trace() {
        return ((Headquarters) models.get(0)).trace();
    }

    @Override
    public void close() {
        federates.forEach(Ambassador::close);
    }
}
