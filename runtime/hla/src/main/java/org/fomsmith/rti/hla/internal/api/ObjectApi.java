package org.fomsmith.rti.hla.internal.api;

import java.util.Set;
import java.util.function.IntFunction;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/** The services on objects and interactions. A time is null where a message has none. */
public interface ObjectApi {
    /** Some attributes, and the region that they are sent within. */
    record Placement(KnownRegion region, Set<Object> attributes) {}

    /** The result is false where the edition has no reservations. Otherwise a callback answers. */
    boolean reserve(String name) throws Refusal;

    void release(String name) throws Refusal;

    Object register(Object type, @Nullable String name, @Nullable Placement placement) throws Refusal;

    String nameOf(Object object) throws Refusal;

    /** The handles are those of the members, by their numbers. */
    void update(Object object, MemberValues values, IntFunction<Object> handles, byte[] tag, @Nullable Number time)
            throws Refusal;

    void send(
            Object type,
            MemberValues values,
            IntFunction<Object> handles,
            byte[] tag,
            @Nullable Number time,
            @Nullable KnownRegion region)
            throws Refusal;

    void delete(Object object, byte[] tag, @Nullable Number time) throws Refusal;

    void forget(Object object) throws Refusal;

    void requestUpdate(Object object, Set<Object> attributes) throws Refusal;

    void requestClassUpdate(Object type, Set<Object> attributes) throws Refusal;

    void queryOwner(Object object, Object attribute) throws Refusal;

    byte[] encode(Object object);

    Object decode(byte[] bytes) throws Refusal;
}
