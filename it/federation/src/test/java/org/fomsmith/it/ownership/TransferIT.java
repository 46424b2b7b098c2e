package org.fomsmith.it.ownership;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.gauged.GaugedMapping;
import org.fomsmith.it.gauges.objects.Gun;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.Generation;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.OnEachRti;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.parser.internal.prune.Selection;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;

/** Whole objects change hands, by request and by offer. */
class TransferIT {
    private static final Attribute<?, ?> PRIVILEGE = Publication.PRIVILEGE_TO_DELETE;

    private final List<String> heard = new ArrayList<>();
    private Exercise exercise;
    private Ambassador creator;
    private Publication<Tank.Updater> tanks;
    private Tank.Updater tank;

    private void start(TestedRti rti) {
        exercise = new Exercise(rti);
        creator = exercise.join("creator");
        tanks = creator.publish(Tank.CLASS);
        tank = tanks.register("T-1");
        tank.setMarking("one");
    }

    /** A test that is skipped for want of its RTI has started nothing. */
    @AfterEach
    void close() {
        if (exercise != null) {
            exercise.close();
        }
    }

    private Tank discover(Ambassador federate) {
        Subscription<Tank> seen = federate.subscribe(Tank.CLASS).require(Tank.MARKING);
        seen.onRemove(gone -> heard.add(federate.name() + " removes " + gone.name()));
        return exercise.awaitPresent(() -> seen.find("T-1"));
    }

    private Tank.Updater takeOver(Ambassador heir) {
        tanks.releaseOnRequest();
        Tank.Updater inherited = heir.publish(Tank.CLASS).takeOver(discover(heir));
        exercise.eventually(() -> assertThat(inherited.ownedAttributes())
                .hasSize(Tank.CLASS.members().size() + 1));
        return inherited;
    }

    private String tag(Ambassador federate) {
        return federate.currentMessage().tag().toText();
    }

    @ParameterizedTest
    @OnEachRti
    void anObjectOutlivesItsCreatorAndIsDeletedByItsHeir(TestedRti rti) {
        start(rti);
        Tank.Updater inherited = takeOver(exercise.join("heir"));

        exercise.leave(creator);
        Tank seen = discover(exercise.join("viewer"));
        assertThat(List.of(seen.getMarking(), inherited.getMarking())).containsOnly("one");
        assertThat(heard).isEmpty();
        inherited.delete();

        exercise.eventually(
                () -> assertThat(heard).containsExactlyInAnyOrder("heir removes T-1", "viewer removes T-1"));
    }

    @ParameterizedTest
    @OnEachRti
    void aFederateThatJoinsInMidTransferDiscoversIt(TestedRti rti) {
        start(rti);
        Ambassador heir = exercise.join("heir");
        heir.publish(Tank.CLASS).takeOver(discover(heir));
        exercise.settle();

        tank.release();

        assertThat(discover(exercise.join("viewer")).getMarking()).isEqualTo("one");
    }

    @ParameterizedTest
    @OnEachRti
    void itLeavesWithItsHeir(TestedRti rti) {
        start(rti);
        Ambassador heir = exercise.join("heir");
        takeOver(heir);

        exercise.leave(heir);

        exercise.await(tank::isRemoved);
    }

    @ParameterizedTest
    @OnEachRti
    void itsCreatorCannotDeleteItAndSeesItAsAPeersObject(TestedRti rti) {
        start(rti);
        Subscription<Tank> seen = creator.subscribe(Tank.CLASS);
        Tank.Updater inherited = takeOver(exercise.join("heir"));

        assertThatIllegalStateException().isThrownBy(tank::delete).withMessageContaining("or has taken it over");
        tanks.close();
        inherited.setMarking("two");

        exercise.eventually(() -> assertThat(seen).extracting(Tank::getMarking).containsExactly("two"));
    }

    @ParameterizedTest
    @OnEachRti
    void releasingAllKeepsThePrivilegeThatNobodyHasAskedFor(TestedRti rti) {
        start(rti);

        tank.release();

        assertThat(tank.ownedAttributes()).containsExactly(PRIVILEGE);
    }

