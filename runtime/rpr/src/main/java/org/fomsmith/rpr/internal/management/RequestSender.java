package org.fomsmith.rpr.internal.management;

import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.rpr.internal.message.Interactions;
import org.fomsmith.rpr.internal.message.Parameters;
import org.fomsmith.rpr.management.Freeze;
import org.fomsmith.rpr.management.Manager;
import org.fomsmith.rpr.management.Request;
import org.fomsmith.rpr.management.Response;
import org.fomsmith.rpr.value.Conversion;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.runtime.model.Interaction;

/** A manager, which numbers its requests and collects their acknowledgements. */
public final class RequestSender implements Manager {
    /** Older requests take no more answers. */
    private static final int MOST_REQUESTS = 1000;
    /** Those of one request. Beyond them a peer is making identifiers up. */
    private static final int MOST_ANSWERS = 100_000;

    private record Sent(Order order, Runnable send, Map<EntityId, Response> collected) implements Request {
        @Override
        public Map<EntityId, Response> responses() {
            return Collections.unmodifiableMap(new LinkedHashMap<>(collected));
        }

        @Override
        public void resend() {
            send.run();
        }
    }

    private final EntityId application;
    private final Interactions interactions;
    private final Map<Long, Sent> requests = new HashMap<>();
    private long lastId;

    public RequestSender(EntityId application, Interactions interactions) {
        this.application = application;
        this.interactions = interactions;
        interactions.subscribe(interactions.requireClass("Acknowledge"), this::collect);
    }

    @Override
    public Request freeze(EntityId receivers, Instant at, Freeze freeze) {
        return send(new Order(application, receivers, lastId + 1, at, Optional.of(freeze), Optional.empty()));
    }

    @Override
    public Request resume(EntityId receivers, Instant at, Instant exerciseTime) {
        return send(new Order(application, receivers, lastId + 1, at, Optional.empty(), Optional.of(exerciseTime)));
    }

    private Request send(Order order) {
        Interaction interaction = order.toInteraction(interactions);
        Sent request = new Sent(order, () -> interactions.sendOutsideTime(interaction), new LinkedHashMap<>());
        request.resend();
        lastId = order.id();
        requests.put(lastId, request);
        requests.remove(lastId - MOST_REQUESTS);
        return request;
    }

    private void collect(Interaction answer) {
        boolean isForThisManager = Parameters.read(answer, "ReceivingEntity", Conversion.ENTITY_ID)
                .filter(to -> to.covers(application))
                .isPresent();
        Sent request = Parameters.number(answer, "RequestIdentifier")
                .map(requests::get)
                .orElse(null);
        if (!isForThisManager
                || request == null
                || request.collected().size() >= MOST_ANSWERS
                || Parameters.number(answer, "AcknowledgeFlag")
                        .filter(flag -> flag != request.order().acknowledgeFlag())
                        .isPresent()) {
            return;
        }
        long flag = Parameters.number(answer, "ResponseFlag").orElse(0L);
        Response response = Stream.of(Response.values())
                .filter(each -> each.number() == flag)
                .findFirst()
                .orElse(Response.OTHER);
        Parameters.read(answer, "OriginatingEntity", Conversion.ENTITY_ID)
                .ifPresent(who -> request.collected().put(who, response));
    }
}
