package org.fomsmith.parser.internal.prune;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.FomClass;

/**
 * A pattern for classes. It matches a class whose qualified name ends in it, at a dot. A star stands for any part of one name,
 * and two stars for any number of names.
 */
public final class ClassPattern {
    private final String text;
    private final Pattern regex;

    public ClassPattern(String text) {
        this.text = text.strip();
        StringBuilder translated = new StringBuilder("(.*\\.)?");
        Matcher piece = Pattern.compile("\\*{2,}|\\*|[^*]+").matcher(this.text);
        while (piece.find()) {
            translated.append(
                    piece.group().startsWith("**")
                            ? ".*"
                            : piece.group().equals("*") ? "[^.]*" : Pattern.quote(piece.group()));
        }
        this.regex = Pattern.compile(translated.toString());
    }

    public boolean matches(FomClass candidate) {
        return regex.matcher(candidate.qualifiedName()).matches();
    }

    /** The classes that match. If there is none, that is reported against the setting. */
    public List<FomClass> select(List<FomClass> classes, Setting setting, Diagnostics diagnostics) {
        List<FomClass> matching = classes.stream().filter(this::matches).toList();
        if (matching.isEmpty()) {
            String last = text.replaceAll("[.*]+$", "").replaceAll(".*\\.|\\*", "");
            diagnostics.error(
                    Code.BAD_SETTING,
                    setting.location(),
                    "The pattern \"" + text + "\" matches no class."
                            + Suggestion.nearest(
                                    last, classes.stream().map(FomClass::name).toList()));
        }
        return matching;
    }
}
