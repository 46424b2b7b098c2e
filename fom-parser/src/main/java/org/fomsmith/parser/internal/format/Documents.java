package org.fomsmith.parser.internal.format;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.SourceText;
import org.fomsmith.parser.internal.xml.XmlReader;

/** Reads a FOM file, whatever its format. The content decides that, not the name. */
public final class Documents {
    private static final Pattern FED_START = Pattern.compile("\\s*+[;(]");

    private Documents() {}

    public static Element read(Path file) throws FaultException {
        SourceText source = SourceText.read(file);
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
}
