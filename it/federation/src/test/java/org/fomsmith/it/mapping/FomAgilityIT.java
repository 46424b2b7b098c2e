package org.fomsmith.it.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.mapping.Mapping;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.examples.dis.Dis;
import org.fomsmith.examples.dis.objects.Tank;
import org.fomsmith.it.battle.interactions.Fire;
import org.fomsmith.it.battle.objects.Entity;
import org.fomsmith.it.battle.types.EntityId;
import org.fomsmith.it.battle.types.Location;
import org.fomsmith.it.battle.types.Side;
import org.fomsmith.it.fields.Fields;
import org.fomsmith.it.fields.FieldsMapping;
import org.fomsmith.it.fields.interactions.Shot;
import org.fomsmith.it.fields.objects.Vehicle;
import org.fomsmith.it.fields.types.Force;
import org.fomsmith.it.gauged.GaugedMapping;
import org.fomsmith.it.gauges.objects.Gun;
import org.fomsmith.it.pdu.PduMapping;
import org.fomsmith.it.structs.StructsMapping;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.Generation;
import org.fomsmith.it.support.Machine;
import org.fomsmith.it.support.RebaseCase;
import org.fomsmith.it.support.Rounds;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.it.support.WithoutDelays;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.rti.dis.DisRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.TimePolicy;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FomAgilityIT {
    private static final Location MUZZLE = new Location(4000, 500, 250);

    @TempDir
    private Path folder;

    @ParameterizedTest
    @WithoutDelays
    void oneFederateRunsOnEachDisLikeLayout(TestedRti rti) {
        List.of(StructsMapping.FOM, PduMapping.FOM, FieldsMapping.FOM).forEach(fom -> exchange(rti, fom));
    }

    @ParameterizedTest
    @WithoutDelays
    void theSameFederateRunsOnRpr(TestedRti rti) throws Exception {
        onRpr(fom -> exchange(rti, fom));
    }

    @Test
    void theSameFederateRunsOnDis() throws Exception {
        int port;
        try (DatagramSocket free = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        onRpr(fom -> {
            Function<String, Ambassador> join = role -> Ambassador.builder(fom)
                    .rti(DisRti.create())
                    .localSettings(role + "=127.0.0.1:" + port)
                    .join();
            try (Ambassador receiver = join.apply("listen");
                    Ambassador sender = join.apply("send")) {
                List<Fire> fires = new ArrayList<>();
                receiver.subscribe(Fire.CLASS, fires::add);
                Subscription<Entity> entities = receiver.subscribe(Entity.CLASS);
                fight(sender);
                Rounds.until(
                        () -> !fires.isEmpty(), () -> List.of(sender, receiver).forEach(Ambassador::tick));

                assertThat(fires)
                        .extracting(Fire::getAttacker, Fire::getLocation)
                        .containsExactly(tuple("1:2:3", MUZZLE));
                assertThat(entities)
                        .extracting(Entity::getId, Entity::getSide)
                        .containsExactly(tuple(new EntityId(1, 2, 3), Side.RED));
            }
        });
    }

    private void onRpr(Consumer<Fom> test) throws Exception {
        Diagnostics diagnostics = new Diagnostics();
        GeneratedCode code = map(
                        Machine.project("foms/mappings/rpr2.xml"), Generation.rpr("org.fomsmith.it.rpr"), diagnostics)
                .orElseThrow(() -> new AssertionError(diagnostics.all()));
        assertThat(Generation.compile(Generation.write(code, folder), "-Xlint:all,-path"))
                .isEmpty();

        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            test.accept((Fom) loader.loadClass("org.fomsmith.it.rpr.RprMapping")
                    .getField("FOM")
                    .get(null));
        }
    }

    @ParameterizedTest
    @WithoutDelays
    void aFederateOfTheFomItselfSeesItsOwnNamesAndUnits(TestedRti rti) {
        try (Exercise run = new Exercise(rti)) {
            Ambassador plain = run.join(Fields.FOM);
            Subscription<Vehicle> vehicles = plain.subscribe(Vehicle.CLASS);
            List<Shot> shots = new ArrayList<>();
            plain.subscribe(Shot.CLASS, shots::add);
            fight(run.join(FieldsMapping.FOM));
            run.settle();

            Vehicle seen = vehicles.find("Hunter").orElseThrow();
            assertThat(seen.getForce()).isEqualTo(Force.OPPOSING);
            assertThat(seen.getNumber()).isEqualTo(3);
            assertThat(seen.getPsi()).isCloseTo(45, within(1e-4f));
            assertThat(shots).extracting(Shot::getX).containsExactly(4.0);
        }
    }

    @ParameterizedTest
    @WithoutDelays
    void aPeerThatSendsSomeFieldsOnTheirOwnRebasesTheRest(TestedRti rti) {
        try (Exercise run = new Exercise(rti)) {
            Vehicle.Updater vehicle =
                    run.join(Fields.FOM).publish(Vehicle.CLASS).register("V");
            Subscription<Entity> entities = run.join(FieldsMapping.FOM).subscribe(Entity.CLASS);
            run.settle();
            vehicle.setX(0);
            RebaseCase.play(run, vehicle);

            assertThat(entities.find("V")
                            .orElseThrow()
                            .motion()
                            .orElseThrow()
                            .position()
                            .x())
                    .isCloseTo(3, within(1e-4));
        }
    }

    @ParameterizedTest
    @WithoutDelays
    void aNativeSubclassInheritsItsMembersAndAScaleOntoAnIntegerRounds(TestedRti rti) {
        try (Exercise run = new Exercise(rti)) {
            Subscription<Tank> tanks = run.join(Dis.FOM).subscribe(Tank.CLASS);
            Subscription<Gun> guns = run.join(GaugedMapping.FOM).subscribe(Gun.CLASS);
            Gun.Updater gun = run.join(GaugedMapping.FOM).publish(Gun.CLASS).register("G");
            gun.setCallSign("ONE");
            gun.setMagazines(1.49);
            run.settle();
            assertThat(tanks).extracting(Tank::getMarking, Tank::getRounds).containsExactly(tuple("ONE", 45));
            assertThat(guns).extracting(Gun::getCallSign, Gun::getMagazines).containsExactly(tuple("ONE", 1.5));

            gun.setMagazines(3000);
            run.settle();
            assertThat(run.takeProblems()).singleElement().asString().contains("Gun.Magazines", "90000");
            assertThat(tanks).extracting(Tank::getRounds).containsExactly(45);
        }
    }

    @ParameterizedTest
    @WithoutDelays
    void mappedMotionHoldsAtItsTimestamp(TestedRti rti) {
        TimePolicy policy = TimePolicy.lockstep(Duration.ofMillis(250), Duration.ofSeconds(1), Duration.ofSeconds(1));
        try (Exercise run = new Exercise(rti)) {
            Ambassador owner = run.join(Fields.FOM, builder -> builder.timePolicy(policy));
            Ambassador viewer = run.join(FieldsMapping.FOM, builder -> builder.timePolicy(policy));
            Subscription<Entity> entities = viewer.subscribe(Entity.CLASS);
            Vehicle.Updater vehicle = owner.publish(Vehicle.CLASS).register("V");
            vehicle.setX(0);
            owner.onStep(dt -> vehicle.put(Vehicle.VX, owner.time() <= 2 ? 1f : 2f));
            run.run(3, owner, viewer);

            // The two speeds are stamped 2 s and 4 s.
            assertThat(viewer.time()).isGreaterThan(5);
            assertThat(entities.find("V")
                            .flatMap(Entity::motion)
                            .orElseThrow()
                            .position()
                            .x())
                    .isCloseTo(2 + 2 * (viewer.time() - 4), within(1e-4));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fom="Number"      | fom="Numbr"               | 6  | Vehicle has no part named "Numbr"
            fom="Vehicle"     | fom="Shot"                | 3  | 0 object classes
            fom="Number"      | fom="Site"                | 6  | is mapped twice
            fom="Number"      | fom="Force"               | 6  | cannot be converted
            fom="Opposing"    | fom="Hostile"             | 9  | Force has no enumerator Hostile
            fom="From"        | fom="From" scale="2"      | 14 | Only numbers have a scale
            fom="X" scale="0.001" | fom="X" scale="0"     | 16 | other than 0
            <motion/>         | <moton/>                  | 11 | cannot hold <moton>
            <member native="Id.Site" fom="Site"/> | <!-- --> | 3 | mapped only in part
            version="1"       | version="2"               | 2  | a later Fomsmith
            it.battle         | it.other                  | 2  | is in no dependency
            """)
    void aMappingThatDoesNotFitIsReportedAtItsLine(String good, String bad, int line, String message)
            throws IOException {
        Path file = Files.writeString(
                folder.resolve("map.xml"),
                Files.readString(Machine.project("foms/mappings/dis-fields.xml"))
                        .replace(good, bad));
        JavaModel fields = Generation.read(
                Machine.project("foms/dis-fields"),
                GeneratorOptions.of("fields")
                        .withMotions(
                                List.of(
                                        "Body: position = X Y Z; velocity = VX VY VZ; acceleration = AX AY AZ; orientation = Psi Theta Phi; angularVelocity = WX WY WZ")));
        Diagnostics diagnostics = new Diagnostics();

        assertThat(map(file, fields, diagnostics)).isEmpty();
        assertThat(diagnostics.all()).singleElement().asString().contains("map.xml:" + line + ":", message);
    }

    /** The federate, which knows only the native classes. */
    private static void fight(Ambassador ambassador) {
        Entity.Updater hunter = ambassador.publish(Entity.CLASS).register("Hunter");
        hunter.setId(new EntityId(1, 2, 3));
        hunter.setSide(Side.RED);
        hunter.move(Motion.of(new Vector3(100, 0, 0))
                .withVelocity(new Vector3(10, 0, 0))
                .withOrientation(Rotation.ofEuler(Math.PI / 4, 0, 0)));
        ambassador
                .publish(Fire.CLASS)
                .send(Fire.builder()
                        .setAttacker("Hunter")
                        .setTarget("Prey")
                        .setLocation(MUZZLE)
                        .build());
    }

    private static void exchange(TestedRti rti, Fom fom) {
        try (Exercise run = new Exercise(rti)) {
            Ambassador receiver = run.join(fom);
            Ambassador sender = run.join(fom);
            List<Fire> fires = new ArrayList<>();
            receiver.subscribe(Fire.CLASS, fires::add);
            fight(sender);
            run.settle();
            // Subscribing late makes the state come by request.
            Subscription<Entity> entities = receiver.subscribe(Entity.CLASS);
            run.run(30, sender, receiver);

            assertThat(fires)
                    .extracting(Fire::getAttacker, Fire::getTarget, Fire::getLocation)
                    .containsExactly(tuple("Hunter", "Prey", MUZZLE));
            Entity seen = entities.find("Hunter").orElseThrow();
            assertThat(seen.getId()).isEqualTo(new EntityId(1, 2, 3));
            assertThat(seen.getSide()).isEqualTo(Side.RED);
            assertThat(seen.motion().orElseThrow().position().x()).isCloseTo(400, within(0.01));
            assertThat(seen.motion().orElseThrow().orientation().psi()).isCloseTo(Math.PI / 4, within(1e-6));
        }
    }

    private static Optional<GeneratedCode> map(Path file, JavaModel fom, Diagnostics diagnostics) throws IOException {
        String nativePackage = "org.fomsmith.it.battle";
        JavaModel natives = Generation.read(
                Machine.project("foms/battle"),
                GeneratorOptions.of(nativePackage).withMotions(List.of("Entity: Kinematics")));
        return Mapping.generate(
                file, fom, name -> Optional.of(natives).filter(model -> name.equals(nativePackage)), diagnostics);
    }
}
