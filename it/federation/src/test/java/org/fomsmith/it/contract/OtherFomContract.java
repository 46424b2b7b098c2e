package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.later.Later;
import org.fomsmith.it.later.interactions.Ping;
import org.fomsmith.it.later.interactions.Pong;
import org.fomsmith.it.later.objects.BEACON_2;
import org.fomsmith.it.later.objects.Gauge;
import org.fomsmith.it.later.objects.Valve;
import org.fomsmith.it.probe.Probe;
import org.fomsmith.it.probe.objects.Beacon;
import org.fomsmith.it.support.Ability;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.InteractionPublication;
import org.fomsmith.runtime.InteractionSubscription;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A guest, generated from a later version of a FOM, in a federation that runs the earlier one. */
abstract class OtherFomContract extends ContractPart {
    private Ambassador host;
    private Ambassador guest;

    OtherFomContract(TestedRti rti) {
        super(rti);
    }

    @BeforeEach
    void joinHostAndGuest() {
        host = exercise.join(exercise.builder(Probe.FOM).name("host"));
        guest = exercise.join(exercise.builder(Later.FOM).name("guest").fomModules(List.of()));
    }

    @Test
    void aClassThatTheFederationLacksIsRefusedByNameUnlessOptional() {
        assertThatThrownBy(() -> guest.subscribe(Valve.CLASS))
                .isInstanceOf(RtiException.class)
                .hasMessageContainingAll("HLAobjectRoot.Valve", "subscribeIfDefined");
        assertThatThrownBy(() -> guest.publish(Pong.CLASS)).hasMessageContaining("HLAinteractionRoot.Pong");

        try (Subscription<Valve> valves = guest.subscribeIfDefined(Valve.CLASS);
                InteractionSubscription pongs = guest.subscribeIfDefined(Pong.CLASS, pong -> {})) {
            exercise.eventually(() -> assertThat(valves.isDefined()).isFalse());
            assertThat(valves).isEmpty();
            assertThat(pongs.isDefined()).isFalse();
        }
        assertThat(guest.subscribeIfDefined(org.fomsmith.it.later.objects.Beacon.CLASS)
                        .isDefined())
                .isTrue();
    }

    @Test
    void aClassIsNotMistakenForOneThatDiffersByCase() {
        assertThat(guest.subscribeIfDefined(BEACON_2.CLASS).isDefined()).isFalse();
    }

    @Test
    void aMemberThatTheFederationLacksIsReportedOnceAndCannotBeSet() {
        guest.subscribe(Gauge.CLASS);
        Gauge.Updater gauge = guest.publish(Gauge.CLASS).register();
        InteractionPublication<Ping> pings = guest.publish(Ping.CLASS);

        assertThat(exercise.takeProblems())
                .allMatch(problem -> problem.kind() == Problem.Kind.MISSING_MEMBER)
                .satisfiesExactly(
                        problem -> assertThat(problem.message()).contains("Gauge.Unit"),
                        problem -> assertThat(problem.message()).contains("Ping.Unit"));
        assertThatThrownBy(() -> gauge.setUnit("m")).hasMessageContaining("has no Gauge.Unit");
        assertThatThrownBy(() -> pings.send(Ping.builder().setUnit("m").build()))
                .hasMessageContaining("has no Ping.Unit");
    }

    @Test
    void aValueThatDoesNotDecodeCostsOnlyItself() {
        Subscription<Gauge> gauges = guest.subscribe(Gauge.CLASS, Gauge.COUNT, Gauge.LABEL);
        exercise.settle();
        var narrow = host.publish(org.fomsmith.it.probe.objects.Gauge.CLASS).register("G-1");
        narrow.setCount(5);
        narrow.setLabel("fuel");

        Gauge seen = exercise.awaitPresent(() -> gauges.find("G-1"));
        exercise.eventually(() -> assertThat(seen.getLabel()).isEqualTo("fuel"));
        assertThat(seen.hasCount()).isFalse();
        assertThat(exercise.awaitProblems()).singleElement().satisfies(problem -> {
            assertThat(problem.kind()).isEqualTo(Problem.Kind.UNDECODABLE_VALUE);
            assertThat(problem.message()).contains("Gauge.Count", "G-1");
            assertThat(problem.cause()).containsInstanceOf(DecodeException.class);
        });
    }

    @Test
    void withoutRprsTagATagIsSentAsItIs() {
        List<String> heard = new ArrayList<>();
        host.subscribe(
                org.fomsmith.it.probe.interactions.Ping.CLASS,
                ping -> heard.add(ping.getLabel()
                        + ping.hasCount()
                        + host.currentMessage().tag()
                        + host.currentMessage().rprTimestamp().isPresent()));

        guest.publish(Ping.CLASS).send(Ping.builder().setLabel("a").setCount(5).build(), Bytes.of(0, 255));

        exercise.eventually(() -> assertThat(heard).containsExactly("afalse[00 ff]false"));
        assertThat(exercise.awaitProblems())
                .extracting(Problem::kind)
                .containsExactly(Problem.Kind.MISSING_MEMBER, Problem.Kind.UNDECODABLE_VALUE);
    }

    @Test
    void anObjectWithoutAttributesIsDiscoveredAndRemoved() {
        Subscription<Beacon> beacons =
                exercise.join(exercise.builder(Probe.FOM)).subscribe(Beacon.CLASS);
        Beacon.Updater beacon = host.publish(Beacon.CLASS).register("B-1");
        exercise.eventually(() -> assertThat(beacons).extracting(Beacon::name).containsExactly("B-1"));

        beacon.delete();
        exercise.eventually(() -> assertThat(beacons).isEmpty());
    }

    @Test
    void aFederateBringsFurtherModules() {
        rti.require(Ability.FURTHER_MODULES);
        Ambassador owner = exercise.join("owner");
        Subscription<Tank> tanks =
                exercise.join(exercise.builder(Dis.FOM).fomModules(List.of())).subscribe(Tank.CLASS);
        owner.publish(Tank.CLASS).register("T-1");

        exercise.eventually(() -> assertThat(tanks).extracting(Tank::name).containsExactly("T-1"));
    }
}
