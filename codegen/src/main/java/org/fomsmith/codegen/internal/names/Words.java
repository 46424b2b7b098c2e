package org.fomsmith.codegen.internal.names;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Spells a FOM's name in Java's styles. The results are identifiers, but may still be reserved or taken. */
final class Words {
    private static final int LONGEST_TYPE_NAME = 100;
    /** Starts of words: after a lower-case letter or a digit, at the end of an acronym, or after a prefix of the standards. */
    private static final Pattern BOUNDARY = Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu})"
            + "|(?<=\\p{Lu})(?<!^HL|^RT|^RP)(?=\\p{Lu}\\p{Ll}{2})|(?<=^HLA|^RTI|^RPR)(?=\\p{Ll}{2})");

    private Words() {}

    /**
     * As close to the FOM's spelling as Java allows. It becomes a file's name, so it is ASCII: accents are dropped, and other
     * letters are given by their code.
     */
    static String typeName(String fomName, String kind) {
        StringBuilder ascii = new StringBuilder();
        Normalizer.normalize(fomName, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .codePoints()
                .forEach(each -> ascii.append(
                        each > 127 && Character.isLetterOrDigit(each)
                                ? "U%04X".formatted(each)
                                : Character.toString(each)));
        String name = Stream.of(ascii.toString().split("\\W+"))
                .map(Words::capitalized)
                .collect(joining());
        name = name.isEmpty() || !Character.isLetter(name.charAt(0)) ? kind + name : name;
        return name.substring(0, Math.min(name.length(), LONGEST_TYPE_NAME));
    }

    /** What follows get, has, set or with: {@code parent_name} gives {@code ParentName}. */
    static String upperCamel(String fomName) {
        return parts(fomName).stream().map(Words::capitalized).collect(joining());
    }

    /** {@code EntityKind} gives {@code entityKind}, and {@code FHNetID} gives {@code fhNetID}. */
    static String lowerCamel(String fomName) {
        String name = upperCamel(fomName);
        String first = BOUNDARY.split(capitalized(parts(fomName).get(0)), -1)[0];
        return startable(first.toLowerCase(Locale.ROOT) + name.substring(first.length()));
    }

    /** {@code DamageState} gives {@code DAMAGE_STATE}. */
    static String constant(String fomName) {
        return startable(parts(fomName).stream()
                .flatMap(BOUNDARY::splitAsStream)
                .map(word -> word.toUpperCase(Locale.ROOT))
                .collect(joining("_")));
    }

    private static String capitalized(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    /** The runs of letters and digits. A name with none is spelt by its characters' codes. */
    private static List<String> parts(String fomName) {
        List<String> parts = Stream.of(
                        Normalizer.normalize(fomName, Normalizer.Form.NFC).split("[^\\p{L}\\p{Nd}]+"))
                .filter(part -> !part.isEmpty())
                .toList();
        return parts.isEmpty()
                ? List.of(fomName.codePoints().mapToObj("%04X"::formatted).collect(joining("", "U", "")))
                : parts;
    }

    private static String startable(String name) {
        return Character.isJavaIdentifierStart(name.codePointAt(0)) ? name : "_" + name;
    }
}
