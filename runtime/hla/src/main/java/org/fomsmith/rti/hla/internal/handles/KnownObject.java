package org.fomsmith.rti.hla.internal.handles;

import java.util.BitSet;
import java.util.List;
import org.fomsmith.rti.hla.internal.api.KnownRegion;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.jspecify.annotations.Nullable;

/**
 * An object that this federate has registered or discovered. It has identity, so that an instance which is forgotten and
 * discovered again is another one to the runtime.
 */
public final class KnownObject extends Instance {
    /** How this federate came to know it. */
    public enum Origin {
        DISCOVERED,
        REGISTERED
    }

    private final Object handle;
    private final ClassHandles type;
    private final String name;

    /** The attributes that have been asked for and not granted yet. */
    private final BitSet acquiring = new BitSet();

    /** The attributes whose request has been withdrawn, until the RTI confirms that or grants them. */
    private final BitSet cancelling = new BitSet();

    /** The attributes that a subscription within regions is known to get. */
    private final BitSet inScope = new BitSet();

    private @Nullable KnownRegion region;
    private boolean known;
    private boolean mayDelete;

    public KnownObject(Object handle, ClassHandles type, String name, Origin origin) {
        this.handle = handle;
        this.type = type;
        this.name = name;
        this.mayDelete = origin == Origin.REGISTERED;
    }

    @Override
    public String name() {
        return name;
    }

    public Object handle() {
        return handle;
    }

    public ClassHandles type() {
        return type;
    }

    /** The one that this federate has registered it in, if any. */
    public @Nullable KnownRegion region() {
        return region;
    }

    public void noteRegion(@Nullable KnownRegion registeredIn) {
        region = registeredIn;
    }

    /** Whether this federate has the privilege to delete it. */
    public boolean mayDelete() {
        return mayDelete;
    }

    public void noteOwned(BitSet attributes, boolean owned) {
        mayDelete = attributes.get(type.privilege()) ? owned : mayDelete;
    }

    /** Whether the RTI still knows it under its handle. */
    public boolean isKnown() {
        return known;
    }

    void setKnown(boolean isKnown) {
        known = isKnown;
    }

    /** The attributes that have been asked for, with no answer or withdrawal since. */
    public BitSet openRequests() {
        return (BitSet) acquiring.clone();
    }

    public boolean awaitsCancellation() {
        return !cancelling.isEmpty();
    }

    public void noteRequested(BitSet attributes) {
        acquiring.or(attributes);
    }

    public void noteWithdrawn(BitSet attributes) {
        acquiring.andNot(attributes);
        cancelling.or(attributes);
    }

    /** A request for what is available cannot be withdrawn, so its answer is awaited as that of a withdrawal is. */
    public void noteTried(BitSet attributes) {
        cancelling.or(attributes);
    }

    public void noteAnswered(BitSet attributes) {
        acquiring.andNot(attributes);
        cancelling.andNot(attributes);
    }

    public void noteInScope(BitSet attributes) {
        inScope.or(attributes);
    }

    /** Tells whether no attribute is left in scope. */
    public boolean noteOutOfScope(BitSet attributes) {
        inScope.andNot(attributes);
        return inScope.isEmpty();
    }

    public void save(SaveOutput out) {
        List.of(acquiring, cancelling, inScope).forEach(out::writeBits);
        out.writeBoolean(mayDelete);
    }

    public void restore(SaveInput in) {
        List.of(acquiring, cancelling, inScope).forEach(in::readInto);
        mayDelete = in.readBoolean();
    }
}
