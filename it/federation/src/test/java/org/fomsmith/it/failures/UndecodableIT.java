package org.fomsmith.it.failures;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.function.BiConsumer;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.RawPeer;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.tasking.Tasking;
import org.fomsmith.it.tasking.objects.Crane;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.params.ParameterizedTest;

class UndecodableIT {
    @ParameterizedTest
    @OnEachRti
    void aPeersDoubleInAFloatAttributeIsAProblemWithItsBytes(TestedRti rti) {
        byte[] hundred = ByteBuffer.allocate(Double.BYTES).putDouble(100).array();
        try (Exercise exercise = new Exercise(rti)) {
            Subscription<Crane> cranes = exercise.join(Tasking.FOM).subscribe(Crane.CLASS);
            try (RawPeer peer = new RawPeer(exercise)) {
                BiConsumer<byte[], byte[]> load = peer.register(Crane.CLASS, Crane.LOAD);
                exercise.await(() -> cranes.size() == 1);

                load.accept(hundred, new byte[0]);

                assertThat(exercise.awaitProblems()).singleElement().satisfies(problem -> {
                    assertThat(problem.kind()).isEqualTo(Problem.Kind.UNDECODABLE_VALUE);
                    assertThat(problem.bytes()).contains(Bytes.copyOf(hundred));
                    assertThat(problem.message()).contains("Crane.Load", "wider type", "4059000000000000");
                });
                assertThat(cranes).noneMatch(Crane::hasLoad);
            }
        }
    }
}
