package org.fomsmith.parser.internal.link;

import java.util.Locale;
import java.util.Map;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.model.DataType.ArrayEncoding;
import org.fomsmith.parser.internal.model.DataType.VariantEncoding;
import org.fomsmith.parser.internal.module.Text;
import org.fomsmith.parser.internal.module.TypeDefinition;

/** The names of the encodings that can be generated. */
final class Encodings {
    private static final Map<String, ArrayEncoding> ARRAYS = Map.of(
            "hlafixedarray", ArrayEncoding.FIXED,
            "hlavariablearray", ArrayEncoding.VARIABLE,
            "rprlengthlessarray", ArrayEncoding.LENGTHLESS,
            "rprnullterminatedarray", ArrayEncoding.NULL_TERMINATED,
            "rprpaddingto32array", ArrayEncoding.PADDING_TO_32,
            "rprpaddingto64array", ArrayEncoding.PADDING_TO_64);
    private static final Map<String, VariantEncoding> VARIANTS = Map.of(
            "hlavariantrecord", VariantEncoding.PLAIN,
            "rprextendedvariantrecord", VariantEncoding.RPR_EXTENDED,
            "hlaextendablevariantrecord", VariantEncoding.HLA_EXTENDABLE);
    private static final int LONGEST_QUOTE = 60;

    private Encodings() {}

    static ArrayEncoding array(TypeDefinition.Array array) throws FaultException {
        return known(ARRAYS, array, array.encoding());
    }

    static VariantEncoding variant(TypeDefinition.Variant variant) throws FaultException {
        return known(VARIANTS, variant, variant.encoding());
    }

    static void checkFixedRecord(TypeDefinition.FixedRecord record) throws FaultException {
        if (!key(record.encoding()).equals("hlafixedrecord")) {
            throw unknown(record, record.encoding());
        }
    }

    private static <E> E known(Map<String, E> table, TypeDefinition type, Text encoding) throws FaultException {
        E found = table.get(key(encoding));
        if (found == null) {
            throw unknown(type, encoding);
        }
        return found;
    }

    private static String key(Text encoding) {
        return encoding.value().toLowerCase(Locale.ROOT);
    }

    private static FaultException unknown(TypeDefinition type, Text encoding) {
        String text = encoding.value().replaceAll("\\s+", " ");
        String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return new FaultException(Diagnostic.warning(
                Code.UNKNOWN_ENCODING,
                encoding.location(),
                "The encoding of %s, \"%s\", is none of the standard's or RPR's, so its values are raw bytes."
                        .formatted(type.name(), quote)));
    }
}
