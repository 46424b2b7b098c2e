package org.fomsmith.codegen.internal.docs;

import java.util.ArrayList;
import java.util.List;

/** A type's bytes, eight to a row. Its parts are public for the page's template. */
public final class Picture {
    /** A row, with the offset of its first byte. */
    public record Row(String offset, List<Cell> cells) {}

    /**
     * Some bytes of one row.
     *
     * @param style data, header, padding or varying
     * @param link the anchor of the type that they hold, or nothing
     */
    public record Cell(int span, String style, String label, String detail, String link) {}

    private static final int WIDTH = 8;

    private final String caption;
    private final List<Row> rows = new ArrayList<>();
    private long offset;
    /** After something of varying size, offsets count from its end. */
    private boolean relative;

    private boolean rowOpen;

    Picture(String caption) {
        this.caption = caption;
    }

    public String caption() {
        return caption;
    }

    public List<Row> rows() {
        return rows;
    }

    void padTo(long target) {
        add(target - offset, "padding", "padding", "");
    }

    /** Rows that one long field fills entirely are drawn as one. */
    void add(long size, String style, String label, String link) {
        String detail = (relative ? "+" : "") + offset + ", " + size + (size == 1 ? " byte" : " bytes");
        for (long left = size; left > 0; ) {
            int column = (int) (offset % WIDTH);
            long taken = column == 0 && left >= WIDTH ? left - left % WIDTH : Math.min(left, WIDTH - column);
            if (column == 0 || !rowOpen) {
                rows.add(new Row(
                        (relative ? "+" : "") + offset + (taken > WIDTH ? "\u2013" + (offset + taken - 1) : ""),
                        new ArrayList<>()));
                rowOpen = true;
            }
            rows.get(rows.size() - 1)
                    .cells()
                    .add(new Cell(
                            (int) Math.min(taken, WIDTH),
                            style,
                            left == size ? label : "\u2026 " + label,
                            left == size ? detail : "",
                            link));
            offset += taken;
            left -= taken;
        }
    }

    /** Adds something whose size is not known in advance, on a row of its own. */
    void addVarying(String style, String label, String detail, String link) {
        rows.add(new Row((relative ? "+" : "") + offset, List.of(new Cell(WIDTH, style, label, detail, link))));
        offset = 0;
        relative = true;
        rowOpen = false;
    }
}
