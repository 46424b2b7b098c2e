package org.fomsmith.rpr.management;

import java.util.Map;
import org.fomsmith.rpr.value.EntityId;

/**
 * A request that a {@link Manager} has sent.
 *
 * @since 1.1
 */
public interface Request {
    /** Who has answered so far, in that order, and with what. An application answers with the entity number 0. The map is a copy. */
    Map<EntityId, Response> answers();

    /** Sends it again, as it travels best-effort. Those who have had it answer again, and act only once. */
    void resend();
}
