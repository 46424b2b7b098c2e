package org.fomsmith.parser.internal.format;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.SourceText;
import org.fomsmith.parser.internal.xml.Undecoded;
import org.fomsmith.parser.internal.xml.XmlReader;
import org.jspecify.annotations.Nullable;

/** Reads a FOM file, whatever its format. The content decides that, not the name. */
public final class Documents {
    private static final Pattern FED_START = Pattern.compile("\\s*+[;(]");

    private static final Pattern OMT_START = Pattern.compile("(?i)(?:\\s++|;.*+)*+\\(\\s*+(?:DIF|OMDT|ObjectModel)\\b");

    private Documents() {}

    public static Document read(Path file, @Nullable Charset encoding, Diagnostics diagnostics) throws FaultException {
        SourceText source = SourceText.read(file, encoding);
        boolean isOmt = OMT_START.matcher(source.text()).lookingAt();
        Element root = isOmt
                ? OmtReader.read(source)
                : FED_START.matcher(source.text()).lookingAt() ? FedReader.read(source) : XmlReader.read(source);
        if (!root.name().equals("objectModel")) {
            throw new FaultException(
                    Code.NOT_A_FOM,
                    root.location(),
                    "The root element is <" + root.name() + ">, but a FOM module's is <objectModel>."
                            + " Move this file out of the FOM's folder.");
        }
        Element document = ClassTrees.normalize(Ieee2000.upgrade(root));
        Undecoded.report(source, document, diagnostics);
        return new Document(file.getFileName().toString(), document, isOmt);
    }
}
