package org.fomsmith.rpr.value;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fomsmith.runtime.codec.Checks;

/**
 * What an entity or a munition is, in the seven numbers of SISO-REF-010. The country is from 0 to 65535, and the others from 0 to 255.
 *
 * @param kind such as 1 for a platform, or 2 for a munition
 * @param domain such as 1 for land
 * @param country such as 225 for the United States
 * @param category such as 1 for a tank
 * @param subcategory such as 1 for the M1 Abrams
 * @param specific such as 3 for the M1A2
 * @param extra a further variant, or 0
 * @since 1.1
 */
public record EntityType(int kind, int domain, int country, int category, int subcategory, int specific, int extra) {
    private static final int FIELDS = 7;
    private static final String NUMBER = "\\d{1,5}";
    private static final String WILDCARD = "(?:\\*|-1)";
    private static final Pattern TYPE = Pattern.compile("%1$s(?:[.:]%1$s){6}".formatted(NUMBER));
    private static final Pattern PATTERN = Pattern.compile(
            "(?:%1$s[.:]){6}%1$s|(?:%1$s[.:]){0,5}%2$s".formatted("(?:" + NUMBER + "|" + WILDCARD + ")", WILDCARD));
    private static final Pattern SEPARATOR = Pattern.compile("[.:]");

    /** Refuses a number outside its range. */
    public EntityType {
        Checks.range(kind, 0, 0xFF, "The kind");
        Checks.range(domain, 0, 0xFF, "The domain");
        Checks.range(country, 0, 0xFFFF, "The country");
        Checks.range(category, 0, 0xFF, "The category");
        Checks.range(subcategory, 0, 0xFF, "The subcategory");
        Checks.range(specific, 0, 0xFF, "The specific");
        Checks.range(extra, 0, 0xFF, "The extra");
    }

    /**
     * The type that is written as {@code 1.1.225.1.1.3.0}, or with colons.
     *
     * @throws IllegalArgumentException if the text is not seven numbers within their ranges
     */
    public static EntityType parse(String text) {
        if (!TYPE.matcher(text.strip()).matches()) {
            throw new IllegalArgumentException(
                    "An entity type is seven numbers, such as 1.1.225.1.1.3.0, but this is \"" + text + "\"");
        }
        int[] n = SEPARATOR
                .splitAsStream(text.strip())
                .mapToInt(Integer::parseInt)
                .toArray();
        return new EntityType(n[0], n[1], n[2], n[3], n[4], n[5], n[6]);
    }

    /**
     * Whether it fits a pattern such as {@code 1.1.*.1.*}, which is any country's tank. A star or -1 stands for any number, and at the end for all that follow.
     *
     * @throws IllegalArgumentException if the pattern has fewer than seven parts and does not end in a wildcard, or is no pattern at all
     */
    public boolean matches(String pattern) {
        if (!PATTERN.matcher(pattern.strip()).matches()) {
            throw new IllegalArgumentException(
                    "A pattern of entity types is %d numbers or stars, or fewer with a star last, such as 1.1.*.1.*, but this is \"%s\""
                            .formatted(FIELDS, pattern));
        }
        int[] wanted = SEPARATOR
                .splitAsStream(pattern.strip())
                .mapToInt(part -> part.equals("*") ? -1 : Integer.parseInt(part))
                .toArray();
        List<Integer> own = numbers();
        return IntStream.range(0, wanted.length).allMatch(i -> wanted[i] == -1 || wanted[i] == own.get(i));
    }

    List<Integer> numbers() {
        return List.of(kind, domain, country, category, subcategory, specific, extra);
    }

    /** The seven numbers with dots between them. */
    @Override
    public String toString() {
        return numbers().stream().map(String::valueOf).collect(joining("."));
    }
}
