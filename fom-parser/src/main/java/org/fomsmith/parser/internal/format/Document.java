package org.fomsmith.parser.internal.format;

import org.fomsmith.parser.internal.xml.Element;

/**
 * A module in the shape of IEEE 1516-2010, whatever format its file has.
 *
 * @param name the file's name without its folder
 * @param fromOmt whether the bytes of its types are assumed, as an OMT file does not state them
 */
public record Document(String name, Element root, boolean fromOmt) {
    Document withRoot(Element newRoot) {
        return new Document(name, newRoot, fromOmt);
    }
}