    @ParameterizedTest
    @OnEachRti
    void anOfferWithTwoTakersEndsWithOneOwner(TestedRti rti) {
        start(rti);
        List<Tank.Updater> takers = new ArrayList<>();
        for (String name : List.of("a", "b")) {
            Ambassador taker = exercise.join(name);
            Publication<Tank.Updater> publication = taker.publish(Tank.CLASS).releaseOnRequest();
            publication.onOffer((object, offered) -> takers.add(publication.acquireIfAvailable(object, offered)));
            publication.onAcquire((updater, granted) -> heard.add("granted, for " + tag(taker)));
            publication.onRefusal((updater, refused) -> heard.add("refused"));
            discover(taker);
        }
        tanks.onHandOver((updater, gone) -> heard.add("handed over"));

        tank.offer(tank.ownedAttributes(), Bytes.ofText("relief"));

        exercise.eventually(
                () -> assertThat(heard).containsExactlyInAnyOrder("granted, for relief", "refused", "handed over"));
        assertThat(takers)
                .extracting(taker -> taker.ownedAttributes().size())
                .containsExactlyInAnyOrder(0, Tank.CLASS.members().size() + 1);
        assertThat(tank.ownedAttributes()).isEmpty();
    }

    @ParameterizedTest
    @OnEachRti
    void whatIsOfferedStaysOwnedUntilItIsTakenAndGoesWithItsLastValue(TestedRti rti) {
        start(rti);
        Ambassador heir = exercise.join("heir");
        Tank seen = discover(heir);
        tank.offer(Tank.MARKING);
        exercise.settle();

        Tank.Updater inherited = heir.publish(Tank.CLASS).acquire(seen, Tank.MARKING);
        tank.setMarking("last");

        exercise.eventually(() -> assertThat(List.of(inherited.owns(Tank.MARKING), inherited.getMarking()))
                .containsExactly(true, "last"));
    }

    @ParameterizedTest
    @OnEachRti
    void onlyWhatIsAvailableIsAcquiredAndNoOwnerIsAsked(TestedRti rti) {
        start(rti);
        tanks.onReleaseRequest((updater, asked) -> heard.add("asked"));
        Ambassador heir = exercise.join("heir");
        Tank seen = discover(heir);
        tank.release(Tank.TURRET_AZIMUTH);
        tank.offer(Tank.MARKING);
        tank.withdraw();
        exercise.settle();
        Publication<Tank.Updater> publication = heir.publish(Tank.CLASS);
        publication.onRefusal((updater, refused) -> refused.forEach(attribute -> heard.add(attribute.name())));

        Tank.Updater inherited = publication.acquireIfAvailable(seen, Tank.MARKING, Tank.TURRET_AZIMUTH);

        exercise.eventually(() -> {
            assertThat(inherited.ownedAttributes()).containsExactly(Tank.TURRET_AZIMUTH);
            assertThat(heard).containsExactly("Marking");
        });
    }

    @ParameterizedTest
    @OnEachRti
    void aRequestCarriesItsTagAndCanBeRefused(TestedRti rti) {
        start(rti);
        tanks.onReleaseRequest((updater, asked) -> {
            heard.add("asked, for " + tag(creator));
            updater.refuse(asked);
        });
        Ambassador heir = exercise.join("heir");

        heir.publish(Tank.CLASS).takeOver(discover(heir), Bytes.ofText("relief"));

        assertThat(exercise.awaitProblems()).extracting(Problem::kind).containsExactly(Problem.Kind.ACQUISITION_DENIED);
        assertThat(heard).containsExactly("asked, for relief");
        assertThat(tank.owns(PRIVILEGE)).isTrue();
    }

    @ParameterizedTest
    @OnEachRti
    void aWithdrawnRequestIsNotGranted(TestedRti rti) {
        start(rti);
        Ambassador heir = exercise.join("heir");
        Tank.Updater inherited = heir.publish(Tank.CLASS).acquire(discover(heir), Tank.MARKING);
        exercise.settle();

        inherited.withdraw();
        exercise.settle();
        tank.release(Tank.MARKING);

        exercise.eventually(
                () -> assertThat(heir.ownerOf(inherited, Tank.MARKING)).isEmpty());
        assertThat(inherited.ownedAttributes()).isEmpty();
    }

