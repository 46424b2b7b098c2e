package org.fomsmith.runtime.internal.port;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import org.fomsmith.runtime.model.Range;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * One federate's connection to an RTI.
 *
 * <p>The caller numbers the classes that it uses from 0 up, objects and interactions apart, and a member's number is its
 * position in the list given to {@code resolve}. No array is changed after it has crossed the port, in either direction.
 * A refusal is an {@link RtiException}. A service on an object whose removal is on its way does nothing. A
 * message's time is {@link TimePort#NONE} where it has none.
 */
public interface Rti extends OwnershipPort {
    /**
     * Joins a federation.
     *
     * @param create whether to create it first, if it does not exist
     * @return whether it was created
     */
    boolean join(Membership membership, boolean create);

    /** Says what becomes of this federate's objects if it crashes, in place of what the FOM says. */
    void setAutomaticResign(ResignAction action);

    void resign(ResignAction action);

    /** Destroys a federation, unless it still has members or is gone, and tells whether it did. */
    boolean destroy(String federation);

    void disconnect();

    /** Gives a class its number. The result is the members that the federation has, or null if it lacks the class. */
    @Nullable
    BitSet resolveObjectClass(int objectClass, String name, List<String> attributes);

    /** As {@link #resolveObjectClass}. */
    @Nullable
    BitSet resolveInteractionClass(int interactionClass, String name, List<String> parameters);

    /** What to tell a user who has asked for a class that the federation lacks. */
    default String adviceOnLackingClass() {
        return "Join with the FOM module that defines it";
    }

    /** Publishes exactly these attributes, which may be none. Null withdraws the class. */
    void publishObjectClass(int objectClass, @Nullable BitSet attributes);

    /** Subscribes to exactly these attributes, each within those of the regions that apply to it, if any does. Null withdraws the class. */
    void subscribeObjectClass(int objectClass, @Nullable BitSet attributes, List<RtiRegion> regions);

    void publishInteractionClass(int interactionClass, boolean published);

    /** Subscribes within exactly these regions, or with none everywhere. */
    void subscribeInteractionClass(int interactionClass, boolean subscribed, List<RtiRegion> regions);

    /** Registers an object, under a name that the RTI chooses if none is given. The attributes that the region applies to are sent within it. */
    Instance register(int objectClass, @Nullable String name, @Nullable RtiRegion region);

    void update(Instance object, MemberValues values, byte[] tag, long time);

    void delete(Instance object, byte[] tag, long time);

    /** Forgets a discovered object, so that a later subscription discovers it again. */
    void forget(Instance object);

    /** Asks the owners of some attributes of an object to send them. */
    void requestUpdate(Instance object, BitSet attributes);

    /** As {@link #requestUpdate}, for all objects of a class and its subclasses. */
    void requestClassUpdate(int objectClass, BitSet attributes);

    void send(int interactionClass, MemberValues values, byte[] tag, long time, @Nullable RtiRegion region);

    /** Refuses, as {@link RtiException.Reason#UNSUPPORTED}, a user's tag that would not arrive as it is. */
    default void checkTag(Bytes tag) {}

    /** Whether a tag may be any bytes, and not only text. */
    default boolean carriesBinaryTags() {
        return true;
    }

    /** Makes a region, or refuses as {@link RtiException.Reason#UNSUPPORTED}. */
    RtiRegion createRegion(List<Range> ranges);

    /** Whether the FOM lists all dimensions of a region for at least one of some attributes. */
    boolean appliesToAttributes(RtiRegion region, int objectClass, BitSet attributes);

    /** Whether the FOM lists all dimensions of a region for an interaction class. */
    boolean appliesToInteraction(RtiRegion region, int interactionClass);

    /** The back end's own connection behind this one. */
    default Rti unmapped() {
        return this;
    }

    TimePort time();

    SyncPort syncPoints();

    PeerPort peers();

    SavePort saves();

    SavedHandles savedHandles();

    /** Waits until there may be something to poll, or the time is up, or the thread is interrupted. */
    void await(Duration longest);

    /** Moves what has arrived into the queue, without waiting for more. */
    void poll(Queue<Callback> queue);
}
