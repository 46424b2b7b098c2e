package org.fomsmith.it.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.it.support.Federates.move;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;

/** Sends a numbered message in each step, and checks that none of the other side's is doubled or late. */
public final class Talker {
    private final List<Integer> received = new ArrayList<>();
    private int sent;

    public Talker(Ambassador federate, double lateness) {
        InteractionPublication<Move> moves = federate.publish(Move.CLASS);
        federate.onStep(dt -> moves.send(move(sent++)));
        federate.subscribe(Move.CLASS, move -> {
            assertThat(received).doesNotContain((int) move.getSpeed());
            received.add((int) move.getSpeed());
            federate.currentMessage()
                    .timestamp()
                    .ifPresent(stamp -> assertThat(federate.time() - stamp).isBetween(0.0, lateness));
        });
    }

    public int received() {
        return received.size();
    }

    /** The other side's numbers must have come without a gap, and in order unless the RTI shuffles equal timestamps. */
    public void assertComplete(TestedRti rti) {
        assertThat(rti.isPrompt() ? received : received.stream().sorted().toList())
                .isEqualTo(IntStream.range(0, received.size()).boxed().toList());
    }
}
