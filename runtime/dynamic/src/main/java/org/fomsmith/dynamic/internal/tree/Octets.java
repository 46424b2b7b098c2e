package org.fomsmith.dynamic.internal.tree;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.runtime.value.Bytes;

/** Shows an array of octets to a person. RPR keeps markings in those. */
public final class Octets {
    private static final int SHORTEST_TEXT = 3;
    private static final Pattern PADDED_TEXT = Pattern.compile("([ -~]*+)\0*+");

    private Octets() {}

    /** Its text, or else hexadecimal after 0x. A few octets may be printable by chance, unless their type is a marking. */
    public static String text(DataType type, Bytes octets) {
        Matcher text = PADDED_TEXT.matcher(new String(octets.toArray(), StandardCharsets.ISO_8859_1));
        return text.matches()
                        && (text.group(1).length() >= SHORTEST_TEXT
                                || octets.size() == 0
                                || type.name().contains("Marking"))
                ? text.group(1)
                : "0x" + HexFormat.of().formatHex(octets.toArray());
    }
}
