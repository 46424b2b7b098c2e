package org.fomsmith.codegen.internal.source;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.CodeBlock;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.model.Declaration;

/** Builds a doc comment. Text from a FOM stays text, whatever markup it holds. */
public final class Javadoc {
    private static final int WIDTH = 100;

    private final List<String> paragraphs = new ArrayList<>();
    private final List<String> tags = new ArrayList<>();

    /** Starts with a FOM's semantics, or with a sentence of ours where there are none. */
    public static Javadoc of(Declaration declaration, String fallbackFormat) {
        Javadoc javadoc = new Javadoc().semantics(declaration.semantics());
        return javadoc.paragraphs.isEmpty() ? javadoc.sentence(fallbackFormat, declaration.name()) : javadoc;
    }

    /** Starts with a sentence of ours. */
    public static Javadoc saying(String format, String... fomTexts) {
        return new Javadoc().sentence(format, fomTexts);
    }

    public Javadoc semantics(String text) {
        text.lines()
                .map(String::strip)
                .collect(joining("\n"))
                .transform(lines -> Stream.of(lines.split("\n{2,}")))
                .filter(paragraph -> !paragraph.isBlank())
                .forEach(paragraph -> paragraphs.add(escape(paragraph)));
        return this;
    }

    /** Adds a paragraph. The format is markup, and what fills it is text. */
    public Javadoc sentence(String format, String... fomTexts) {
        paragraphs.add(fill(format, fomTexts));
        return this;
    }

    /** Adds a block tag. The format is markup, and what fills it is text. */
    public Javadoc tag(String format, String... fomTexts) {
        tags.add(fill(format, fomTexts));
        return this;
    }

    public CodeBlock build() {
        String body = paragraphs.stream().map(paragraph -> wrap(paragraph, "")).collect(joining("\n\n<p>", "", "\n"));
        String block = tags.stream().map(tag -> wrap(tag, "    ") + "\n").collect(joining());
        return CodeBlock.of("$L", block.isEmpty() ? body : body + "\n" + block);
    }

    private static String fill(String format, String... fomTexts) {
        return format.formatted(Stream.of(fomTexts).map(Javadoc::escape).toArray());
    }

    /** A backslash could start a Unicode escape, which javac reads even in a comment. */
    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().forEach(each -> {
            if (Character.isWhitespace(each) || Character.isISOControl(each)) {
                escaped.append(' ');
            } else if (each > 126 || each == '@' || each == '\\') {
                escaped.append("&#").append(each).append(';');
            } else {
                escaped.append(
                        switch (each) {
                            case '&' -> "&amp;";
                            case '<' -> "&lt;";
                            case '>' -> "&gt;";
                            default -> Character.toString(each);
                        });
            }
        });
        return escaped.toString().replace("*/", "*&#47;");
    }

    private static String wrap(String text, String indent) {
        StringBuilder wrapped = new StringBuilder();
        int lineStart = 0;
        for (String word : text.strip().split(" +", -1)) {
            if (wrapped.length() > 0 && wrapped.length() - lineStart + word.length() >= WIDTH) {
                lineStart = wrapped.append('\n').length();
                wrapped.append(indent);
            } else if (wrapped.length() > 0) {
                wrapped.append(' ');
            }
            wrapped.append(word);
        }
        return wrapped.toString();
    }
}
