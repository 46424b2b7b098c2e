package org.fomsmith.parser.internal.xml;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Location;

/** Reports bytes that did not decode. In prose they cost a character. In a name they would make it another name, or two names one. */
public final class Undecoded {
    private static final Set<String> NAMES = Set.of(
            "name",
            "label",
            "dataType",
            "representation",
            "discriminant",
            "enumerator",
            "value",
            "dimension",
            "transportation");
    private static final Set<String> PROSE_SECTIONS = Set.of("modelIdentification", "notes");
    /** The XML attributes of a mapping file that hold names. */
    private static final List<String> NAMING_ATTRIBUTES = List.of("native", "fom", "nativePackage");

    private Undecoded() {}

    public static void report(SourceText source, Element root, Diagnostics diagnostics) {
        Optional<Location> first = source.firstUndecoded();
        if (first.isPresent() && !reportNames(source, root, diagnostics)) {
            diagnostics.warning(
                    Code.UNDECODABLE_TEXT,
                    first.get(),
                    "Some bytes of prose or comments do not decode, the first of them here. "
                            + source.encodingAdvice());
        }
    }

    private static boolean reportNames(SourceText source, Element element, Diagnostics diagnostics) {
        if (PROSE_SECTIONS.contains(element.name())) {
            return false;
        }
        List<String> garbled = Stream.concat(
                        Stream.of(NAMES.contains(element.name()) ? element.text() : ""),
                        NAMING_ATTRIBUTES.stream()
                                .map(name -> element.attributes().getOrDefault(name, "")))
                .filter(name -> name.indexOf(SourceText.UNDECODED) >= 0)
                .toList();
        garbled.forEach(name -> diagnostics.error(
                Code.UNDECODABLE_TEXT,
                element.location(),
                "The name \"" + name + "\" has bytes that do not decode. " + source.encodingAdvice()));
        boolean found = !garbled.isEmpty();
        for (Element child : element.children()) {
            found |= reportNames(source, child, diagnostics);
        }
        return found;
    }
}
