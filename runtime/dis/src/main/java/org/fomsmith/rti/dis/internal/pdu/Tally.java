package org.fomsmith.rti.dis.internal.pdu;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Counts PDUs by what became of them. */
public final class Tally {
    public enum Kind {
        SENT,
        READ,
        MALFORMED,
        OF_OTHER_EXERCISES,
        BEYOND_LIMIT
    }

    private final Map<Kind, Long> counts = new EnumMap<>(Kind.class);
    private final Map<Integer, Long> unsupported = new TreeMap<>();

    /** The result is true for the first of its kind. */
    public boolean count(Kind kind) {
        return counts.merge(kind, 1L, Long::sum) == 1;
    }

    public void countUnsupported(int type) {
        unsupported.merge(type, 1L, Long::sum);
    }

    public long of(Kind kind) {
        return counts.getOrDefault(kind, 0L);
    }

    public Map<Integer, Long> unsupported() {
        return Collections.unmodifiableMap(unsupported);
    }

    /** What has been left out, if anything has. */
    public Optional<String> losses() {
        return Stream.concat(
                        unsupported.entrySet().stream()
                                .map(each -> each.getValue() + " unsupported of type " + each.getKey()),
                        Stream.of(Kind.MALFORMED, Kind.OF_OTHER_EXERCISES, Kind.BEYOND_LIMIT)
                                .filter(counts::containsKey)
                                .map(kind -> of(kind) + " "
                                        + kind.name().toLowerCase(Locale.ROOT).replace('_', ' ')))
                .reduce((first, second) -> first + ", " + second);
    }
}
