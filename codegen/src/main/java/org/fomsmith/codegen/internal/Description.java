package org.fomsmith.codegen.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.prune.Selection;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.SourceText;
import org.fomsmith.parser.internal.xml.XmlReader;
import org.fomsmith.parser.internal.xml.XmlWriter;

/**
 * What a generated package says of itself. Reading its packed modules with these options gives its Java names again.
 *
 * @param libraries the packages that it extends
 * @param modules the packed modules, as paths below the package's folder
 */
public record Description(GeneratorOptions options, List<String> libraries, List<String> modules) {
    private static final String VERSION = "1";
    private static final Location NOWHERE = Location.whole("");

    public static Description read(Path file) throws FaultException {
        Element root = XmlReader.read(SourceText.read(file, null));
        if (!root.name().equals("library") || !VERSION.equals(root.attributes().get("version"))) {
            throw new FaultException(
                    Code.MALFORMED_FILE,
                    root.location(),
                    "A library's description starts with <library version=\"" + VERSION
                            + "\">. A later version needs a later Fomsmith.");
        }
        Selection selection = new Selection(
                texts(root, "include"),
                texts(root, "exclude"),
                root.child("management").isPresent());
        return new Description(
                GeneratorOptions.of(root.childText("package"))
                        .withParser(ParserOptions.DEFAULTS
                                .withSelection(selection)
                                .withAliases(texts(root, "alias"))
                                .withCounts(texts(root, "count"))
                                .withMembers(texts(root, "member")))
                        .withRenames(texts(root, "rename"))
                        .withCodecs(texts(root, "codec"))
                        .withMotions(texts(root, "motion")),
                texts(root, "extends"),
                texts(root, "module"));
    }

    private static List<String> texts(Element root, String name) {
        return root.children(name).stream().map(Element::text).toList();
    }

    String toXml() {
        Selection selection = options.parser().selection();
        List<Element> content = Stream.of(
                        leaves("package", List.of(options.packageName())),
                        leaves("extends", libraries),
                        leaves("module", modules),
                        leaves("include", selection.includes()),
                        leaves("exclude", selection.excludes()),
                        leaves("management", selection.management() ? List.of("") : List.of()),
                        leaves("alias", options.parser().aliases()),
                        leaves("count", options.parser().counts()),
                        leaves("member", options.parser().members()),
                        leaves("rename", options.renames()),
                        leaves("codec", options.codecs()),
                        leaves("motion", options.motions()))
                .flatMap(Function.identity())
                .toList();
        return XmlWriter.write(new Element("library", Map.of("version", VERSION), "", content, NOWHERE));
    }

    private static Stream<Element> leaves(String name, List<String> texts) {
        return texts.stream().map(text -> Element.leaf(name, text.strip(), NOWHERE));
    }
}
