package org.fomsmith.rti.hla.internal.api;

import java.util.Set;
import org.fomsmith.runtime.internal.port.OwnershipPort;

/** The services that move attributes between federates, as {@link OwnershipPort} has them. Their answers come as the standard's callbacks. */
public interface Transfers {
    void acquire(Object object, Set<Object> attributes, byte[] tag) throws Refusal;

    void acquireIfAvailable(Object object, Set<Object> attributes) throws Refusal;

    void cancelAcquisition(Object object, Set<Object> attributes) throws Refusal;

    void divest(Object object, Set<Object> attributes) throws Refusal;

    /** The result is the attributes that somebody was waiting for. The rest stay owned. */
    Set<Object> divestIfWanted(Object object, Set<Object> attributes) throws Refusal;

    void offer(Object object, Set<Object> attributes, byte[] tag) throws Refusal;

    void cancelOffer(Object object, Set<Object> attributes) throws Refusal;

    /** The result is the attributes that still had a taker. */
    Set<Object> confirmOffer(Object object, Set<Object> attributes, byte[] tag) throws Refusal;

    void denyRelease(Object object, Set<Object> attributes) throws Refusal;

    /** Whether the RTI itself keeps the requests, and so refuses to unpublish an attribute while one is unanswered. */
    default boolean areTheRtisOwn() {
        return true;
    }

    /** Takes the RTI's callbacks for a poll, and with them the answers to these services. */
    default void poll(Service<?> takeCallbacks) throws Refusal {
        takeCallbacks.call();
    }
}
