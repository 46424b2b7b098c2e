package org.fomsmith.examples.robots;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** A list of lines in a save. */
final class Lines {
    private Lines() {}

    static void write(DataOutput out, List<String> lines) throws IOException {
        out.writeInt(lines.size());
        for (String line : lines) {
            out.writeUTF(line);
        }
    }

    static void read(DataInput in, List<String> lines) throws IOException {
        lines.clear();
        for (int left = in.readInt(); left > 0; left--) {
            lines.add(in.readUTF());
        }
    }
}
