package org.fomsmith.runtime.internal.model;

import java.util.AbstractSet;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.ObjectClass;
import org.jspecify.annotations.Nullable;

/** An immutable set of one class's attributes, in the order of their indexes. */
public final class AttributeSet extends AbstractSet<Attribute<?, ?>> {
    private final List<Attribute<?, ?>> all;
    private final BitSet indexes;

    public AttributeSet(ObjectClass<?, ?> objectClass, BitSet indexes) {
        this.all = objectClass.members();
        this.indexes = indexes;
    }

    @Override
    public boolean contains(@Nullable Object candidate) {
        return candidate instanceof Attribute<?, ?> attribute
                && indexes.get(attribute.index())
                && all.get(attribute.index()).equals(attribute);
    }

    @Override
    public Iterator<Attribute<?, ?>> iterator() {
        return indexes.stream().<Attribute<?, ?>>mapToObj(all::get).iterator();
    }

    @Override
    public int size() {
        return indexes.cardinality();
    }

    public boolean hasExactly(BitSet others) {
        return indexes.equals(others);
    }

    public static BitSet common(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.and(other);
        return both;
    }
}
