package org.fomsmith.runtime;

/** A listener that has been added. */
public interface Registration extends AutoCloseable {
    /** Removes the listener, which is not called again. Closing twice does nothing more. */
    @Override
    void close();
}
