package org.fomsmith.examples.robots;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fomsmith.examples.jvb.Jvb;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Pace;

/** Runs the exercise on the RTI that the system property fomsmith.rti names: all of it, or the one role that is named. */
public final class Demo {
    private Demo() {}

    public static void main(String[] args) {
        List<Role> roles =
                args.length == 0 ? List.of(Role.values()) : List.of(Role.valueOf(args[0].toUpperCase(Locale.ROOT)));
        run(roles, () -> Ambassador.builder(Jvb.FOM).federation("Robots"))
                .forEach(model -> System.out.println(model.summary()));
    }

    /** Plays each role on a thread of its own, as fast as it can. */
    public static List<Model> run(List<Role> roles, Supplier<AmbassadorBuilder> settings) {
        return run(roles, settings, Pace.FLAT_OUT, ambassador -> {});
    }

    /** As {@link #run(List, Supplier)}, at a pace and with an onlooker. */
    public static List<Model> run(
            List<Role> roles, Supplier<AmbassadorBuilder> settings, Pace pace, Consumer<Ambassador> onlooker) {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<CompletableFuture<Model>> playing = roles.stream()
                    .map(role ->
                            CompletableFuture.supplyAsync(() -> role.play(settings.get(), pace, onlooker), threads))
                    .toList();
            return playing.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdownNow();
        }
    }
}
