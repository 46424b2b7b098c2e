package org.fomsmith.runtime.internal.port;

import java.util.List;
import org.fomsmith.runtime.rti.RtiException;

/** What one connection can tell of the other federates. */
public interface PeerPort {
    /** The other members, as far as they are known. This never waits: a back end may have to ask first, and know more after later polls. */
    List<Peer> list();

    /** Has the bounds in {@link #list} brought up to date, where the peers have to be asked for them. */
    default void ask() {}

    /** Refuses as {@link RtiException.Reason#UNSUPPORTED} where the list would stay empty. It may wait for the RTI's first answer. */
    default void checkCanList() {}

    default boolean hasJoined(String name) {
        return list().stream().anyMatch(peer -> peer.name().equals(name));
    }

    /** The names of the peers that are known to regulate. It may refuse as {@link #checkCanList} does. */
    default List<String> regulators() {
        return list().stream().filter(peer -> peer.bound() >= 0).map(Peer::name).toList();
    }

    /** Whether any peer regulates. Every back end can tell that. */
    default boolean hasRegulator() {
        return !regulators().isEmpty();
    }
}
