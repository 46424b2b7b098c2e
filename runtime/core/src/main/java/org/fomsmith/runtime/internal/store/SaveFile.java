package org.fomsmith.runtime.internal.store;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * A file with a saved state: a mark, the format's version, the content, and a checksum of those. It is written beside its place and then
 * renamed, so it is there whole or not at all.
 */
public record SaveFile(Path path) {
    private static final byte[] MARK = "Fomsmith save\n".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;
    private static final int FRAME = MARK.length + 2 * Integer.BYTES;
    private static final long MOST_BYTES = 1L << 30;

    /** A name as one part of a path, whatever characters it has. */
    public static String escape(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8)
                .replace(".", "%2E")
                .replace("*", "%2A");
    }

    /** Where the next content waits until it is known to count. */
    public SaveFile pending() {
        return new SaveFile(path.resolveSibling(path.getFileName() + ".pending"));
    }

    public boolean exists() {
        return Files.exists(path);
    }

    /** Writes the {@link #pending} file, and leaves this one as it is. */
    public void prepare(byte[] content) {
        checkSize(content.length + (long) FRAME);
        ByteBuffer framed = ByteBuffer.allocate(content.length + FRAME)
                .put(MARK)
                .putInt(VERSION)
                .put(content);
        framed.putInt(checksum(framed.array()));
        try {
            Files.createDirectories(path.toAbsolutePath().getParent());
            Files.write(
                    pending().path,
                    framed.array(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
        } catch (IOException e) {
            throw new SaveException("cannot write " + pending().path + ": " + e, e);
        }
    }

    /** Puts the pending file in this one's place. */
    public void commit() {
        try {
            Files.move(pending().path, path, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new SaveException("cannot rename " + pending().path + ": " + e, e);
        }
    }

    /** Removes the pending file, if there is one. */
    public void discard() {
        try {
            Files.deleteIfExists(pending().path);
        } catch (IOException e) {
            throw new SaveException("cannot delete " + pending().path + ": " + e, e);
        }
    }

    /** The content, once it is known to be whole. */
    public byte[] read() {
        byte[] framed = readFramed();
        if (framed.length < FRAME || !Arrays.equals(framed, 0, MARK.length, MARK, 0, MARK.length)) {
            throw new SaveException(path + " is not a save of Fomsmith");
        }
        ByteBuffer fields = ByteBuffer.wrap(framed);
        if (fields.getInt(framed.length - Integer.BYTES) != checksum(framed)) {
            throw new SaveException(path + " is damaged: its checksum is wrong");
        }
        int version = fields.getInt(MARK.length);
        if (version != VERSION) {
            throw new SaveException(
                    path + " has the format " + version + ", and this release of Fomsmith reads " + VERSION);
        }
        return Arrays.copyOfRange(framed, MARK.length + Integer.BYTES, framed.length - Integer.BYTES);
    }

    private byte[] readFramed() {
        try {
            checkSize(Files.size(path));
            return Files.readAllBytes(path);
        } catch (NoSuchFileException e) {
            throw new SaveException("there is no file " + path, e);
        } catch (IOException e) {
            throw new SaveException("cannot read " + path + ": " + e, e);
        }
    }

    private void checkSize(long size) {
        if (size > MOST_BYTES) {
            throw new SaveException(path + " is over the limit of 1 GiB");
        }
    }

    /** Of all but the last four bytes. */
    private static int checksum(byte[] framed) {
        CRC32 sum = new CRC32();
        sum.update(framed, 0, framed.length - Integer.BYTES);
        return (int) sum.getValue();
    }
}
