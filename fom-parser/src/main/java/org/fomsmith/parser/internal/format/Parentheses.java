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

/** The nested lists of HLA 1.3's two formats. */
final class Parentheses {
    /** A format, with its tokens: a comment, a parenthesis, a string, a list of notes, or a word. */
    enum Dialect {
        FED(";[^\\n]*+|[()]|\"[^\"\\n]*+\"|[^\\s();]++"),
        OMT(";[^\\n]*+|[()]|\"(?:[^\"\\\\]++|\\\\.)*+\"|\\[[\\d,\\s]*+]|[^\\s();]++");

        private final Pattern token;

        Dialect(String token) {
            this.token = Pattern.compile(token, Pattern.DOTALL);
        }

        FaultException malformed(Location location, String reason) {
            return new FaultException(
                    Code.MALFORMED_FILE, location, "This is not a well-formed " + this + " file. " + reason);
        }
    }

    /**
     * A list: its words, then the lists inside it. The first word is its keyword, in which case does not matter.
     *
     * @param notes the numbers of the notes that it refers to
     */
    record Node(List<String> words, List<String> notes, List<Node> children, Location location) {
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

        /** The word after the keyword of a child, which is empty where there is no such child. */
        String value(String keyword) {
            return children.stream()
                    .filter(child -> child.is(keyword))
                    .findFirst()
                    .map(child -> child.word(1))
                    .orElse("");
        }
    }

    private static final Pattern ESCAPE = Pattern.compile("\\\\r\\\\n|\\\\[rnt\"\\\\]");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private final SourceText source;
    private final Dialect dialect;
    private final Matcher token;

    private Parentheses(SourceText source, Dialect dialect) {
        this.source = source;
        this.dialect = dialect;
        this.token = dialect.token.matcher(source.text());
    }

    /** The outermost lists. */
    static List<Node> read(SourceText source, Dialect dialect) throws FaultException {
        Parentheses reader = new Parentheses(source, dialect);
        List<Node> lists = new ArrayList<>();
        while (reader.next()) {
            if (!reader.token.group().equals("(")) {
                throw outside(dialect, reader.here());
            }
            lists.add(reader.list(1));
        }
        return lists;
    }

    static FaultException outside(Dialect dialect, Location location) {
        return dialect.malformed(location, "This is outside the outermost list. Look for a \")\" too many above.");
    }

    private Node list(int depth) throws FaultException {
        Location opened = here();
        if (depth > Limits.ELEMENT_DEPTH) {
            throw new FaultException(
                    Code.LIMIT_EXCEEDED, opened, "Lists are nested more than " + Limits.ELEMENT_DEPTH + " deep.");
        }
        List<String> words = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        List<Node> children = new ArrayList<>();
        while (next()) {
            String text = token.group();
            if (text.equals(")")) {
                return new Node(words, notes, children, opened);
            } else if (text.equals("(")) {
                children.add(list(depth + 1));
            } else if (dialect == Dialect.OMT && text.startsWith("[")) {
                NUMBER.matcher(text).results().forEach(number -> notes.add(number.group()));
            } else {
                words.add(word(text));
            }
        }
        throw dialect.malformed(opened, "This \"(\" is never closed.");
    }

    private String word(String text) throws FaultException {
        if (text.chars().anyMatch(each -> (each < ' ' && each != '\n' && each != '\t') || each >= 0xFFFE)) {
            throw dialect.malformed(here(), "This word holds a control character. " + source.encodingAdvice());
        }
        if (dialect == Dialect.FED || !text.contains("\"")) {
            return text.replace("\"", "");
        }
        if (text.length() < 2 || !text.startsWith("\"") || !text.endsWith("\"")) {
            throw dialect.malformed(here(), "A quotation mark is missing here or above.");
        }
        return ESCAPE.matcher(text.substring(1, text.length() - 1))
                .replaceAll(found -> switch (found.group().charAt(1)) {
                    case 'r', 'n' -> "\n";
                    case 't' -> "\t";
                    default -> Matcher.quoteReplacement(found.group().substring(1));
                })
                .strip();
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
}
