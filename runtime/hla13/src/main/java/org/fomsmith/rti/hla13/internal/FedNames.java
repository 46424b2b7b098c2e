package org.fomsmith.rti.hla13.internal;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.port.OwnershipPort;

/**
 * The names that things have in a FED file. That format has no quotes, so a character that would end a name, or that an RTI may not take, is written
 * as _x, four hexadecimal digits and an underscore. So is the first letter of a name that is one of the format's own words.
 */
final class FedNames {
    static final String PRIVILEGE = "privilegeToDelete";

    private static final Pattern UNSPEAKABLE =
            Pattern.compile("[^\\w-]|^(?=(?i:reliable|best_effort|timestamp|receive|v1_3)$).");
    private static final Pattern ESCAPED = Pattern.compile("_x(\\p{XDigit}{4})_");

    private FedNames() {}

    /** A name without its owner's. */
    static String of(String name) {
        return switch (name) {
            case "HLAobjectRoot" -> "ObjectRoot";
            case "HLAinteractionRoot" -> "InteractionRoot";
            case OwnershipPort.PRIVILEGE -> PRIVILEGE;
            default ->
                UNSPEAKABLE
                        .matcher(name)
                        .replaceAll(found -> found.group()
                                .chars()
                                .mapToObj("_x%04x_"::formatted)
                                .collect(joining()));
        };
    }

    static String ofClass(String qualifiedName) {
        return Stream.of(qualifiedName.split("\\.")).map(FedNames::of).collect(joining("."));
    }

    /** The FOM's own spelling. */
    static String unescaped(String name) {
        return ESCAPED.matcher(name)
                .replaceAll(
                        found -> Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(found.group(1)))));
    }
}
