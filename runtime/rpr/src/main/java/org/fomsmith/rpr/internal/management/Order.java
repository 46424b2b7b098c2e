package org.fomsmith.rpr.internal.management;

import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.rpr.internal.message.Draft;
import org.fomsmith.rpr.internal.message.Interactions;
import org.fomsmith.rpr.internal.message.Parameters;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.management.Freeze;
import org.fomsmith.rpr.management.Response;
import org.fomsmith.rpr.value.Conversion;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;

/** A StopFreeze, or without a freeze a StartResume. Only the latter has an exercise time. */
record Order(
        EntityId manager,
        EntityId receivers,
        long id,
        Instant at,
        Optional<Freeze> freeze,
        Optional<Instant> exerciseTime) {

    static final String START_RESUME = "StartResume";
    static final String STOP_FREEZE = "StopFreeze";

    private static final int RESUME_FLAG = 3;
    private static final int FREEZE_FLAG = 4;

    /** It is empty for one that names no receivers. What else is missing means: from anybody, at once, the usual freeze. */
    static Optional<Order> read(Interaction request, boolean isFreeze) {
        return Parameters.read(request, "ReceivingEntity", Conversion.ENTITY_ID)
                .map(receivers -> new Order(
                        Parameters.read(request, "OriginatingEntity", Conversion.ENTITY_ID)
                                .orElse(EntityId.ALL),
                        receivers,
                        Parameters.number(request, "RequestIdentifier").orElse(0L),
                        Parameters.read(request, "RealWorldTime", Conversion.CLOCK_TIME)
                                .orElse(Instant.EPOCH),
                        isFreeze ? Optional.of(freezeIn(request)) : Optional.empty(),
                        Parameters.read(request, "SimulationTime", Conversion.CLOCK_TIME)));
    }

    private static Freeze freezeIn(Interaction request) {
        long number = Parameters.number(request, "Reason").orElse(0L);
        Freeze usual = Freeze.of(Stream.of(Freeze.Reason.values())
                .filter(reason -> reason.number() == number)
                .findFirst()
                .orElse(Freeze.Reason.OTHER));
        return new Freeze(
                usual.reason(),
                flag(request, "RunInternalSimulationClock").orElse(usual.runsClock()),
                flag(request, "UpdateAttributes").orElse(usual.updates()),
                flag(request, "ReflectValues").orElse(usual.reflects()));
    }

    private static Optional<Boolean> flag(Interaction request, String name) {
        return Parameters.number(request, name).map(number -> number != 0);
    }

    Interaction toInteraction(Interactions interactions) {
        Draft draft = addressed(
                        interactions.requireClass(freeze.isPresent() ? STOP_FREEZE : START_RESUME), manager, receivers)
                .put("RealWorldTime", Conversion.CLOCK_TIME, at);
        exerciseTime.ifPresent(time -> draft.put("SimulationTime", Conversion.CLOCK_TIME, time));
        freeze.ifPresent(how -> draft.put("Reason", Members.int8(how.reason().number()))
                .put("RunInternalSimulationClock", Members.int8(how.runsClock() ? 1 : 0))
                .put("UpdateAttributes", Members.int8(how.updates() ? 1 : 0))
                .put("ReflectValues", Members.int8(how.reflects() ? 1 : 0)));
        return draft.build();
    }

    Interaction acknowledgement(InteractionClass<?> type, EntityId answerer, Response response) {
        return addressed(type, answerer, manager)
                .put("AcknowledgeFlag", Members.int16(acknowledgeFlag()))
                .put("ResponseFlag", Members.int16(response.number()))
                .build();
    }

    private Draft addressed(InteractionClass<?> type, EntityId from, EntityId to) {
        return new Draft(type)
                .put("OriginatingEntity", Conversion.ENTITY_ID, from)
                .put("ReceivingEntity", Conversion.ENTITY_ID, to)
                .put("RequestIdentifier", Members.int32(id));
    }

    int acknowledgeFlag() {
        return freeze.isPresent() ? FREEZE_FLAG : RESUME_FLAG;
    }

    /** The entity number 0 is the application itself, which cannot stop without its entities. */
    boolean isForWholeApplications() {
        return receivers.entity() == 0 || receivers.entity() == EntityId.ANY;
    }

    /** The receivers, with a wildcard for the entities of whole applications. */
    EntityId reach() {
        return isForWholeApplications()
                ? new EntityId(receivers.site(), receivers.application(), EntityId.ANY)
                : receivers;
    }

    /** Of two orders that have both reached one application, whether this one concerns all there that the other does. */
    boolean includes(Order other) {
        return isForWholeApplications() || receivers.entity() == other.receivers.entity();
    }
}
