package org.fomsmith.it.failures;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Queue;
import java.util.Set;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.SyncPort;
import org.junit.jupiter.api.Test;

/** Refusals that only a peer of another make can cause. Here the embedded RTI is made to give each once. */
class RefusalsIT {
    private static final class RefusingOnce implements Connector {
        private final Connector embedded = (Connector) EmbeddedRti.create();
        private boolean refused;

        @Override
        public String name() {
            return "refusing";
        }

        @Override
        public Rti connect(Connection settings) {
            Rti rti = embedded.connect(settings);
            Queue<Callback> own = new ArrayDeque<>();
            return (Rti) Proxy.newProxyInstance(
                    Rti.class.getClassLoader(), new Class<?>[] {Rti.class}, (proxy, method, arguments) -> {
                        if (!refused && method.getName().equals("acquire")) {
                            refused = own.add(new Callback.Notice(
                                    Callback.Notice.Kind.DENIED, (Instance) arguments[0], (BitSet) arguments[1]));
                            return null;
                        }
                        if (!refused && method.getName().equals("syncPoints")) {
                            return refusingToRegister(own);
                        }
                        if (method.getName().equals("poll")) {
                            drain(own, arguments[0]);
                        }
                        return method.invoke(rti, arguments);
                    });
        }

        @SuppressWarnings("unchecked") // It is the argument of poll.
        private static void drain(Queue<Callback> from, Object to) {
            ((Queue<Callback>) to).addAll(from);
            from.clear();
        }

        private SyncPort refusingToRegister(Queue<Callback> callbacks) {
            return new SyncPort() {
                @Override
                public void register(String label, Set<String> federates) {
                    refused = callbacks.add(new Callback.NotRegistered(label));
                }

                @Override
                public void achieve(String label) {
                    throw new AssertionError(label + " has not been announced");
                }
            };
        }
    }

    @Test
    void aDeniedRequestIsReportedAndCanBeMadeAgain() {
        try (Exercise exercise = new Exercise(new RefusingOnce())) {
            exercise.join("owner").publish(Tank.CLASS).releaseOnRequest().register("T");
            Ambassador taker = exercise.join("taker");
            Subscription<Tank> tanks = taker.subscribe(Tank.CLASS);
            Publication<Tank.Updater> magazines = taker.publish(Tank.CLASS, Tank.ROUNDS);
            exercise.settle();
            Tank.Updater magazine = magazines.acquire(tanks.find("T").orElseThrow());
            exercise.settle();
            assertThat(exercise.takeProblems()).singleElement().satisfies(problem -> {
                assertThat(problem.kind()).isEqualTo(Problem.Kind.ACQUISITION_DENIED);
                assertThat(problem.message()).contains("Tank.Rounds", "\"T\"");
            });

            magazines.acquire(magazine);
            exercise.settle();
            assertThat(magazine.owns(Tank.ROUNDS)).isTrue();
        }
    }

    @Test
    void aPointThatCouldNotBeRegisteredCanBeRegisteredAgain() {
        try (Exercise exercise = new Exercise(new RefusingOnce())) {
            Ambassador federate = exercise.join(exercise.builder(Dis.FOM).syncPoints("ready"));
            federate.syncPoint("ready").register();
            exercise.settle();
            assertThat(federate.syncPoint("ready").isAnnounced()).isFalse();

            federate.syncPoint("ready").register();
            exercise.settle();
            assertThat(federate.syncPoint("ready").isAnnounced()).isTrue();
        }
    }
}
