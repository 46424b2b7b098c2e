package org.fomsmith.runtime.internal.port;

import java.util.BitSet;

/** Something that the RTI has to tell a federate. */
public sealed interface Callback {
    /** An object exists, and is known as the given class from now on. */
    record Discovered(Instance object, int objectClass, Envelope envelope) implements Callback {}

    record Reflected(Instance object, MemberValues values, Envelope envelope) implements Callback {}

    record Removed(Instance object, Envelope envelope) implements Callback {}

    /** An interaction, promoted to the nearest class that is subscribed to. */
    record Received(int interactionClass, MemberValues values, Envelope envelope) implements Callback {}

    /** Something about some attributes of an object, with no values. */
    record Notice(Kind kind, Instance object, BitSet attributes) implements Callback {
        /** What the RTI has to say of them. */
        public enum Kind {
            UPDATE_REQUESTED,
            RELEASE_REQUESTED,
            ACQUIRED
        }
    }
}
