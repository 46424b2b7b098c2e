package org.fomsmith.runtime.internal.port;

import java.util.BitSet;
import org.fomsmith.runtime.value.Bytes;

/** Something that the RTI has to tell a federate. */
public sealed interface Callback {
    /** A message that can have a timestamp. */
    sealed interface Timed extends Callback {
        Envelope envelope();
    }

    /** A callback about one object. */
    sealed interface OfObject extends Callback {
        Instance object();
    }

    /** An object exists, and is known as the given class from now on. */
    record Discovered(Instance object, int objectClass, Envelope envelope) implements OfObject {}

    record Reflected(Instance object, MemberValues values, Envelope envelope) implements Timed, OfObject {}

    /** An object has been deleted, or has left the regions that it was known through. */
    record Removed(Instance object, Envelope envelope) implements Timed, OfObject {}

    /** An interaction, promoted to the nearest class that is subscribed to. */
    record Received(int interactionClass, MemberValues values, Envelope envelope) implements Timed {}

    /** The last request for time is granted, with an earlier time if it was for the next message. */
    record Granted(long time) implements Callback {}

    record Announced(String label) implements Callback {}

    /** A registration has failed, as the label is in use: for all, or for a set of federates without this one. */
    record NotRegistered(String label) implements Callback {}

    /** All members have achieved a synchronization point. */
    record Synchronized(String label) implements Callback {}

    /** Something about some attributes of an object, with no values. */
    record Notice(Kind kind, Instance object, BitSet attributes, Bytes tag) implements OfObject {
        public Notice(Kind kind, Instance object, BitSet attributes) {
            this(kind, object, attributes, Bytes.EMPTY);
        }

        /** What the RTI has to say of them. */
        public enum Kind {
            UPDATE_REQUESTED,
            /** They have come into the regions that are subscribed to, so updates of them may have been missed. */
            IN_SCOPE,
            RELEASE_REQUESTED,
            ACQUIRED,
            /** Their owner offers them, or has given them up to nobody. */
            OFFERED,
            /** A federate wants what this one has offered. */
            TAKER_FOUND,
            /** Their owner has refused to release them, or they are not available. That ends the request. */
            DENIED,
            /** The request for them has been withdrawn in time. */
            CANCELLED
        }
    }
}
