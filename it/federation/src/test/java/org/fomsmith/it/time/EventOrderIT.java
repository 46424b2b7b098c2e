package org.fomsmith.it.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.interactions.Fire;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.support.Warnings;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.TimePolicy;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The DIS-like FOM gives everything the order Receive, which an event-driven clock does not wait for. */
class EventOrderIT {
    @AutoClose
    private final Warnings warnings = new Warnings();

    @AutoClose
    private final TestFederation federation = new TestFederation();

    private final Ambassador sender = join("sender");
    private final Ambassador receiver = join("receiver");

    private Ambassador join(String name) {
        return federation.join(
                Ambassador.builder(Dis.FOM).name(name).timePolicy(TimePolicy.nextEvent(Duration.ofSeconds(1))));
    }

    private void runAtTwoTimes(Runnable event) {
        sender.at(10, event);
        sender.at(20, event);
        sender.at(100, sender::pause);
        receiver.at(100, receiver::pause);
        federation.run(Duration.ofSeconds(1));
    }

    @Test
    void anInteractionInReceiveOrderIsNamedOnce() {
        receiver.subscribe(Fire.CLASS, fire -> {});
        InteractionPublication<Fire> fires = sender.publish(Fire.CLASS);

        runAtTwoTimes(() -> fires.send(Fire.builder().build()));

        assertThat(warnings.lines)
                .singleElement()
                .asString()
                .contains("Fire is not in timestamp order", "\"receiver\"");
    }

    @Test
    void anAttributeInReceiveOrderIsNamedOnce() {
        receiver.subscribe(Tank.CLASS);
        Tank.Updater tank = sender.publish(Tank.CLASS).register("T-1");

        runAtTwoTimes(() -> tank.setRounds((int) sender.time()));

        assertThat(warnings.lines).singleElement().asString().contains("Tank.Rounds is not in timestamp order");
    }

    @Test
    void whatIsSentWithoutATimestampIsNoCauseForAWarning() {
        receiver.subscribe(Fire.CLASS, fire -> {});
        InteractionPublication<Fire> fires = sender.publish(Fire.CLASS);
        fires.disableTimestamps();

        runAtTwoTimes(() -> fires.send(Fire.builder().build()));

        assertThat(warnings.lines).isEmpty();
    }
}
