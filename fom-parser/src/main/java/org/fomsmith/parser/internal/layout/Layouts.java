package org.fomsmith.parser.internal.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.ArrayEncoding;
import org.fomsmith.parser.internal.model.DataType.VariantEncoding;
import org.fomsmith.parser.internal.model.Types;

/** Lays out data types by the rules of IEEE 1516.2 and the RPR FOM. No type may hold itself unconditionally. */
public final class Layouts {
    /** The size and boundary of an array's count and of a variant's length. */
    private static final int COUNT = 4;

    private record Size(int min, boolean fixed) {
        /** Saturates, so that an absurd type stays larger than any limit. */
        static Size of(long min, boolean fixed) {
            return new Size((int) Math.min(min, 1 << 30), fixed);
        }
    }

    private final Types types;
    private final Map<String, Layout> layouts = new HashMap<>();
    private final Map<String, Size> sizes = new HashMap<>();
    private final Map<String, Integer> boundaries = new HashMap<>();

    public Layouts(Types types) {
        this.types = types;
    }

    public Layout of(String name) {
        return layouts.computeIfAbsent(name, unused -> {
            DataType type = types.get(name);
            Size size = size(type);
            boolean recursive = types.reachedFrom(type.parts()).find(name).isPresent();
            return new Layout(boundary(name), size.min(), size.fixed(), isOpenEnded(type, new HashSet<>()), recursive);
        });
    }

    public List<Placement> placements(DataType.FixedRecord record) {
        List<Placement> placements = new ArrayList<>();
        int anchorBoundary = boundary(record.name());
        int offset = 0;
        for (DataType.Field field : record.fields()) {
            Layout layout = of(field.type());
            boolean realigned = layout.boundary() > anchorBoundary;
            if (realigned) {
                placements.add(new Placement(field, layout, offset, true));
                anchorBoundary = layout.boundary();
                offset = 0;
            } else {
                offset = (int) Layout.align(offset, layout.boundary());
                placements.add(new Placement(field, layout, offset, false));
            }
            if (layout.fixed()) {
                offset += layout.minSize();
            } else {
                anchorBoundary = 1;
                offset = 0;
            }
        }
        return placements;
    }

    /** The offset of the first element in a variable array that has one. */
    public int firstElementOffset(DataType.Array array) {
        return array.encoding() == ArrayEncoding.VARIABLE ? (int) Layout.align(COUNT, boundary(array.element())) : 0;
    }

    /** The offset of the length in a variant that states one. */
    public int lengthOffset(DataType.Variant variant) {
        return (int) Layout.align(size(types.get(variant.discriminantType())).min(), COUNT);
    }

    /** The offset of a variant's alternative, which is the same for all of them. */
    public int alternativeOffset(DataType.Variant variant) {
        int widest = variant.encoding() == VariantEncoding.HLA_EXTENDABLE ? 8 : 1;
        for (DataType.Alternative alternative : variant.alternatives()) {
            widest = Math.max(widest, boundary(alternative.type()));
        }
        return (int) Layout.align(headerSize(variant), widest);
    }

    /** The size of the discriminant and, where there is one, the length. */
    public int headerSize(DataType.Variant variant) {
        return !variant.encoding().statesLength()
                ? size(types.get(variant.discriminantType())).min()
                : lengthOffset(variant) + COUNT;
    }

    /** Every rule comes down to the widest boundary of anything inside, which also settles recursive types. */
    private int boundary(String name) {
        return boundaries.computeIfAbsent(name, unused -> {
            if (types.get(name) instanceof DataType.Array array
                    && array.encoding().padsTo() > 0) {
                return 1;
            }
            return types.reachedFrom(List.of(name)).all().stream()
                    .mapToInt(Layouts::ownBoundary)
                    .max()
                    .orElse(1);
        });
    }

    private static int ownBoundary(DataType type) {
        if (type instanceof DataType.Scalar scalar) {
            return scalar.primitive().boundary();
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return enumeration.primitive().boundary();
        }
        if (type instanceof DataType.Variant variant) {
            return switch (variant.encoding()) {
                case PLAIN -> 1;
                case RPR_EXTENDED -> COUNT;
                case HLA_EXTENDABLE -> 8;
            };
        }
        return type instanceof DataType.Array array && array.encoding() == ArrayEncoding.VARIABLE ? COUNT : 1;
    }

    private Size size(DataType type) {
        Size size = sizes.get(type.name());
        if (size == null) {
            size = measure(type);
            sizes.put(type.name(), size);
        }
        return size;
    }

    private Size measure(DataType type) {
        if (type instanceof DataType.Scalar scalar) {
            return new Size(scalar.primitive().size(), true);
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return new Size(enumeration.primitive().size(), true);
        }
        if (type instanceof DataType.Variant variant) {
            return new Size(headerSize(variant), false);
        }
        if (type instanceof DataType.FixedRecord record) {
            long end = 0;
            boolean fixed = true;
            for (DataType.Field field : record.fields()) {
                Size size = size(types.get(field.type()));
                end = Layout.align(end, boundary(field.type())) + size.min();
                fixed &= size.fixed();
            }
            return Size.of(end, fixed);
        }
        if (type instanceof DataType.Array array) {
            return switch (array.encoding()) {
                case FIXED -> fixedArraySize(array);
                case VARIABLE -> new Size(COUNT, false);
                case NULL_TERMINATED -> new Size(1, false);
                case LENGTHLESS, PADDING_TO_32, PADDING_TO_64 -> new Size(0, false);
            };
        }
        return new Size(0, false);
    }

    private Size fixedArraySize(DataType.Array array) {
        Size element = size(types.get(array.element()));
        int length = array.cardinality().min();
        long stride = Layout.align(element.min(), boundary(array.element()));
        return Size.of(length == 0 ? 0 : (length - 1) * stride + element.min(), element.fixed());
    }

    private boolean isOpenEnded(DataType type, Set<String> seen) {
        if (!seen.add(type.name())) {
            return false;
        }
        if (type instanceof DataType.FixedRecord record && !record.fields().isEmpty()) {
            DataType.Field last = record.fields().get(record.fields().size() - 1);
            return last.count() == null && isOpenEnded(types.get(last.type()), seen);
        }
        if (type instanceof DataType.Variant variant && !variant.encoding().statesLength()) {
            return variant.alternatives().stream().anyMatch(each -> isOpenEnded(types.get(each.type()), seen));
        }
        return type instanceof DataType.Opaque
                || (type instanceof DataType.Array array && array.encoding() == ArrayEncoding.LENGTHLESS);
    }
}
