package org.fomsmith.runtime;

/** A listener that has been added, and can be removed by closing this. It is not for users to implement. */
public interface ListenerRegistration extends AutoCloseable {
    /** Removes the listener, which is not called again. Closing twice does nothing more. */
    @Override
    void close();
}