    @ParameterizedTest
    @OnEachRti
    void anyoneWhoKnowsAnObjectCanAskWhoOwnsIt(TestedRti rti) {
        start(rti);
        Ambassador viewer = exercise.join("viewer");
        Tank seen = discover(viewer);
        assertThat(viewer.ownerOf(seen, PRIVILEGE)).contains("creator");

        takeOver(exercise.join("heir"));

        assertThat(List.of(viewer.ownerOf(seen, PRIVILEGE), viewer.ownerOf(seen, Tank.MARKING)))
                .containsOnly(Optional.of("heir"));
    }

    @ParameterizedTest
    @OnEachRti
    void anotherPublicationOfTheSameFederateCanTakeAnOffer(TestedRti rti) {
        start(rti);
        tank.offer();

        Tank.Updater inherited = creator.publish(Tank.CLASS).acquireIfAvailable(tank, tank.ownedAttributes());
        exercise.settle();
        tanks.close();

        assertThat(List.of(inherited.owns(PRIVILEGE), inherited.isRemoved())).containsExactly(true, false);
    }

    @ParameterizedTest
    @OnEachRti
    void aMappedFederateTakesOverToo(TestedRti rti) {
        exercise = new Exercise(rti);
        Ambassador owner = exercise.join(GaugedMapping.FOM);
        Ambassador heir = exercise.join(GaugedMapping.FOM);
        Publication<Gun.Updater> guns = heir.publish(Gun.CLASS);
        guns.onOffer(guns::acquireIfAvailable);
        Gun.Updater gun = owner.publish(Gun.CLASS).register("G");
        exercise.awaitPresent(() -> heir.find("G"));

        gun.offer();
        exercise.eventually(() -> assertThat(guns.find("G"))
                .hasValueSatisfying(taken -> assertThat(taken.owns(PRIVILEGE)).isTrue()));
        guns.close();

        exercise.await(gun::isRemoved);
    }

    /** The federates are compiled here, against code that is generated from NETN 3 as it is published. */
    @ParameterizedTest
    @OnEachRti
    void aNetnTmrExchangeCarriesItsEventInTheTag(TestedRti rti, @TempDir Path folder) throws Exception {
        exercise = new Exercise(rti);
        Selection selection =
                new Selection(List.of("NETN_GroundVehicle", "RequestTransfer", "OfferTransfer"), List.of(), false);
        JavaModel netn = Generation.read(
                Machine.shared("corpus/sets/netn3"),
                GeneratorOptions.of("netn").withParser(ParserOptions.DEFAULTS.withSelection(selection)));
        List<Path> sources = new ArrayList<>(Generation.write(Generator.generate(netn), folder));
        sources.add(Machine.project("it/federation/src/it/TmrExchange.java"));
        assertThat(Generation.compile(sources, "-d", folder.toString())).isEmpty();

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("TmrExchange")
                    .getMethod("play", Exercise.class, List.class)
                    .invoke(null, exercise, heard);
        }

        String event = "00112233445588776699aabbccddeeff";
        assertThat(heard).containsExactly("released for " + event, "assumed for " + event, "acquired for " + event);
    }

    @ParameterizedTest
    @OnEachRti
    void thePrivilegeStaysIfTheRequestForItHasBeenWithdrawn(TestedRti rti) {
        exercise = new Exercise(rti);
        Publication<Tank.Updater> own = exercise.join("creator").publish(Tank.CLASS);
        Ambassador heir = exercise.join("heir");
        heir.subscribe(Tank.CLASS);
        List<Attribute<?, ?>> asked = new ArrayList<>();
        own.onReleaseRequest((tank, attributes) -> asked.addAll(attributes));
        Tank.Updater tank = own.register("T");
        Tank.Updater wanted = heir.publish(Tank.CLASS).takeOver(exercise.awaitPresent(() -> heir.find("T")));
        exercise.await(() -> asked.contains(PRIVILEGE));
        wanted.withdraw();
        exercise.settle();

        tank.release();

        assertThat(tank.ownedAttributes()).containsExactly(PRIVILEGE);
        tank.delete();
        exercise.await(wanted::isRemoved);
    }
}
