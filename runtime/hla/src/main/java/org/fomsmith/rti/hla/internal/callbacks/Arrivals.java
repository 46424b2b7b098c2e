package org.fomsmith.rti.hla.internal.callbacks;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.handles.LogicalTimes;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** The callbacks that wait for the next poll, each with the tag, sender and time of its message. */
public final class Arrivals {
    /** A callback that still lacks its sender's name, for which the RTI has to be asked. */
    private record Arrival(Origin origin, Function<Envelope, Callback> callback) {}

    /** What a run of messages has in common. They get one envelope. */
    private static final class Origin {
        final byte[] tag;
        final @Nullable Object sender;
        final long time;

        @Nullable
        Envelope envelope;

        Origin(byte[] tag, @Nullable Object sender, long time) {
            this.tag = tag;
            this.sender = sender;
            this.time = time;
        }
    }

    private static final byte[] NO_TAG = {};

    /** Federates come and go, so their names are not kept for ever. */
    private static final int MOST_NAMES = 1000;

    private final Api api;
    private final Tagging tagging;
    private final Senders senders;
    private final LogicalTimes times;
    private final Queue<Arrival> waiting = new ArrayDeque<>();
    private final Map<Object, String> federateNames = new HashMap<>();

    private Origin lastOrigin = new Origin(NO_TAG, null, TimePort.NONE);

    /** Some RTIs make a callback on a thread of their own, although it is to be evoked. It waits here for the next poll. */
    private final Queue<Runnable> fromAnyThread = new ConcurrentLinkedQueue<>();

    public Arrivals(Api api, Tagging tagging, Senders senders, LogicalTimes times) {
        this.api = api;
        this.tagging = tagging;
        this.senders = senders;
        this.times = times;
    }

    public boolean isEmpty() {
        return waiting.isEmpty() && fromAnyThread.isEmpty();
    }

    public int countFromOtherThreads() {
        return fromAnyThread.size();
    }

    public void takeFromOtherThreads(int count) {
        for (int i = 0; i < count; i++) {
            fromAnyThread.remove().run();
        }
    }

    /** Whether supplemental information names the sender, given what it claims. */
    boolean namesSender(boolean claimed) {
        return senders.isConveyed(claimed);
    }

    @Nullable
    Object registrarOf(Object object) {
        return senders.registrarOf(object);
    }

    /** The sender of the callback that is being made, given whom the RTI has named. */
    @Nullable
    Object senderOr(@Nullable Object named) {
        return named != null ? named : senders.ofCurrentCallback();
    }

    /** What has come before a restore is of a run that no longer counts. */
    public void clear() {
        waiting.clear();
        fromAnyThread.clear();
        federateNames.clear();
        lastOrigin = new Origin(NO_TAG, null, TimePort.NONE);
    }

    public void drainTo(Queue<Callback> queue) {
        for (Arrival arrival = waiting.poll(); arrival != null; arrival = waiting.poll()) {
            Origin origin = arrival.origin();
            if (origin.envelope == null) {
                origin.envelope = new Envelope(
                        Bytes.copyOf(origin.tag, 0, origin.tag.length), nameOf(origin.sender), origin.time);
            }
            queue.add(arrival.callback().apply(origin.envelope));
        }
    }

    private @Nullable String nameOf(@Nullable Object federate) {
        if (federate == null) {
            return null;
        }
        if (federateNames.size() > MOST_NAMES) {
            federateNames.clear();
        }
        return federateNames.computeIfAbsent(federate, handle -> {
            try {
                return senders.nameOf(api, handle).orElse(null);
            } catch (Refusal hasResigned) {
                return null;
            }
        });
    }

    void add(
            byte @Nullable [] tag,
            @Nullable Object sender,
            @Nullable Number time,
            Function<Envelope, Callback> callback) {
        byte[] bytes = tag == null ? NO_TAG : tag;
        long nanos = time == null ? tagging.timeIn(bytes) : times.toNanos(time);
        if (time == null && nanos != TimePort.NONE) {
            bytes = tagging.withoutTime(bytes);
        }
        if (nanos != lastOrigin.time
                || !Objects.equals(sender, lastOrigin.sender)
                || !Arrays.equals(bytes, lastOrigin.tag)) {
            lastOrigin = new Origin(bytes.clone(), sender, nanos);
        }
        waiting.add(new Arrival(lastOrigin, callback));
    }

    void add(Callback callback) {
        add(null, null, null, envelope -> callback);
    }

    void addGrant(Number time) {
        add(new Callback.Granted(times.noteGrant(time)));
    }

    void later(Runnable callback) {
        fromAnyThread.add(callback);
    }
}
