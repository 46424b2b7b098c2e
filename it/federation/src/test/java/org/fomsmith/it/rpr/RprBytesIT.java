package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;

import hla.rti1516e.exceptions.RTIexception;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.it.support.Exercise;
import org.fomsmith.it.support.TestedRti;
import org.fomsmith.rpr.RprFederate;
import org.fomsmith.rpr.part.Metric;
import org.fomsmith.rpr.part.Part;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rpr.value.EntityType;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a plain federate on Portico receives, against bytes that were worked out from the FOM's tables without this project's code. */
class RprBytesIT {
    private static final EntityType ABRAMS = EntityType.parse("1.1.225.1.1.3.0");
    /** 2^22, 1 and -2 metres. */
    private static final String POSITION = "4150000000000000 3ff0000000000000 c000000000000000";

    private Exercise exercise;
    private Ambassador ambassador;
    private RprFederate rpr;
    private PlainListener plain;

    private void join(Edition edition) throws RTIexception {
        exercise = new Exercise(TestedRti.PORTICO);
        ambassador = exercise.join(edition.fom());
        rpr = RprFederate.of(ambassador, 0x0102, 0x0304);
        plain = new PlainListener(exercise.name());
    }

    @AfterEach
    void leave() throws RTIexception {
        if (plain != null) {
            plain.close();
            exercise.close();
        }
    }

    private static Motion motion() {
        return Motion.of(new Vector3(1 << 22, 1, -2))
                .withVelocity(new Vector3(0, 8, 0))
                .withOrientation(Rotation.ofEuler(0.5, 0, 0));
    }

    private static Map<String, String> table(String... rows) {
        return Stream.of(rows)
                .map(row -> row.split("=", 2))
                .collect(Collectors.toMap(row -> row[0], row -> row[1].replace(" ", "")));
    }

    private void assertHeard(Map<String, String> expected) {
        exercise.eventually(() -> assertThat(plain.heard()).isEqualTo(expected));
    }

    @ParameterizedTest
    @EnumSource
    void anEntity(Edition edition) throws RTIexception {
        join(edition);
        Map<String, String> expected = table(
                "EntityIdentifier=0102 0304 0001",
                "EntityType=01 01 00e1 01 01 03 00",
                "Marking=01 412d31 0000000000000000",
                // RVW and padding; position; not frozen and padding; orientation; velocity; acceleration; angular
                // velocity.
                "Spatial=04 00000000000000" + POSITION
                        + "00 000000 3f000000 00000000 00000000 00000000 41000000 00000000" + "00".repeat(24)
                        // RPR 3 adds a variant of other parameters: none, and padding.
                        + edition.pick("", "00 000000"),
                // The turret is part 4096 and the gun 4416, on element 1. Azimuth is metric 11, and elevation 13.
                edition.pick(
                        "ArticulatedParametersArray=00 00 0000 00000000 00001000 0000000b 3fc00000 00 00 0001 00000000 00001140 0000000d 3e800000",
                        "VariableParametersArray=00000002 00 000000 00000010 00 00 0000 00001000 0b 000000 3fc00000"
                                + "00 000000 00000010 00 00 0001 00001140 0d 000000 3e800000"));
        plain.subscribeToObjects("HLAobjectRoot.BaseEntity.PhysicalEntity.Platform.GroundVehicle", expected.keySet());

        MovingUpdater tank = rpr.create(edition.entityClass("GroundVehicle"), "A-1", ABRAMS, motion());
        rpr.setPart(tank, Part.PRIMARY_TURRET, Metric.AZIMUTH, 1.5);
        rpr.setPart(tank, Part.PRIMARY_GUN, Metric.ELEVATION, 0.25);

        assertHeard(expected);
    }

    @ParameterizedTest
    @EnumSource
    void aFire(Edition edition) throws RTIexception {
        join(edition);
        String shooter = edition.pick("5431 00", "00000002 0054 0031");
        String nobody = edition.pick("00", "00000000");
        Map<String, String> expected = table(
                "EventIdentifier=0001" + edition.pick("", "0000") + shooter,
                "FiringObjectIdentifier=" + shooter,
                "TargetObjectIdentifier=" + nobody,
                "MunitionObjectIdentifier=" + nobody,
                "FiringLocation=" + POSITION,
                "InitialVelocityVector=44800000 00000000 bf800000",
                "MunitionType=02 02 00e1 02 0d 01 00",
                "WarheadType=03e8",
                "FuseType=0000",
                "QuantityFired=0001",
                "RateOfFire=0000",
                "FireMissionIndex=00000000",
                "FireControlSolutionRange=00000000");
        plain.subscribeToInteractions(
                edition.pick("HLAinteractionRoot.WeaponFire", "HLAinteractionRoot.Fire.WeaponFire"), expected.keySet());
        MovingUpdater tank =
                ambassador.publish(edition.entityClass("GroundVehicle")).register("T1");
        tank.move(motion());

        rpr.weapon(tank, EntityType.parse("2.2.225.2.13.1.0"))
                .with(edition.interaction("WeaponFire", "WarheadType=03e8"))
                .fire(new Vector3(1024, 0, -1));

        assertHeard(expected);
    }

    @ParameterizedTest
    @EnumSource
    void aStartResume(Edition edition) throws RTIexception {
        join(edition);
        Map<String, String> expected = table(
                "OriginatingEntity=0102 0304 0000",
                "ReceivingEntity=0007 ffff ffff",
                "RequestIdentifier=00000001",
                // 10,957 days and an hour are 262,969 hours. A quarter of an hour is 2^29.
                "RealWorldTime=00040339 20000000",
                "SimulationTime=00000018 40000000");
        plain.subscribeToInteractions("HLAinteractionRoot.StartResume", expected.keySet());

        rpr.manager()
                .resume(
                        new EntityId(7, EntityId.ANY, EntityId.ANY),
                        Instant.parse("2000-01-01T01:15:00Z"),
                        Instant.parse("1970-01-02T00:30:00Z"));

        assertHeard(expected);
    }
}
