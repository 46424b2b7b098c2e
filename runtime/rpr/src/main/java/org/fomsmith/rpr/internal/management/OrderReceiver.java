package org.fomsmith.rpr.internal.management;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.fomsmith.rpr.internal.entities.OwnEntities;
import org.fomsmith.rpr.internal.message.Interactions;
import org.fomsmith.rpr.internal.message.Parameters;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.management.Freeze;
import org.fomsmith.rpr.management.Response;
import org.fomsmith.rpr.value.Entities;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.MovingUpdater;

/** Acknowledges the orders that are for this federate, and carries them out at their time. */
public final class OrderReceiver {
    private static final long UNACKNOWLEDGED = 1;

    /** The time in the exercise at some simulation time. */
    private record Start(Instant exerciseTime, Duration time) {}

    private final Ambassador ambassador;
    private final Hooks hooks;
    private final EntityId application;
    private final Interactions interactions;
    private final OwnEntities entities;
    private final Freezer freezer;
    private final Schedule schedule = new Schedule();
    private final List<BiConsumer<EntityId, Optional<Freeze>>> listeners = new CopyOnWriteArrayList<>();
    private Optional<Start> start = Optional.empty();

    public OrderReceiver(
            Ambassador ambassador,
            Hooks hooks,
            EntityId application,
            Interactions interactions,
            OwnEntities entities,
            Freezer freezer) {
        this.ambassador = ambassador;
        this.hooks = hooks;
        this.application = application;
        this.interactions = interactions;
        this.entities = entities;
        this.freezer = freezer;
        interactions
                .findClass(Order.STOP_FREEZE)
                .ifPresent(type -> interactions.subscribe(type, request -> receive(request, true)));
        interactions
                .findClass(Order.START_RESUME)
                .ifPresent(type -> interactions.subscribe(type, request -> receive(request, false)));
    }

    /** The listener gets who is affected, and an empty freeze for a resume. */
    public ListenerRegistration listen(BiConsumer<EntityId, Optional<Freeze>> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public Optional<Instant> exerciseTime() {
        return start.map(
                known -> known.exerciseTime().plus(ambassador.exactTime().minus(known.time())));
    }

    private void receive(Interaction request, boolean isFreeze) {
        Order order = Order.read(request, isFreeze).orElse(null);
        if (order == null) {
            return;
        }
        List<EntityId> addressed = addressedBy(order);
        if (!addressed.isEmpty()) {
            Response response = schedule.add(order, hooks.utc()) ? Response.ABLE_TO_COMPLY : Response.UNABLE_TO_COMPLY;
            addressed.forEach(who -> acknowledge(request, order, who, response));
        } else if (order.receivers().site() == application.site()
                && order.receivers().application() == application.application()) {
            acknowledge(request, order, order.receivers(), Response.UNABLE_TO_COMPLY);
        }
    }

    private List<EntityId> addressedBy(Order order) {
        return order.isForWholeApplications()
                ? Stream.of(application).filter(order.reach()::covers).toList()
                : entitiesIn(order).stream().map(Entities::idOf).toList();
    }

    private List<MovingUpdater> entitiesIn(Order order) {
        return entities.all().stream()
                .filter(entity -> order.isForWholeApplications()
                        || (order.receivers().covers(Entities.idOf(entity)) && Freezer.mayMove(entity)))
                .toList();
    }

    /** A reliable request has a protocol, and gets a reliable answer unless that says otherwise. */
    private void acknowledge(Interaction request, Order order, EntityId answerer, Response response) {
        String protocol = "AcknowledgementProtocol";
        if (!Parameters.number(request, protocol).equals(Optional.of(UNACKNOWLEDGED))) {
            InteractionClass<?> type = interactions
                    .findClass("AcknowledgeR")
                    .filter(reliable ->
                            Members.find(request.interactionClass(), protocol).isPresent())
                    .orElseGet(() -> interactions.requireClass("Acknowledge"));
            interactions.sendOutsideTime(order.acknowledgement(type, answerer, response));
        }
    }

    public void carryOutDue() {
        for (Optional<Order> due = schedule.takeDue(hooks.utc());
                due.isPresent() && ambassador.isConnected();
                due = schedule.takeDue(hooks.utc())) {
            carryOut(due.get());
        }
    }

    private void carryOut(Order order) {
        entitiesIn(order).forEach(entity -> freezer.set(entity, order.freeze()));
        if (order.isForWholeApplications()) {
            freezer.setApplication(order.freeze());
            // Managers that keep no exercise time send zeros.
            order.exerciseTime()
                    .filter(time -> !time.equals(Instant.EPOCH))
                    .ifPresent(time -> start = Optional.of(new Start(time, ambassador.exactTime())));
        }
        for (EntityId who : addressedBy(order)) {
            listeners.forEach(listener -> hooks.callListener(
                    "A listener for simulation management", () -> listener.accept(who, order.freeze())));
        }
    }
}
