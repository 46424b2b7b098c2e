package org.fomsmith.codegen.internal.form;

import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Types;

/** The Java type that holds an array's elements. */
public enum ArrayShape {
    /** A String. */
    TEXT,
    /** The runtime's Bytes. */
    OCTETS,
    /** The runtime's Ints, Longs, Floats or Doubles. */
    NUMBERS,
    /** An immutable List. */
    LIST;

    static ArrayShape of(DataType.Array array, Types types, boolean elementHasOwnCodec) {
        if (array.encoding().padsTo() > 0) {
            return OCTETS;
        }
        if (elementHasOwnCodec || !(types.get(array.element()) instanceof DataType.Scalar scalar)) {
            return LIST;
        }
        return switch (scalar.primitive().kind()) {
            case CHARACTER -> TEXT;
            case RAW -> LIST;
            case SIGNED, UNSIGNED, FLOAT -> scalar.primitive().isOctet() ? OCTETS : NUMBERS;
        };
    }
}
