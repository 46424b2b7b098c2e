package org.fomsmith.parser.internal.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.SourceText;
import org.fomsmith.parser.internal.xml.XmlReader;

/** Reads a FOM file, whatever its format. The content decides that, not the name. */
public final class Documents {
    private static final Pattern FED_START = Pattern.compile("\\s*+[;(]");

    private Documents() {}

    public static Element read(Path file) throws FaultException {
        SourceText source = SourceText.decode(shownAs(file), bytes(file));
        Element root = FED_START.matcher(source.text()).lookingAt() ? FedReader.read(source) : XmlReader.read(source);
        if (!root.name().equals("objectModel")) {
            throw new FaultException(
                    Code.NOT_A_FOM,
                    root.location(),
                    "The root element is <" + root.name() + ">, but a FOM module's is <objectModel>."
                            + " Move this file out of the FOM's folder.");
        }
        return ClassTrees.normalize(Ieee2000.upgrade(root));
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
