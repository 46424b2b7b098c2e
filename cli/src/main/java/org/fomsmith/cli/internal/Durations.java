package org.fomsmith.cli.internal;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** Reads a time on the command line. */
final class Durations {
    private static final Map<String, Long> NANOS = Map.of(
            "ns",
            1L,
            "us",
            1000L,
            "ms",
            1_000_000L,
            "s",
            1_000_000_000L,
            "",
            1_000_000_000L,
            "m",
            60_000_000_000L,
            "h",
            3_600_000_000_000L);
    private static final Pattern TIME = Pattern.compile("(\\d{1,19}(?:\\.\\d{1,19})?)([a-z]*)");
    private static final BigDecimal LONGEST = new BigDecimal("4e18");

    private Durations() {}

    static Duration parse(String text) {
        Matcher time = TIME.matcher(text);
        Long unit = time.matches() ? NANOS.get(time.group(2)) : null;
        if (unit == null) {
            throw new TypeConversionException(
                    "'" + text + "' is no time. Write seconds, or a number with h, m, s, ms, us or ns, such as 1.5m.");
        }
        BigDecimal nanos = new BigDecimal(time.group(1)).multiply(BigDecimal.valueOf(unit));
        if (nanos.compareTo(LONGEST) > 0) {
            throw new TypeConversionException("'" + text + "' is more than 4e9 seconds.");
        }
        return Duration.ofNanos(nanos.longValue());
    }
}
