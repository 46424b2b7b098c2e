package org.fomsmith.rti.hla.internal.services;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.rti.hla.internal.callbacks.Arrivals;
import org.fomsmith.rti.hla.internal.callbacks.Roster;
import org.fomsmith.rti.hla.internal.callbacks.ScopeNotices;
import org.fomsmith.rti.hla.internal.handles.ClassHandles;
import org.fomsmith.rti.hla.internal.handles.HandleRegistry;
import org.fomsmith.rti.hla.internal.handles.HandleTable;
import org.fomsmith.rti.hla.internal.handles.KnownObject;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.RtiRegion;
import org.fomsmith.runtime.internal.port.SavedHandles;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** The binding's part of a federate's saved state. A restored RTI has the handles of the save, which need not be the present ones. */
public final class HandleFormat implements SavedHandles {
    private final Api api;
    private final HandleRegistry handles;
    private final Declarations declarations;
    private final TimeServices time;
    private final Roster roster;
    private final Arrivals arrivals;
    private final Calls calls;
    private final ScopeNotices scopes;
    /** The standard has no encoding of a region's handle, so the handles of saved regions are kept here. */
    private final Map<KnownRegion, Long> tokens = new HashMap<>();

    private final Map<Long, KnownRegion> savedRegions = new HashMap<>();

    public HandleFormat(
            Api api,
            HandleRegistry handles,
            Declarations declarations,
            TimeServices time,
            Roster roster,
            Arrivals arrivals,
            Calls calls,
            ScopeNotices scopes) {
        this.scopes = scopes;
        this.api = api;
        this.handles = handles;
        this.declarations = declarations;
        this.time = time;
        this.roster = roster;
        this.arrivals = arrivals;
        this.calls = calls;
    }

    @Override
    public void writeState(SaveOutput out) {
        writeDeclarations(out, handles.objectClasses());
        writeDeclarations(out, handles.interactionClasses());
        time.save(out);
        out.writeBoolean(roster.isStarted());
        out.writeMap(roster.instanceNames(), (handle, name) -> {
            write(out, handle);
            out.writeString(name);
        });
        out.writeAll(handles.objects(), object -> {
            writeObject(out, object);
            out.writeBoolean(handles.isOutOfScope(object));
        });
    }

    @Override
    public void readState(SaveInput in, ClassNumbers numbers) {
        calls.run("restore", "the handles", () -> {
            arrivals.clear();
            handles.removeAllObjects();
            declarations.resolveAgain();
            in.readEach(() -> readDeclaration(in, handles.objectClasses().get(numbers.readObjectClass(in))));
            in.readEach(() -> readDeclaration(in, handles.interactionClasses().get(numbers.readInteractionClass(in))));
            time.restore(in);
            boolean hadRoster = in.readBoolean();
            Map<Object, String> members = new LinkedHashMap<>();
            in.readEach(() -> members.put(readHandle(in), in.readString()));
            in.readEach(() -> {
                KnownObject object = readObject(in, numbers);
                handles.add(object);
                handles.setOutOfScope(object, in.readBoolean());
            });
            roster.restore(hadRoster, members);
        });
    }

    private void writeDeclarations(SaveOutput out, HandleTable classes) {
        out.writeAll(classes.subclassesFirst(), type -> {
            out.writeInt(type.number());
            out.writeNullable(type.published(), out::writeBits);
            out.writeNullable(type.subscribed(), out::writeBits);
            out.writeMap(type.within(), (region, members) -> {
                out.writeLong(tokenOf(region));
                out.writeBits(members);
            });
        });
    }

    private void readDeclaration(SaveInput in, ClassHandles type) {
        type.notePublished(in.readNullable(in::readBits));
        BitSet subscribed = in.readNullable(in::readBits);
        Map<KnownRegion, BitSet> within = new LinkedHashMap<>();
        in.readEach(() -> within.put(savedRegion(in.readLong()), in.readBits()));
        type.noteSubscribed(subscribed, within);
    }

    @Override
    public void writeObject(SaveOutput out, Instance instance) {
        out.writeShared((KnownObject) instance, object -> {
            write(out, object.handle());
            out.writeInt(object.type().number());
            out.writeString(object.name());
            object.save(out);
            out.writeNullable(object.region(), region -> out.writeLong(tokenOf(region)));
        });
    }

    @Override
    public KnownObject readObject(SaveInput in, ClassNumbers numbers) {
        return in.readShared(KnownObject.class, () -> {
            KnownObject object = new KnownObject(
                    readHandle(in),
                    handles.objectClasses().get(numbers.readObjectClass(in)),
                    in.readString(),
                    KnownObject.Origin.DISCOVERED);
            object.restore(in);
            object.noteRegion(in.readNullable(() -> savedRegion(in.readLong())));
            return object;
        });
    }

    private void write(SaveOutput out, Object handle) {
        out.writeBytes(api.objects().encode(handle));
    }

    private Object readHandle(SaveInput in) {
        byte[] bytes = in.readBytes();
        return calls.call("decode", "a saved handle", () -> api.objects().decode(bytes));
    }

    @Override
    public long tokenOf(RtiRegion region) {
        return tokenOf(RegionServices.unwrap(region));
    }

    /** It is random, so that the token of another process finds nothing. */
    private long tokenOf(KnownRegion region) {
        long token = tokens.computeIfAbsent(region, first -> UUID.randomUUID().getLeastSignificantBits());
        savedRegions.put(token, region);
        return token;
    }

    @Override
    public boolean canRestoreRegion(long token) {
        return savedRegions.containsKey(token);
    }

    @Override
    public RtiRegion restoredRegion(long token) {
        return new RegionServices(savedRegion(token), calls, scopes);
    }

    private KnownRegion savedRegion(long token) {
        return requireNonNull(savedRegions.get(token));
    }
}
