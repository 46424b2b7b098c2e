package org.fomsmith.modules;

import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A value that a module reads: a connected output's, or else one that the set-up gives it as a parameter, or else its default.
 *
 * @param <T> the type of the value
 */
public final class Input<T> extends Connector {
    private final boolean required;
    private final @Nullable T fallback;
    private final Class<T> valueType;
    private volatile @Nullable Output<?> source;
    private volatile @Nullable Object own;
    private boolean delayed;
    private @Nullable Object latched;
    private @Nullable Object seen;

    Input(SimModule module, String name, Class<T> type, boolean required, @Nullable T fallback) {
        super(module, name, type);
        this.valueType = type;
        this.required = required;
        this.fallback = fallback;
        this.own = fallback;
    }

    /**
     * The present value. A module's updates begin only when each of its required inputs has one.
     *
     * @throws NoSuchElementException if there is none
     */
    public T get() {
        return find().orElseThrow(() -> new NoSuchElementException(this + " has no value yet"));
    }

    /** The present value, if there is one. */
    public Optional<T> find() {
        Output<?> output = source;
        Object shared = delayed || output == null ? latched : output.value();
        return Optional.ofNullable(valueType.cast(shared != null ? shared : own));
    }

    /** Whether the value differs from that at the module's last update. */
    public boolean hasChanged() {
        return !Objects.equals(find().orElse(null), seen);
    }

    void bind(@Nullable Output<?> output, boolean isDelayed, @Nullable Object parameter) {
        if (!Objects.equals(source, output) || !isDelayed) {
            latched = null;
        }
        source = output;
        delayed = isDelayed;
        own = parameter != null ? parameter : fallback;
    }

    /** A delayed input keeps through a step what its output had before it. */
    void latch() {
        Output<?> output = source;
        if (delayed && output != null) {
            latched = output.value();
        }
    }

    void markSeen() {
        seen = find().orElse(null);
    }

    /** Whether the set-up has to connect it or set it. */
    boolean needsSetUp() {
        return required && fallback == null;
    }

    boolean isReady() {
        return !required || find().isPresent();
    }
}
