package org.fomsmith.parser.internal.module;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.model.Presence;
import org.fomsmith.parser.internal.xml.Element;

/** A module's notes, as far as they say that a member is required or has a default. The wordings are those of RPR and NETN. */
public final class Notes {
    private static final Pattern NOT_OPTIONAL =
            Pattern.compile("(?:Default value: ?)?Not optional\\.?", Pattern.CASE_INSENSITIVE);
    private static final Pattern DEFAULT = Pattern.compile("Default value: ?(.+?)\\.?$", Pattern.CASE_INSENSITIVE);
    /** NETN starts a member's semantics so. "Required if" is a condition, which only a person can check. */
    private static final Pattern REQUIRED_IN_SEMANTICS = Pattern.compile("Required[.:]");

    private static final Pattern DEFAULT_IN_SEMANTICS = Pattern.compile("Optional \\(Default: ?([^()]{1,200})\\)");
    /** The 2010 format has the first, and HLA 4 the second. */
    private static final List<String> REFERENCES = List.of(Element.NOTES, "noteReferences");

    private final Map<String, String> textsByLabel = new LinkedHashMap<>();

    public Notes(Element document) {
        for (Element note : document.descendants("notes", "note")) {
            String text = note.childText("semantics").replaceAll("\\s+", " ");
            if (NOT_OPTIONAL.matcher(text).matches() || DEFAULT.matcher(text).matches()) {
                textsByLabel.putIfAbsent(note.childText("label"), text);
            }
        }
    }

    /** The texts of these notes, by their labels. */
    public Map<String, String> all() {
        return Collections.unmodifiableMap(textsByLabel);
    }

    /** The text of the first such note that an attribute or parameter, or its name, refers to. */
    public Optional<String> on(Element member) {
        return Stream.concat(Stream.of(member), member.children("name").stream())
                .flatMap(element -> REFERENCES.stream()
                        .flatMap(key -> Stream.ofNullable(element.attributes().get(key))))
                .flatMap(labels -> Stream.of(labels.strip().split("\\s+")))
                .flatMap(label -> Stream.ofNullable(textsByLabel.get(label)))
                .findFirst();
    }

    Presence presenceOf(Element member) {
        return on(member).map(Notes::inNote).orElseGet(() -> inSemantics(member.childText("semantics")));
    }

    private static Presence inNote(String text) {
        return NOT_OPTIONAL.matcher(text).matches() ? Presence.REQUIRED : defaultIn(DEFAULT.matcher(text));
    }

    private static Presence inSemantics(String text) {
        return REQUIRED_IN_SEMANTICS.matcher(text).lookingAt()
                ? Presence.REQUIRED
                : defaultIn(DEFAULT_IN_SEMANTICS.matcher(text));
    }

    private static Presence defaultIn(Matcher matcher) {
        return matcher.lookingAt() ? new Presence(false, matcher.group(1)) : Presence.UNSTATED;
    }
}
