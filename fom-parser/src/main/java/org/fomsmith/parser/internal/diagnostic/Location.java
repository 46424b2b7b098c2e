package org.fomsmith.parser.internal.diagnostic;

import java.util.Comparator;

/** A place in a file. Lines and columns count from 1; line 0 stands for the whole file or for a setting. */
public record Location(String file, int line, int column) implements Comparable<Location> {
    private static final Comparator<Location> ORDER = Comparator.comparing(Location::file)
            .thenComparingInt(Location::line)
            .thenComparingInt(Location::column);

    /** The place of a fault that is in no one line. */
    public static Location whole(String fileOrSetting) {
        return new Location(fileOrSetting, 0, 0);
    }

    @Override
    public int compareTo(Location other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line + ":" + column;
    }
}
