package org.fomsmith.it.jvb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.it.jvb.Federates.move;

import org.fomsmith.examples.jvb.interactions.Move;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;

/** Sends a numbered message in each step, and checks those of the other side for their order and time. */
final class Talker {
    int sent;
    int received;

    Talker(Ambassador federate, double lateness) {
        InteractionPublication<Move> moves = federate.publish(Move.CLASS);
        federate.onStep(dt -> moves.send(move(sent++)));
        federate.subscribe(Move.CLASS, move -> {
            assertThat(move.getSpeed()).isEqualTo(received++);
            federate.currentMessage()
                    .timestamp()
                    .ifPresent(stamp -> assertThat(federate.time() - stamp).isBetween(0.0, lateness));
        });
    }
}
