package org.fomsmith.parser.internal.link;

import java.util.Locale;
import java.util.Map;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.model.DataType.ArrayEncoding;
import org.fomsmith.parser.internal.model.DataType.VariantEncoding;
import org.fomsmith.parser.internal.module.Text;
import org.fomsmith.parser.internal.module.TypeDefinition;

/** The encodings that can be generated, by their names without case, punctuation or the prefix HLA or RPR. */
final class Encodings {
    private static final Map<String, ArrayEncoding> ARRAYS = Map.of(
            "fixedarray", ArrayEncoding.FIXED,
            "variablearray", ArrayEncoding.VARIABLE,
            "lengthlessarray", ArrayEncoding.LENGTHLESS,
            "lengthlessvararray", ArrayEncoding.LENGTHLESS,
            "unpaddedlengthlessvararray", ArrayEncoding.LENGTHLESS,
            "nullterminatedarray", ArrayEncoding.NULL_TERMINATED,
            "paddingto32array", ArrayEncoding.PADDING_TO_32,
            "paddingto64array", ArrayEncoding.PADDING_TO_64);
    private static final Map<String, VariantEncoding> VARIANTS = Map.of(
            "variantrecord", VariantEncoding.PLAIN,
            "extendedvariantrecord", VariantEncoding.RPR_EXTENDED,
            "exthlavariantrecord", VariantEncoding.RPR_EXTENDED,
            "extendablevariantrecord", VariantEncoding.HLA_EXTENDABLE);
    private static final int LONGEST_QUOTE = 60;

    private final Faults faults;

    Encodings(Faults faults) {
        this.faults = faults;
    }

    ArrayEncoding array(TypeDefinition.Array array) throws FaultException {
        if (array.encoding().value().startsWith(TypeDefinition.Array.UNTOLD)) {
            throw new FaultException(Diagnostic.warning(
                    Code.UNKNOWN_ENCODING,
                    array.encoding().location(),
                    "%s, so the values of %s are raw bytes. Define it in an XML module, or name it in %s or %s."
                            .formatted(array.encoding(), array.name(), Setting.ALIASES, Setting.CODECS)));
        }
        boolean exact = array.cardinality().value().matches("[\\d\\s,]+");
        return known(ARRAYS, array, array.encoding(), exact ? "HLAfixedArray" : "HLAvariableArray");
    }

    VariantEncoding variant(TypeDefinition.Variant variant) throws FaultException {
        return known(VARIANTS, variant, variant.encoding(), "HLAvariantRecord");
    }

    void checkFixedRecord(TypeDefinition.FixedRecord record) throws FaultException {
        known(Map.of("fixedrecord", true), record, record.encoding(), "HLAfixedRecord");
    }

    /** Where a module names no encoding, the standard's for that kind of type is assumed. */
    private <E> E known(Map<String, E> table, TypeDefinition type, Text encoding, String standard)
            throws FaultException {
        if (encoding.isAbsent()) {
            faults.inType(
                    type.name(),
                    Diagnostic.warning(
                            Code.UNKNOWN_ENCODING,
                            encoding.location(),
                            type.name() + " names no encoding, so " + standard + " is assumed."));
        }
        String name = encoding.isAbsent() ? standard : encoding.value();
        E found = table.get(
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z\\d]", "").replaceFirst("^(hla|rpr)", ""));
        if (found == null) {
            String text = name.replaceAll("\\s+", " ");
            String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
            throw new FaultException(Diagnostic.warning(
                    Code.UNKNOWN_ENCODING,
                    encoding.location(),
                    ("The encoding of %s, \"%s\", is none of the standard's or RPR's, so its values are raw bytes."
                                    + " %s can give it a codec of your own.")
                            .formatted(type.name(), quote, Setting.CODECS)));
        }
        return found;
    }
}
