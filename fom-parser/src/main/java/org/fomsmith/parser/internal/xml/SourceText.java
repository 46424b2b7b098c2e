package org.fomsmith.parser.internal.xml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.commons.io.input.XmlStreamReaderException;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.jspecify.annotations.Nullable;

/** The characters of a file, with plain line ends. */
public final class SourceText {
    /** What a decoder puts in the place of bytes that it cannot read. */
    static final char UNDECODED = '\uFFFD';

    /** No text holds this noncharacter, so it tells such bytes from a replacement character that the file spells out. */
    private static final char MARK = '\uFDD0';

    private final String file;
    private final Charset charset;
    private final String text;
    private final int firstUndecoded;
    private final int[] lineStarts;

    private SourceText(String file, Charset charset, String text) {
        this.file = file;
        this.charset = charset;
        this.text = text.replace(MARK, UNDECODED);
        this.firstUndecoded = text.indexOf(MARK);
        this.lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
    }

    /** Without an encoding, the byte-order mark gives it, or else XML's declaration, or else it is UTF-8. */
    public static SourceText read(Path file, @Nullable Charset encoding) throws FaultException {
        byte[] bytes = bytes(file);
        if (bytes.length == 0) {
            throw new FaultException(Code.MALFORMED_FILE, Location.whole(shownAs(file)), "The file is empty.");
        }
        Charset charset = encoding != null ? encoding : statedIn(bytes, shownAs(file));
        // No-break spaces come with names that were pasted from a document.
        String text = decode(bytes, charset)
                .replace('\u00A0', ' ')
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        return new SourceText(shownAs(file), charset, text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    private static String decode(byte[] bytes, Charset charset) {
        try {
            return charset.newDecoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                    .replaceWith(String.valueOf(MARK))
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new IllegalStateException("A decoder that replaces cannot fail", e);
        }
    }

    private static Charset statedIn(byte[] bytes, String file) throws FaultException {
        try (XmlStreamReader reader =
                XmlStreamReader.builder().setByteArray(bytes).setLenient(false).get()) {
            return Charset.forName(reader.getEncoding());
        } catch (XmlStreamReaderException markAgainstDeclaration) {
            return Charset.forName(markAgainstDeclaration.getBomEncoding());
        } catch (IOException e) {
            throw new FaultException(
                    Code.MALFORMED_FILE,
                    new Location(file, 1, 1),
                    "The XML declaration names no known encoding: " + e.getMessage() + ". Correct it, or set "
                            + Setting.ENCODING + ".");
        }
    }

    Optional<Location> firstUndecoded() {
        return firstUndecoded < 0 ? Optional.empty() : Optional.of(locate(firstUndecoded));
    }

    /** What to do if the file is not in the encoding that it was read in. */
    public String encodingAdvice() {
        return "The file is read as " + charset + ". If it is in another encoding, name that in " + Setting.ENCODING
                + ".";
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

    /** Whether there are signs of a wrong encoding: bytes that do not decode, zero bytes, or no markup at the start. */
    public boolean looksGarbled() {
        return firstUndecoded >= 0 || text.indexOf(0) >= 0 || (!text.isEmpty() && text.charAt(0) > '~');
    }
}
