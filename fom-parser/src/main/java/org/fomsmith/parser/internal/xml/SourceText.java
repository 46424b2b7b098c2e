package org.fomsmith.parser.internal.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.diagnostic.Location;

/** The characters of a file, whatever encoding and line ends it was saved with. */
public final class SourceText {
    private static final Pattern DECLARED_ENCODING =
            Pattern.compile("^\\s*<\\?xml[^>]*?encoding\\s*=\\s*[\"']([\\w.:-]+)[\"']");
    private static final Charset WINDOWS_LATIN = Charset.forName("windows-1252");

    private final String file;
    private final String text;
    private final int[] lineStarts;

    private SourceText(String file, String text) {
        this.file = file;
        this.text = text;
        this.lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
    }

    public static SourceText read(Path file) throws FaultException {
        return decode(shownAs(file), bytes(file));
    }

    private static SourceText decode(String file, byte[] bytes) {
        // No-break spaces come with names that were pasted from a document.
        String text =
                characters(bytes).replace('\u00A0', ' ').replace("\r\n", "\n").replace('\r', '\n');
        return new SourceText(file, text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    /** Editors change the encoding and leave the declaration as it was, so the bytes count for more than it does. */
    private static String characters(byte[] bytes) {
        if (bytes.length >= 2) {
            if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
                return new String(bytes, StandardCharsets.UTF_16BE);
            }
            if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
                return new String(bytes, StandardCharsets.UTF_16LE);
            }
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, legacyCharset(bytes));
        }
    }

    private static Charset legacyCharset(byte[] bytes) {
        Matcher declared = DECLARED_ENCODING.matcher(new String(bytes, 0, Math.min(bytes.length, 200), ISO_8859_1));
        if (!declared.find() || declared.group(1).matches("(?i)utf.*|(us-)?ascii|iso-8859-1")) {
            return WINDOWS_LATIN;
        }
        try {
            return Charset.forName(declared.group(1));
        } catch (IllegalArgumentException unknown) {
            return WINDOWS_LATIN;
        }
    }

    public String text() {
        return text;
    }

    public Location locate(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        int line = found >= 0 ? found : -found - 2;
        return new Location(file, line + 1, offset - lineStarts[line] + 1);
    }

    /** The offset of a line and column, kept within the text. */
    int offset(int line, int column) {
        int start = lineStarts[Math.max(0, Math.min(line, lineStarts.length) - 1)];
        return Math.min(text.length(), start + Math.max(0, column - 1));
    }

    /** A file inside a jar is shown with the jar's path. */
    private static String shownAs(Path file) {
        return file.getFileSystem().equals(FileSystems.getDefault())
                ? file.toString()
                : file.getFileSystem() + "!" + file;
    }

    private static byte[] bytes(Path file) throws FaultException {
        Location place = Location.whole(shownAs(file));
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
            if (bytes.length > Limits.FILE_BYTES) {
                throw new FaultException(
                        Code.LIMIT_EXCEEDED, place, "The file is larger than " + (Limits.FILE_BYTES >> 20) + " MiB.");
            }
            return bytes;
        } catch (IOException e) {
            throw new FaultException(Code.UNREADABLE_FILE, place, "The file cannot be read: " + e);
        }
    }
}
