package org.fomsmith.rti.dis.internal.pairing;

import edu.nps.moves.dis.AcknowledgePdu;
import edu.nps.moves.dis.BurstDescriptor;
import edu.nps.moves.dis.ClockTime;
import edu.nps.moves.dis.CollisionPdu;
import edu.nps.moves.dis.DetonationPdu;
import edu.nps.moves.dis.EntityID;
import edu.nps.moves.dis.EventID;
import edu.nps.moves.dis.FirePdu;
import edu.nps.moves.dis.SimulationManagementFamilyPdu;
import edu.nps.moves.dis.StartResumePdu;
import edu.nps.moves.dis.StopFreezePdu;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.ToLongFunction;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rti.dis.internal.pdu.Identifiers;

/** The parameters that the PDUs of warfare, collision and simulation management carry. */
public record EventFields(Edition edition, ObjectNames names) {
    public List<EventKind<?>> kinds() {
        return List.of(fire(), detonation(), collision(), startResume(), stopFreeze(), acknowledge());
    }

    private EventKind<FirePdu> fire() {
        List<Field<FirePdu>> fields = descriptor(FirePdu::getBurstDescriptor);
        fields.add(object("FiringObjectIdentifier", FirePdu::getFiringEntityID));
        fields.add(object("TargetObjectIdentifier", FirePdu::getTargetEntityID));
        fields.add(object("MunitionObjectIdentifier", FirePdu::getMunitionID));
        fields.add(event(FirePdu::getEventID, FirePdu::getFiringEntityID));
        fields.add(Field.number(
                "FireMissionIndex",
                4,
                FirePdu::getFireMissionIndex,
                (pdu, index) -> pdu.setFireMissionIndex((int) index)));
        fields.add(Field.location("FiringLocation", FirePdu::getLocationInWorldCoordinates));
        fields.add(Field.vector("InitialVelocityVector", FirePdu::getVelocity));
        fields.add(Field.real("FireControlSolutionRange", FirePdu::getRangeToTarget, FirePdu::setRangeToTarget));
        return new EventKind<>(
                edition.pick("", "Fire.") + "WeaponFire", FirePdu::new, FirePdu::getFiringEntityID, fields);
    }

    private EventKind<DetonationPdu> detonation() {
        List<Field<DetonationPdu>> fields = descriptor(DetonationPdu::getBurstDescriptor);
        fields.add(object("FiringObjectIdentifier", DetonationPdu::getFiringEntityID));
        fields.add(object("TargetObjectIdentifier", DetonationPdu::getTargetEntityID));
        fields.add(object("MunitionObjectIdentifier", DetonationPdu::getMunitionID));
        fields.add(event(DetonationPdu::getEventID, DetonationPdu::getFiringEntityID));
        fields.add(Field.vector("FinalVelocityVector", DetonationPdu::getVelocity));
        fields.add(Field.location("DetonationLocation", DetonationPdu::getLocationInWorldCoordinates));
        fields.add(Field.vector("RelativeDetonationLocation", DetonationPdu::getLocationInEntityCoordinates));
        fields.add(Field.number(
                "DetonationResultCode",
                1,
                DetonationPdu::getDetonationResult,
                (pdu, result) -> pdu.setDetonationResult((short) result)));
        fields.add(PartRecords.field(
                edition.pick("ArticulatedPartData", "VariableParametersArray"),
                edition,
                DetonationPdu::getArticulationParameters));
        return new EventKind<>(
                edition.pick("", "Detonation.") + "MunitionDetonation",
                DetonationPdu::new,
                DetonationPdu::getFiringEntityID,
                fields);
    }

    private static <P> List<Field<P>> descriptor(Function<P, BurstDescriptor> place) {
        List<Field<P>> fields = new ArrayList<>();
        fields.add(Field.type("MunitionType", place.andThen(BurstDescriptor::getMunition)));
        fields.add(Field.number(
                "WarheadType",
                2,
                pdu -> place.apply(pdu).getWarhead(),
                (pdu, type) -> place.apply(pdu).setWarhead((int) type)));
        fields.add(Field.number(
                "FuseType",
                2,
                pdu -> place.apply(pdu).getFuse(),
                (pdu, type) -> place.apply(pdu).setFuse((int) type)));
        fields.add(Field.number(
                "QuantityFired",
                2,
                pdu -> place.apply(pdu).getQuantity(),
                (pdu, count) -> place.apply(pdu).setQuantity((int) count)));
        fields.add(Field.number(
                "RateOfFire",
                2,
                pdu -> place.apply(pdu).getRate(),
                (pdu, rate) -> place.apply(pdu).setRate((int) rate)));
        return fields;
    }

    private EventKind<CollisionPdu> collision() {
        return new EventKind<>(
                "Collision",
                CollisionPdu::new,
                CollisionPdu::getIssuingEntityID,
                List.of(
                        object("IssuingObjectIdentifier", CollisionPdu::getIssuingEntityID),
                        object("CollidingObjectIdentifier", CollisionPdu::getCollidingEntityID),
                        event(CollisionPdu::getEventID, CollisionPdu::getIssuingEntityID),
                        Field.number(
                                "CollisionType",
                                1,
                                CollisionPdu::getCollisionType,
                                (pdu, type) -> pdu.setCollisionType((short) type)),
                        Field.vector("IssuingObjectVelocityVector", CollisionPdu::getVelocity),
                        Field.real("IssuingObjectMass", CollisionPdu::getMass, CollisionPdu::setMass),
                        Field.vector("CollisionLocation", CollisionPdu::getLocation)));
    }

