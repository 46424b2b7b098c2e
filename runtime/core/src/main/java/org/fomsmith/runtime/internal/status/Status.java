package org.fomsmith.runtime.internal.status;

import java.time.Instant;
import java.util.List;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.jspecify.annotations.Nullable;

/**
 * A federate at one moment. Any thread may read it.
 *
 * @param tickLength the wall seconds between the last two ticks
 * @param silentPeers those whose objects have all timed out
 * @param problems the latest, newest first
 * @param interactions the same
 * @param objects as many as were asked for, the timed-out ones first; the count of those is known only if any were
 */
public record Status(
        String federation,
        String federate,
        boolean connected,
        double tickLength,
        List<String> peers,
        List<String> silentPeers,
        Clock clock,
        List<Declared> classes,
        long decodeErrors,
        List<Trouble> problems,
        List<Passed> interactions,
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

    /**
     * An object.
     *
     * @param owners those who have last sent its attributes or else registered it, as far as the RTI tells
     * @param lacking the required attributes for which a subscription holds it back
     */
    public record Known(
            HlaObject snapshot, boolean own, List<String> owners, List<String> lacking, boolean hasOrientation) {}

    /**
     * A problem and its repeats. The message and the simulation time are those of the last.
     *
     * @param sender who has sent bad bytes, where the RTI tells
     */
    public record Trouble(
            Problem.Kind kind,
            String message,
            @Nullable String sender,
            long count,
            Instant first,
            Instant last,
            double time) {}

    /**
     * An interaction that has been sent or received.
     *
     * @param number counts them
     * @param sender null where the RTI does not tell, and for an own one
     */
    public record Passed(
            long number,
            Interaction interaction,
            boolean own,
            @Nullable String sender,
            Instant at,
            double time) {}
}
