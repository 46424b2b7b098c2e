package org.fomsmith.it.failures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.junit.jupiter.api.Test;

class BacklogIT {
    @Test
    void onlyTheFederateThatFallsBehindIsThrownOut() {
        try (TestFederation federation = new TestFederation()) {
            federation.rti().limitBacklog(10_000);
            InteractionPublication<Fire> fires =
                    federation.join(Dis.FOM, "sender").publish(Fire.CLASS);
            Ambassador diligent = federation.join(Dis.FOM, "diligent");
            List<Integer> heard = new ArrayList<>();
            diligent.subscribe(Fire.CLASS, fire -> heard.add(fire.getQuantity()));
            federation.join(Dis.FOM, "idle").subscribe(Fire.CLASS, fire -> heard.add(-1));
            for (int i = 0; i < 1000; i++) {
                fires.send(Fire.builder().setQuantity(i).build());
                diligent.tick();
            }
            federation.tick();

            assertThat(heard).isEqualTo(IntStream.range(0, 1000).boxed().toList());
            assertThat(diligent.peers()).containsExactly("sender");
            assertThat(federation.takeProblems())
                    .singleElement()
                    .asString()
                    .startsWith("The connection of \"idle\" is lost: more than 9 KiB of messages");
        }
    }
}
