package org.fomsmith.recording.internal.play;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Renews RPR's timestamps. A message that was delayed on its way to the recorder gets a timestamp that is as much older, so that dead
 * reckoning sees the sender's spacing and not the network's.
 */
public final class Restamper {
    /** More than this is a fault of the sender's clock, and no delay. */
    private static final Duration LONGEST_DELAY = Duration.ofSeconds(2);

    private static final int MOST_SENDERS = 1000;

    /** The least that each sender's timestamps have been behind their arrival. Those whom the RTI does not name count as one. */
    private final Map<String, Duration> leastLags = new HashMap<>();

    /** How much later than usual a message arrived. */
    public Duration delayOf(@Nullable String sender, Instant validity, Instant arrival) {
        if (leastLags.size() > MOST_SENDERS) {
            leastLags.clear();
        }
        Duration lag = Duration.between(validity, arrival);
        Duration least = leastLags.merge(
                String.valueOf(sender),
                lag,
                (before, now) ->
                        now.compareTo(before) < 0 || now.minus(before).compareTo(LONGEST_DELAY) > 0 ? now : before);
        return lag.minus(least);
    }
}