    private <P> Field<P> object(String name, Function<P, EntityID> place) {
        return new Field<>(
                name,
                pdu -> edition.names().encode(names.nameOf(Identifiers.of(place.apply(pdu)))),
                (pdu, bytes) -> Identifiers.set(place.apply(pdu), idIn(bytes)));
    }

    private EntityId idIn(byte[] name) {
        return names.idOf(edition.names().decode(name));
    }

    /** RPR names the object that has issued an event, and DIS only its application. */
    private <P> Field<P> event(Function<P, EventID> place, Function<P, EntityID> actor) {
        return new Field<>(
                "EventIdentifier",
                pdu -> {
                    EventID event = place.apply(pdu);
                    EntityId entity = Identifiers.of(actor.apply(pdu));
                    boolean isIssuer =
                            entity.site() == event.getSite() && entity.application() == event.getApplication();
                    return edition.names()
                            .event(
                                    event.getEventNumber(),
                                    names.nameOf(
                                            isIssuer
                                                    ? entity
                                                    : new EntityId(event.getSite(), event.getApplication(), 0)));
                },
                (pdu, bytes) -> {
                    EntityId named = idIn(edition.names().issuerIn(bytes));
                    EntityId issuer = named.equals(Identifiers.NONE) ? names.application() : named;
                    EventID event = place.apply(pdu);
                    event.setSite(issuer.site());
                    event.setApplication(issuer.application());
                    event.setEventNumber(ByteBuffer.wrap(bytes).getChar());
                });
    }

    private static EventKind<StartResumePdu> startResume() {
        List<Field<StartResumePdu>> fields = request(StartResumePdu::getRequestID, StartResumePdu::setRequestID);
        fields.add(clockTime("RealWorldTime", StartResumePdu::getRealWorldTime));
        fields.add(clockTime("SimulationTime", StartResumePdu::getSimulationTime));
        return new EventKind<>("StartResume", StartResumePdu::new, StartResumePdu::getOriginatingEntityID, fields);
    }

    private static EventKind<StopFreezePdu> stopFreeze() {
        List<Field<StopFreezePdu>> fields = request(StopFreezePdu::getRequestID, StopFreezePdu::setRequestID);
        fields.add(clockTime("RealWorldTime", StopFreezePdu::getRealWorldTime));
        fields.add(Field.number("Reason", 1, StopFreezePdu::getReason, (pdu, reason) -> pdu.setReason((short) reason)));
        List<String> flags = List.of("RunInternalSimulationClock", "UpdateAttributes", "ReflectValues");
        flags.forEach(flag -> fields.add(Field.bits(
                flag,
                1,
                flags.indexOf(flag),
                1,
                StopFreezePdu::getFrozenBehavior,
                (pdu, bits) -> pdu.setFrozenBehavior((short) bits))));
        return new EventKind<>("StopFreeze", StopFreezePdu::new, StopFreezePdu::getOriginatingEntityID, fields);
    }

    private static EventKind<AcknowledgePdu> acknowledge() {
        List<Field<AcknowledgePdu>> fields = request(AcknowledgePdu::getRequestID, AcknowledgePdu::setRequestID);
        fields.add(Field.number(
                "AcknowledgeFlag",
                2,
                AcknowledgePdu::getAcknowledgeFlag,
                (pdu, flag) -> pdu.setAcknowledgeFlag((int) flag)));
        fields.add(Field.number(
                "ResponseFlag", 2, AcknowledgePdu::getResponseFlag, (pdu, flag) -> pdu.setResponseFlag((int) flag)));
        return new EventKind<>("Acknowledge", AcknowledgePdu::new, AcknowledgePdu::getOriginatingEntityID, fields);
    }

    private static <P extends SimulationManagementFamilyPdu> List<Field<P>> request(
            ToLongFunction<P> getter, ObjLongConsumer<P> setter) {
        List<Field<P>> fields = new ArrayList<>();
        fields.add(Field.id("OriginatingEntity", SimulationManagementFamilyPdu::getOriginatingEntityID));
        fields.add(Field.id("ReceivingEntity", SimulationManagementFamilyPdu::getReceivingEntityID));
        fields.add(Field.number("RequestIdentifier", 4, getter, setter));
        return fields;
    }

    /** DIS has RPR's count shifted left by one, above a flag that says that the time is absolute. */
    private static <P> Field<P> clockTime(String name, Function<P, ClockTime> place) {
        return Field.same(
                name,
                8,
                place,
                (time, bytes) -> bytes.putInt(time.getHour()).putInt((int) time.getTimePastHour() >>> 1),
                (time, bytes) -> {
                    time.setHour(bytes.getInt());
                    int count = bytes.getInt();
                    // Some gateways put the word of DIS there, which shows in the second half of an hour.
                    time.setTimePastHour((count < 0 ? count : count << 1) | 1);
                });
    }
}
