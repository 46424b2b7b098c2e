package org.fomsmith.modules;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A value that a module offers. Connected inputs share the very object, so it should be immutable.
 *
 * @param <T> the type of the value
 */
public final class Output<T> extends Connector {
    private volatile @Nullable T value;
    private volatile Runnable onSet = () -> {};

    Output(SimModule module, String name, Class<T> type) {
        super(module, name, type);
    }

    /** Offers a value until the next one. */
    public void set(T newValue) {
        value = requireNonNull(newValue, name());
        onSet.run();
    }

    void onSet(Runnable listener) {
        onSet = listener;
    }

    @Nullable
    T value() {
        return value;
    }
}
