package org.fomsmith.runtime.internal.port;

/** Something that the RTI has to tell a federate. */
public sealed interface Callback {
    /** An object exists, and is known as the given class from now on. */
    record Discovered(Instance object, int objectClass, Envelope envelope) implements Callback {}

    record Reflected(Instance object, MemberValues values, Envelope envelope) implements Callback {}

    record Removed(Instance object, Envelope envelope) implements Callback {}

    /** An interaction, promoted to the nearest class that is subscribed to. */
    record Received(int interactionClass, MemberValues values, Envelope envelope) implements Callback {}
}
