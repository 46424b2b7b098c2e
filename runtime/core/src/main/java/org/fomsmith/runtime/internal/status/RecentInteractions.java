package org.fomsmith.runtime.internal.status;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.fomsmith.runtime.model.Interaction;
import org.jspecify.annotations.Nullable;

/** The latest interactions of a federate. None is kept until a status page has asked. */
public final class RecentInteractions {
    private static final int MOST = 50;

    private final Supplier<Instant> utc;
    private final DoubleSupplier time;
    private final Deque<Status.Passed> latest = new ArrayDeque<>();
    private volatile boolean wanted;
    private long count;

    public RecentInteractions(Supplier<Instant> utc, DoubleSupplier time) {
        this.utc = utc;
        this.time = time;
    }

    /** Any thread may call this. */
    public void startKeeping() {
        wanted = true;
    }

    public void note(Interaction interaction, boolean own, @Nullable String sender) {
        if (wanted) {
            latest.push(new Status.Passed(++count, interaction, own, sender, utc.get(), time.getAsDouble()));
            if (latest.size() > MOST) {
                latest.removeLast();
            }
        }
    }

    /** The newest comes first. */
    public List<Status.Passed> latest() {
        return List.copyOf(latest);
    }
}
