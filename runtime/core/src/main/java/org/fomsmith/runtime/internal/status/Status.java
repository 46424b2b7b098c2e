package org.fomsmith.runtime.internal.status;

import java.util.List;
import org.fomsmith.runtime.model.HlaObject;
import org.jspecify.annotations.Nullable;

/**
 * A federate at one moment. Any thread may read it.
 *
 * @param problems the latest, newest first
 * @param objects as many as were asked for, the timed-out ones first; the count of those is known only if any were
 */
public record Status(
        String federation,
        String federate,
        boolean connected,
        List<String> peers,
        Clock clock,
        List<Declared> classes,
        long decodeErrors,
        List<String> problems,
        int objectCount,
        int timedOutCount,
        List<Known> objects) {
    /** In seconds. What a policy does not have is null, and so is the stall unless there is one now. */
    public record Clock(
            String policy,
            double time,
            boolean paused,
            @Nullable Double granted,
            @Nullable Double requested,
            @Nullable String stall) {}

    public record Declared(String name, boolean published, boolean subscribed, Traffic traffic) {}

    /** Messages, and the bytes of their values, since joining. */
    public record Traffic(long sent, long sentBytes, long received, long receivedBytes) {}

    public record Known(HlaObject snapshot, boolean own) {}
}
