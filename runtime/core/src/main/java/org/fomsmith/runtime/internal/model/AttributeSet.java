package org.fomsmith.runtime.internal.model;

import java.util.AbstractSet;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import org.fomsmith.runtime.codec.Codecs;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** An immutable set of one class's attributes, in the order of their indexes. The privilege to delete comes last. */
public final class AttributeSet extends AbstractSet<Attribute<?, ?>> {
    /** It is a member of no class, and has no value. */
    public static final Attribute<HlaObject, Bytes> PRIVILEGE = new MemberDescriptor.OfObject<>(
            "HLAobjectRoot", "HLAprivilegeToDeleteObject", Integer.MAX_VALUE, "HLAtoken", Codecs.RAW, false);

    private final List<Attribute<?, ?>> all;
    private final BitSet indexes;

    public AttributeSet(ObjectClass<?, ?> objectClass, BitSet indexes) {
        this.all = objectClass.members();
        this.indexes = indexes;
    }

    @Override
    public boolean contains(@Nullable Object candidate) {
        if (PRIVILEGE.equals(candidate)) {
            return indexes.get(all.size());
        }
        return candidate instanceof Attribute<?, ?> attribute
                && attribute.index() < all.size()
                && indexes.get(attribute.index())
                && all.get(attribute.index()).equals(attribute);
    }

    @Override
    public Iterator<Attribute<?, ?>> iterator() {
        return indexes.stream()
                .<Attribute<?, ?>>mapToObj(index -> index == all.size() ? PRIVILEGE : all.get(index))
                .iterator();
    }

    @Override
    public int size() {
        return indexes.cardinality();
    }

    public boolean hasExactly(BitSet others) {
        return indexes.equals(others);
    }

    /** The index that the privilege to delete has in the sets of a class. */
    public static int privilegeIn(HlaClass<?> type) {
        return type.members().size();
    }

    /** The index of an attribute of a class, or of the privilege to delete. */
    public static int indexIn(HlaClass<?> type, Attribute<?, ?> attribute) {
        return PRIVILEGE.equals(attribute) ? privilegeIn(type) : ClassDescriptor.indexIn(type, attribute);
    }

    public static BitSet common(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.and(other);
        return both;
    }
}
