package org.fomsmith.codegen.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** Stands for some texts and files. Another text, name or content gives another fingerprint, but for one case in four billion. */
final class Fingerprint {
    private final CRC32 checksum = new CRC32();
    private long length;

    Fingerprint addText(Object text) {
        return add(String.valueOf(text).getBytes(UTF_8));
    }

    /** Files are read, as a tool or a coarse clock can leave a changed one its size and time. */
    Fingerprint addContents(Collection<Path> files) throws IOException {
        for (Path file : new TreeSet<>(files)) {
            addText(file).add(Files.readAllBytes(file));
        }
        return this;
    }

    /** Takes a jar, or all files in a folder, by size and time alone. A class path is too large to read in each build. */
    Fingerprint addStamps(Path place) throws IOException {
        if (!Files.exists(place)) {
            return addText(place);
        }
        try (Stream<Path> files = Files.walk(place, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                addText(file)
                        .addText(Files.size(file))
                        .addText(Files.getLastModifiedTime(file).to(TimeUnit.NANOSECONDS));
            }
        }
        return this;
    }

    private Fingerprint add(byte[] bytes) {
        checksum.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        checksum.update(bytes);
        length += bytes.length;
        return this;
    }

    @Override
    public String toString() {
        return length + "-" + checksum.getValue();
    }
}
