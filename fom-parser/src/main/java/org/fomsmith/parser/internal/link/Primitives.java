package org.fomsmith.parser.internal.link;

import java.util.Locale;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.model.Primitive.Kind;
import org.fomsmith.parser.internal.module.TypeDefinition;

/** Works out a basic type from its size, its byte order and the prose that describes it. */
final class Primitives {
    private static final Pattern FLOAT = Pattern.compile("float|754|(single|double).precision");
    private static final Pattern UNSIGNED = Pattern.compile("unsigned|\\buint|\\[0 ?(,|\\.\\.)");
    private static final Pattern SIGNED = Pattern.compile("signed|two.?s.complement|\\[-");
    private static final Pattern OTHER_CODE =
            Pattern.compile("fixed.point|\\bbcd\\b|coded.decimal|one.?s.complement|magnitude|\\bvax\\b");

    private Primitives() {}

    static DataType basic(TypeDefinition.Basic basic, Faults faults) throws FaultException {
        int bits = basic.size().value().matches("\\d{1,6}")
                ? Integer.parseInt(basic.size().value())
                : 0;
        if (bits == 0 || bits % 8 != 0) {
            throw new FaultException(Diagnostic.warning(
                    Code.UNKNOWN_ENCODING,
                    basic.size().location(),
                    "The size of %s is \"%s\", not a number of bits that fills whole bytes, so its values are raw bytes."
                            .formatted(basic.name(), basic.size())));
        }
        String endian = basic.endian().value().toLowerCase(Locale.ROOT);
        boolean orderKnown = bits == 8 || endian.startsWith("big") || endian.startsWith("little");
        Kind kind = orderKnown ? kind((basic.name() + " " + basic.prose()).toLowerCase(Locale.ROOT), bits) : Kind.RAW;
        if (kind == Kind.RAW) {
            faults.inType(
                    basic.name(),
                    Diagnostic.warning(
                            Code.UNKNOWN_ENCODING,
                            basic.declaration().location(),
                            ("The basic type %s is not described as a signed, unsigned or floating-point number of a"
                                            + " usual size and byte order, so each value is %d raw bytes.")
                                    .formatted(basic.name(), bits / 8)));
        }
        return new DataType.Scalar(
                basic.declaration(), new Primitive(kind, bits / 8, bits > 8 && endian.startsWith("little")), "");
    }

    private static Kind kind(String prose, int bits) {
        if (bits > 64
                || Integer.bitCount(bits) != 1
                || OTHER_CODE.matcher(prose).find()) {
            return Kind.RAW;
        }
        if (FLOAT.matcher(prose).find()) {
            return bits >= 32 ? Kind.FLOAT : Kind.RAW;
        }
        if (UNSIGNED.matcher(prose).find()) {
            return Kind.UNSIGNED;
        }
        return SIGNED.matcher(prose).find() ? Kind.SIGNED : Kind.RAW;
    }
}
