package org.fomsmith.it.rpr;

import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.rpr.internal.wire.NameFormat;
import org.fomsmith.rpr.part.Metric;
import org.fomsmith.rpr.part.Part;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Rotation;
import org.fomsmith.runtime.motion.Vector3;

/** One PDU of each type that is sent, with a distinct value in each field. */
final class DisSamples {
    private DisSamples() {}

    /** Entity State, Fire, Detonation, Collision, Start/Resume, Stop/Freeze and Acknowledge. */
    static List<byte[]> all(Edition edition, String settings) throws IOException {
        try (DisWire wire = new DisWire(edition, settings)) {
            Motion motion = Motion.of(new Vector3(1000.5, 2000.25, -3000))
                    .withOrientation(Rotation.ofEuler(0.5, 0.25, -0.125))
                    .withVelocity(new Vector3(1, 2, 3))
                    .withAcceleration(new Vector3(4, 5, 6))
                    .withAngularVelocity(new Vector3(0.5, 0.75, 1.5));
            MovingUpdater tank = wire.rpr.create(edition.entityClass("GroundVehicle"), "ALPHA-1", Field.TANK, motion);
            Hex.set(tank, "ForceIdentifier", "02");
            Hex.set(tank, "AlternateEntityType", "01 01 00de 01 02 04 05");
            String store = edition.pick("07 00 0000 00000001", "00000001 01 000000 00000010 00 00 0000")
                    + "00000200 02 01 00e1 01 02 03 04";
            Hex.set(tank, edition.pick("ArticulatedParametersArray", "VariableParametersArray"), store);
            wire.rpr.setPart(tank, Part.PRIMARY_TURRET, Metric.AZIMUTH, 1.5);
            wire.rpr.setPart(tank, Part.PRIMARY_GUN, Metric.ELEVATION, 0.25);
            Hex.set(tank, edition.pick("DamageState", "Damage"), edition.pick("00000002", "02"));
            Hex.set(tank, edition.pick("HatchState", "PrimaryHatch"), edition.pick("00000004", "04"));
            Hex.set(tank, "CamouflageType", edition.pick("00000003", "02"));
            Stream.of(edition.pick(
                                    "Immobilized FlamesPresent HeadLightsOn HasFuelSupplyCap PowerPlantOn",
                                    "MobilityKilled IsFlaming HeadLightsOn FuelSupplyCapability PowerPlantOn PaintScheme")
                            .split(" "))
                    .forEach(flag -> Hex.set(tank, flag, "01"));
            wire.federate.tick();

            NameFormat names = edition == Edition.RPR_3 ? NameFormat.COUNTED : NameFormat.TERMINATED;
            String own = HexFormat.of().formatHex(names.encode(tank.name()));
            String other = HexFormat.of().formatHex(names.encode("7:8:9"));
            String event = "EventIdentifier=" + HexFormat.of().formatHex(names.event(33, tank.name()));
            String place = "4024000000000000 4034000000000000 403e000000000000";
            List<String> round = List.of(
                    event,
                    "FiringObjectIdentifier=" + own,
                    "TargetObjectIdentifier=" + other,
                    "MunitionObjectIdentifier=" + HexFormat.of().formatHex(names.encode("7:8:10")),
                    "MunitionType=02 02 00e1 02 0d 01 00",
                    "WarheadType=03e8",
                    "FuseType=044c",
                    "QuantityFired=0003",
                    "RateOfFire=003c");
            send(
                    wire,
                    "WeaponFire",
                    round,
                    "FireMissionIndex=0000002a",
                    "FiringLocation=" + place,
                    "InitialVelocityVector=3f800000 40000000 40400000",
                    "FireControlSolutionRange=447a0000");
            send(
                    wire,
                    "MunitionDetonation",
                    round,
                    "DetonationLocation=" + place,
                    "FinalVelocityVector=3f800000 40000000 40400000",
                    "RelativeDetonationLocation=40800000 40a00000 40c00000",
                    "DetonationResultCode=03");
            send(
                    wire,
                    "Collision",
                    List.of(event),
                    "IssuingObjectIdentifier=" + own,
                    "CollidingObjectIdentifier=" + other,
                    "CollisionType=01",
                    "IssuingObjectMass=447a0000",
                    "IssuingObjectVelocityVector=3f800000 40000000 40400000",
                    "CollisionLocation=40800000 40a00000 40c00000");
            List<String> request = List.of(
                    "OriginatingEntity=0001 0002 0003", "ReceivingEntity=0004 0005 0006", "RequestIdentifier=0000004d");
            send(wire, "StartResume", request, "RealWorldTime=00000064 40000000", "SimulationTime=000000c8 20000000");
            send(
                    wire,
                    "StopFreeze",
                    request,
                    "RealWorldTime=00000064 40000000",
                    "Reason=02",
                    "RunInternalSimulationClock=01",
                    "UpdateAttributes=00",
                    "ReflectValues=01");
            send(wire, "Acknowledge", request, "AcknowledgeFlag=0004", "ResponseFlag=0002");
            return wire.take();
        }
    }

    private static void send(DisWire wire, String type, List<String> shared, String... parameters) {
        wire.federate
                .publish(wire.edition.interactionClass(type))
                .send(wire.edition.interaction(
                        type,
                        Stream.concat(shared.stream(), Stream.of(parameters)).toArray(String[]::new)));
    }
}
