package org.fomsmith.rpr.management;

import java.util.Map;
import org.fomsmith.rpr.value.EntityId;

/**
 * A request that a {@link Manager} has sent.
 *
 * @since 1.1
 */
public interface Request {
    /** The responses so far, by receiver, in the order of their arrival. An application responds with the entity number 0. The map is a copy. */
    Map<EntityId, Response> responses();

    /** Sends the request again, since it travels best-effort. A receiver that already has it responds again, but acts only once. */
    void resend();
}
