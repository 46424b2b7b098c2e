package org.fomsmith.it.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.examples.range.Demo;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.junit.jupiter.api.Test;

abstract class FederationContract extends ContractPart {
    FederationContract(TestedRti rti) {
        super(rti);
    }

    @Test
    void closingLeavesTheInterruptFlagSet() {
        Ambassador federate = exercise.join(Dis.FOM);
        federate.publish(Tank.CLASS).register("T");

        Thread.currentThread().interrupt();
        exercise.leave(federate);

        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void theLastToLeaveDestroysTheFederationWhoeverCreatedIt() {
        Ambassador creator = exercise.join("creator");
        Ambassador second = exercise.join("second");
        exercise.leave(creator);
        exercise.builder(Dis.FOM).joinOnly().join().close();
        exercise.leave(second);

        assertFederationIsGone();
    }

    @Test
    void aJoinOnlyFederateLeavesTheFederationStanding() {
        Ambassador creator = exercise.join("creator");
        Ambassador guest = exercise.join(
                exercise.builder(Dis.FOM).joinOnly().type("viewer").localSettings("x=1"));
        exercise.leave(creator);
        exercise.leave(guest);

        assertThat(exercise.join(exercise.builder(Dis.FOM).name("next").joinOnly())
                        .name())
                .isEqualTo("next");
    }

    @Test
    void aTakenFederateNameIsRefusedAndHarmsNobody() {
        Ambassador first = exercise.join("twin");

        assertThatThrownBy(() -> exercise.join("twin"))
                .isInstanceOf(RtiException.class)
                .hasMessageContaining("already has a federate named \"twin\"");
        assertThat(first.publish(Tank.CLASS).register("T-1").name()).isEqualTo("T-1");
    }

    @Test
    void federatesWithoutNamesDoNotCollide() {
        assertThat(exercise.join(exercise.builder(Dis.FOM)).name())
                .isNotEqualTo(exercise.join(exercise.builder(Dis.FOM)).name());
    }

    @Test
    void aModuleThatCannotBeReadLeavesNoFederationBehind() throws MalformedURLException {
        URL absent = Path.of("absent.xml").toUri().toURL();

        assertThatThrownBy(() ->
                        exercise.builder(Dis.FOM).fomModules(List.of(absent)).join())
                .isInstanceOf(RtiException.class)
                .hasMessageContaining("absent.xml");
        assertFederationIsGone();
    }

    @Test
    void closingSendsTheLastChangesAndDeletesTheObjects() {
        Ambassador owner = exercise.join("owner");
        List<Integer> roundsAtRemoval = new ArrayList<>();
        exercise.join("viewer").subscribe(Tank.CLASS).onRemove(tank -> roundsAtRemoval.add(tank.getRounds()));
        Ambassador idle = exercise.join("idle");
        exercise.settle();
        Tank.Updater tank = owner.publish(Tank.CLASS).register();
        exercise.settle();

        tank.setRounds(7);
        exercise.leave(owner);

        exercise.eventually(() -> assertThat(roundsAtRemoval).containsExactly(7));
        exercise.eventually(() -> assertThat(tank.getRounds()).isEqualTo(7));
        assertThatThrownBy(() -> tank.setRounds(8)).hasMessageContaining("closed");
        assertThatThrownBy(owner::tick).hasMessageContaining("closed");
        Subscription<Tank> afterwards = idle.subscribe(Tank.CLASS);
        exercise.eventually(() -> assertThat(afterwards).isEmpty());
    }

    @Test
    void objectsOfAFederateThatNobodyHadDiscoveredGoWithIt() {
        Ambassador owner = exercise.join("owner");
        Ambassador viewer = exercise.join("viewer");
        owner.publish(Tank.CLASS).register();
        exercise.settle();
        exercise.leave(owner);

        Subscription<Tank> tanks = viewer.subscribe(Tank.CLASS);

        exercise.eventually(() -> assertThat(tanks).isEmpty());
    }

    @Test
    void theResignActionCanLeaveObjectsBehind() {
        Ambassador owner =
                exercise.join(exercise.builder(Dis.FOM).resignAction(ResignAction.UNCONDITIONALLY_DIVEST_ATTRIBUTES));
        Subscription<Tank> tanks = exercise.join("viewer").subscribe(Tank.CLASS);
        owner.publish(Tank.CLASS).register("T-1");
        exercise.settle();

        exercise.leave(owner);

        exercise.eventually(() -> assertThat(tanks).extracting(Tank::name).containsExactly("T-1"));
    }

    @Test
    void aRefusedResignActionIsReportedAndTheFederateStillLeaves() {
        Ambassador owner =
                exercise.builder(Dis.FOM).resignAction(ResignAction.NO_ACTION).join();
        owner.publish(Tank.CLASS).register();

        assertThatThrownBy(owner::close).isInstanceOf(RtiException.class).hasMessageContaining("NO_ACTION");
        owner.close();
        assertFederationIsGone();
    }

    @Test
    void theDemoShowsAnEngagement() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        Demo.run(() -> exercise.builder(Dis.FOM), new PrintStream(out, true, UTF_8));

        assertThat(out.toString(UTF_8).lines())
                .containsSubsequence(
                        "Discovered Tank T-1",
                        "T-1 is marked HAMMER",
                        "T-1 fires at Target-1",
                        "Detonation: EntityImpact",
                        "Target-1 has damage Destroyed",
                        "Target-1 is gone",
                        "The late joiner sees HAMMER with 38 rounds",
                        "T-1 has timed out")
                .anyMatch(line -> line.matches("Dead reckoning sent \\d{1,2} of 3600 moves"));
    }

    private void assertFederationIsGone() {
        assertThatThrownBy(() -> exercise.builder(Dis.FOM).joinOnly().join())
                .isInstanceOf(RtiException.class)
                .hasMessageContaining("\"" + exercise.name() + "\" does not exist");
    }
}
