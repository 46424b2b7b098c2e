package org.fomsmith.dynamic.internal.tree;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.runtime.codec.DecodeException;

/** Lists where each field of a value lies in its bytes, as far as they decode. */
public final class Explanation {
    private static final int SHOWN_BYTES = 12;
    private static final String LINE = "%6s  %-27s  %s";

    private final byte[] bytes;
    private final List<String> lines = new ArrayList<>(List.of(LINE.formatted("offset", "bytes", "field")));
    private int covered;

    private Explanation(byte[] bytes) {
        this.bytes = bytes;
    }

    public static String of(Trees trees, DataType type, byte[] bytes) {
        Explanation explanation = new Explanation(bytes);
        try {
            new TreeCodec(trees, type, (path, offset, size, partType, tree) -> {
                        explanation.add(offset, "(padding)");
                        explanation.add(
                                offset + size,
                                (path.get().isEmpty() ? type.name() : path.get()) + " = "
                                        + ToJson.text(ToJson.of(trees, partType, tree)));
                    })
                    .decode(bytes);
            explanation.add(bytes.length, "(padding)");
        } catch (DecodeException e) {
            explanation.add(bytes.length, "(not decoded)");
            explanation.lines.add(e.getMessage());
            LikelyCause.of(trees, type, bytes).ifPresent(cause -> explanation.lines.add("Likely cause: " + cause));
        }
        return String.join("\n", explanation.lines);
    }

    private void add(int end, String what) {
        if (end > covered) {
            String hex = HexFormat.of().formatHex(bytes, covered, Math.min(end, covered + SHOWN_BYTES));
            lines.add(LINE.formatted(covered, hex + (end - covered > SHOWN_BYTES ? "..." : ""), what));
            covered = end;
        }
    }
}
