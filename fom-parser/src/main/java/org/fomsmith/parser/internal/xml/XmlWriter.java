package org.fomsmith.parser.internal.xml;

/** Writes elements as plain, indented XML that is the same on every machine. */
public final class XmlWriter {
    private XmlWriter() {}

    public static String write(Element root) {
        StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        write(root, "", out);
        return out.toString();
    }

    private static void write(Element element, String indent, StringBuilder out) {
        out.append(indent).append('<').append(element.name());
        element.attributes()
                .forEach((name, value) -> out.append(' ')
                        .append(name)
                        .append("=\"")
                        .append(escape(value).replace("\"", "&quot;").replace("\n", "&#10;"))
                        .append('"'));
        if (element.children().isEmpty() && element.text().isEmpty()) {
            out.append("/>\n");
            return;
        }
        out.append('>').append(escape(element.text()));
        if (!element.children().isEmpty()) {
            out.append('\n');
            element.children().forEach(child -> write(child, indent + "  ", out));
            out.append(indent);
        }
        out.append("</").append(element.name()).append(">\n");
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\r", "&#13;");
    }
}
