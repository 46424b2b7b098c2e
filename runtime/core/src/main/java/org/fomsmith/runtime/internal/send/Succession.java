package org.fomsmith.runtime.internal.send;

import java.util.BitSet;
import org.fomsmith.runtime.internal.model.AttributeSet;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;

/** What must be remembered of an object whose attributes change hands, so that their values go with them. */
final class Succession {
    /** The attributes that have been granted and not set since, so that the last owner's updates still count. */
    private final BitSet inherited = new BitSet();

    /** The attributes that peers have asked for while answers were off. */
    private final BitSet unanswered = new BitSet();

    void inherit(BitSet attributes) {
        inherited.or(attributes);
    }

    void noteSet(int attribute) {
        inherited.clear(attribute);
    }

    boolean isInherited(int attribute) {
        return inherited.get(attribute);
    }

    void noteUnanswered(BitSet attributes) {
        unanswered.or(attributes);
    }

    /** Those of some attributes that have gone unanswered. They then count as answered. */
    BitSet takeUnanswered(BitSet attributes) {
        BitSet taken = AttributeSet.common(unanswered, attributes);
        unanswered.andNot(taken);
        return taken;
    }

    void save(SaveOutput out) {
        out.writeBits(inherited);
        out.writeBits(unanswered);
    }

    static Succession read(SaveInput in) {
        Succession read = new Succession();
        in.readInto(read.inherited);
        in.readInto(read.unanswered);
        return read;
    }
}
