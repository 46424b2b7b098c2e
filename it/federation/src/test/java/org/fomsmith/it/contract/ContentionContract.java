package org.fomsmith.it.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.it.convoy.Convoy;
import org.fomsmith.it.convoy.objects.Unit;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Liveness;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.junit.jupiter.api.Test;

/** Several parties want one attribute, and close or leave at awkward moments. */
abstract class ContentionContract extends ContractPart {
    private final List<String> grants = new ArrayList<>();

    ContentionContract(TestedRti rti) {
        super(rti);
    }

    /** A federate that knows the unit "U", and can ask for its fuel. */
    private final class Asker {
        private final Ambassador ambassador;
        private final Subscription<Unit> units;
        private final Publication<Unit.Updater> fuel;

        Asker(String name) {
            ambassador = exercise.join(Convoy.FOM, builder -> builder.name(name));
            units = ambassador.subscribe(Unit.CLASS, Unit.LOAD);
            fuel = ambassador.publish(Unit.CLASS, Unit.FUEL);
            fuel.onAcquire((unit, granted) -> grants.add(name));
            exercise.awaitPresent(() -> units.find("U"));
        }

        Unit.Updater ask() {
            return fuel.acquire(units.find("U").orElseThrow());
        }
    }

    private Publication<Unit.Updater> owner() {
        return exercise.join(Convoy.FOM).publish(Unit.CLASS);
    }

    private static long owners(Unit.Updater... updaters) {
        return Stream.of(updaters).filter(each -> each.owns(Unit.FUEL)).count();
    }

    @Test
    void ofTwoThatAskForAFreeAttributeOneGetsIt() {
        Unit.Updater unit = owner().register("U");
        Asker first = new Asker("first");
        Asker second = new Asker("second");
        unit.release(Unit.FUEL);
        exercise.settle();

        Unit.Updater one = first.ask();
        Unit.Updater other = second.ask();

        exercise.eventually(() -> assertThat(owners(unit, one, other)).isOne());
    }

    @Test
    void theSecondAskerIsServedWhenTheFirstLetsGo() {
        Unit.Updater unit = owner().register("U");
        Asker first = new Asker("first");
        Asker second = new Asker("second");
        first.fuel.releaseOnRequest();
        first.ask();
        exercise.settle();
        second.ask();
        exercise.settle();

        unit.release(Unit.FUEL);

        exercise.eventually(() -> assertThat(grants).containsExactly("first", "second"));
    }

    @Test
    void twoThatAskAgainAsTheyLetGoKeepTakingTurns() {
        owner().releaseOnRequest().register("U");
        for (Asker asker : List.of(new Asker("first"), new Asker("second"))) {
            asker.fuel.onReleaseRequest((unit, asked) -> {
                unit.release(asked);
                asker.ask();
            });
            asker.ask();
        }

        exercise.await(() -> grants.size() >= 40);

        assertThat(IntStream.range(1, 40)).noneMatch(i -> grants.get(i).equals(grants.get(i - 1)));
    }

    @Test
    void oneThatLeavesWhileItAsksIsPassedOver() {
        Unit.Updater unit = owner().register("U");
        Asker first = new Asker("first");
        Asker second = new Asker("second");
        first.ask();
        second.ask();
        exercise.settle();

        exercise.leave(first.ambassador);
        unit.release(Unit.FUEL);

        exercise.eventually(() -> assertThat(grants).containsExactly("second"));
    }

    @Test
    void aGrantThatCrossesTheClosingOfItsPublicationGoesOnWithItsValue() {
        Unit.Updater unit = owner().register("U");
        unit.setFuel(40);
        Asker first = new Asker("first");
        Asker second = new Asker("second");
        first.ask();
        exercise.settle();

        unit.release(Unit.FUEL);
        Unit.Updater heir = second.ask();
        first.fuel.close();

        exercise.eventually(() -> assertThat(grants).containsExactly("second"));
        assertThat(heir.getFuel()).isEqualTo(40);
    }

    @Test
    void aGrantThatCrossesTheClosingOfTheSubscriptionArrives() {
        Unit.Updater unit = owner().register("U");
        Asker asker = new Asker("asker");
        asker.ask();
        exercise.settle();

        unit.release(Unit.FUEL);
        asker.units.close();

        exercise.eventually(() -> assertThat(grants).containsExactly("asker"));
    }

    @Test
    void aGrantThatCrossesAChangeOfPublicationsGoesToTheNewOne() {
        Unit.Updater unit = owner().register("U");
        Asker asker = new Asker("asker");
        asker.ask();
        exercise.settle();

        unit.release(Unit.FUEL);
        asker.fuel.close();
        Unit.Updater heir = asker.ambassador
                .publish(Unit.CLASS, Unit.FUEL)
                .acquire(asker.units.find("U").orElseThrow());

        exercise.eventually(() -> assertThat(heir.owns(Unit.FUEL)).isTrue());
    }

    @Test
    void aSecondPublicationThatAsksWhileTheGrantIsOnItsWayIsServedNext() {
        Unit.Updater unit = owner().register("U");
        Asker asker = new Asker("asker");
        asker.fuel.releaseOnRequest();
        asker.ask();
        exercise.settle();

        unit.release(Unit.FUEL);
        Unit.Updater next = asker.ambassador
                .publish(Unit.CLASS, Unit.FUEL)
                .acquire(asker.units.find("U").orElseThrow());

        exercise.eventually(() -> assertThat(next.owns(Unit.FUEL)).isTrue());
        assertThat(grants).containsExactly("asker");
    }

    @Test
    void aValueSurvivesAHandOverToOneThatHadNotSubscribedToIt() {
        owner().releaseOnRequest().register("U").setFuel(40);
        Unit.Updater heir = new Asker("heir").ask();
        exercise.await(() -> heir.owns(Unit.FUEL));

        Subscription<Unit> late =
                exercise.join(Convoy.FOM).subscribe(Unit.CLASS).require(Unit.FUEL);

        exercise.eventually(() -> assertThat(late).extracting(Unit::getFuel).containsExactly(40));
    }

    @Test
    void soItDoesWhereTheOwnerAnswersNoRequests() {
        exercise.join(Convoy.FOM, builder -> builder.liveness(Liveness.OFF))
                .publish(Unit.CLASS)
                .releaseOnRequest()
                .register("U")
                .setFuel(40);

        Unit.Updater heir = new Asker("heir").ask();

        exercise.eventually(() -> assertThat(heir.getFuel(0)).isEqualTo(40));
    }

    @Test
    void aRequestForValuesThatCrossesAHandOverIsAnswered() {
        Unit.Updater unit = owner().register("U");
        unit.setFuel(40);
        Asker asker = new Asker("heir");
        asker.ambassador.subscribe(Unit.CLASS);
        exercise.settle();
        unit.release(Unit.FUEL);
        Subscription<Unit> late =
                exercise.join(Convoy.FOM).subscribe(Unit.CLASS).require(Unit.FUEL);
        exercise.settle();

        asker.ask();

        exercise.eventually(() -> assertThat(late).extracting(Unit::getFuel).containsExactly(40));
    }
}
