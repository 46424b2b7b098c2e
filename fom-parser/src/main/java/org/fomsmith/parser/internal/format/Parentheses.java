package org.fomsmith.parser.internal.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.xml.SourceText;

/** The nested lists of an HLA 1.3 FED file. */
final class Parentheses {
    /** A list: its words, then the lists inside it. The first word is its keyword, in which case does not matter. */
    record Node(List<String> words, List<Node> children, Location location) {
        boolean is(String keyword) {
            return !words.isEmpty() && words.get(0).equalsIgnoreCase(keyword);
        }

        List<Node> children(String keyword) {
            return children.stream().filter(child -> child.is(keyword)).toList();
        }

        /** Empty where there are fewer words. */
        String word(int index) {
            return index < words.size() ? words.get(index) : "";
        }
    }

    private static final Pattern TOKEN = Pattern.compile(";[^\\n]*+|[()]|\"[^\"\\n]*+\"|[^\\s();]++");

    private final SourceText source;
    private final Matcher token;

    private Parentheses(SourceText source) {
        this.source = source;
        this.token = TOKEN.matcher(source.text());
    }

    static Node read(SourceText source) throws FaultException {
        Parentheses reader = new Parentheses(source);
        if (!reader.next() || !reader.token.group().equals("(")) {
            throw malformed(source.locate(0), "It does not start with \"(FED\".");
        }
        Node root = reader.list(1);
        if (reader.next()) {
            throw malformed(
                    reader.here(), "This comes after the outermost list has closed. Look for a \")\" too many above.");
        }
        return root;
    }

    private Node list(int depth) throws FaultException {
        Location opened = here();
        if (depth > Limits.ELEMENT_DEPTH) {
            throw new FaultException(
                    Code.LIMIT_EXCEEDED, opened, "Lists are nested more than " + Limits.ELEMENT_DEPTH + " deep.");
        }
        List<String> words = new ArrayList<>();
        List<Node> children = new ArrayList<>();
        while (next()) {
            String text = token.group();
            if (text.equals(")")) {
                return new Node(words, children, opened);
            } else if (text.equals("(")) {
                children.add(list(depth + 1));
            } else if (text.chars().anyMatch(each -> each < ' ' || each >= 0xFFFE)) {
                throw malformed(here(), "This word holds a control character. " + source.encodingAdvice());
            } else {
                words.add(text.replace("\"", ""));
            }
        }
        throw malformed(opened, "This \"(\" is never closed.");
    }

    private boolean next() {
        while (token.find()) {
            if (!token.group().startsWith(";")) {
                return true;
            }
        }
        return false;
    }

    private Location here() {
        return source.locate(token.start());
    }

    static FaultException malformed(Location location, String reason) {
        return new FaultException(Code.MALFORMED_FILE, location, "This is not a well-formed FED file. " + reason);
    }
}
