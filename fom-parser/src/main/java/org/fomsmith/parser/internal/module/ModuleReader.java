package org.fomsmith.parser.internal.module;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.Dimension;
import org.fomsmith.parser.internal.module.TypeDefinition.AlternativeDefinition;
import org.fomsmith.parser.internal.module.TypeDefinition.EnumeratorDefinition;
import org.fomsmith.parser.internal.xml.Element;

/** Reads the definitions out of a document in the IEEE 1516-2010 format. */
public final class ModuleReader {
    private final Diagnostics diagnostics;

    private final Notes notes;

    private ModuleReader(Diagnostics diagnostics, Notes notes) {
        this.notes = notes;
        this.diagnostics = diagnostics;
    }

    public static FomModule read(String name, Element document, Diagnostics diagnostics) {
        ModuleReader reader = new ModuleReader(diagnostics, new Notes(document));
        return new FomModule(
                name,
                document,
                reader.classes(document.descendants("objects", "objectClass"), "attribute"),
                reader.classes(document.descendants("interactions", "interactionClass"), "parameter"),
                reader.types(document),
                reader.dimensions(document),
                tag(document, "updateReflectTag"),
                tag(document, "sendReceiveTag"),
                tag(document, "deleteRemoveTag"));
    }

    private static Text tag(Element document, String kind) {
        return text(document.descendants("tags", kind).stream().findFirst().orElse(document), "dataType");
    }

    private List<ClassDefinition> classes(List<Element> elements, String memberElement) {
        return named(elements, Diagnostic.Severity.ERROR)
                .map(element -> new ClassDefinition(
                        declaration(element),
                        named(element.children(memberElement), Diagnostic.Severity.ERROR)
                                .map(this::member)
                                .toList(),
                        classes(element.children(element.name()), memberElement)))
                .toList();
    }

    private MemberDefinition member(Element element) {
        return new MemberDefinition(declaration(element), text(element, "dataType"), notes.presenceOf(element));
    }

    private static MemberDefinition field(Element element) {
        return new MemberDefinition(declaration(element), text(element, "dataType"));
    }

    private List<Dimension> dimensions(Element document) {
        return named(document.descendants("dimensions", "dimension"), Diagnostic.Severity.WARNING)
                .map(row -> new Dimension(declaration(row), upperBound(row)))
                .toList();
    }

    private OptionalLong upperBound(Element dimension) {
        Text bound = text(dimension, "upperBound");
        if (bound.value().matches("\\+?0*[1-9]\\d{0,17}")) {
            return OptionalLong.of(Long.parseLong(bound.value()));
        }
        if (!bound.isAbsent()) {
            diagnostics.warning(
                    Code.INVALID_TYPE,
                    bound.location(),
                    "The upper bound of the dimension " + dimension.childText("name") + " is \"" + bound.value()
                            + "\", which is no positive whole number of up to 18 digits. Its ranges are checked only by the RTI.");
        }
        return OptionalLong.empty();
    }

    private List<TypeDefinition> types(Element document) {
        List<Element> rows = document.rows("dataTypes")
                .filter(row -> row.name().endsWith("Data"))
                .toList();
        // No class can reach a type that has no name.
        return named(rows, Diagnostic.Severity.WARNING)
                .flatMap(row -> type(row).stream())
                .toList();
    }

    private Optional<TypeDefinition> type(Element row) {
        Declaration declaration = declaration(row);
        return Optional.ofNullable(
                switch (row.name()) {
                    case "basicData" ->
                        new TypeDefinition.Basic(
                                declaration,
                                text(row, "size"),
                                text(row, "endian"),
                                row.childText("interpretation") + " " + row.childText("encoding"));
                    case "simpleData" ->
                        new TypeDefinition.Simple(declaration, text(row, "representation"), text(row, "units"));
                    case "enumeratedData" ->
                        new TypeDefinition.Enumerated(
                                declaration,
                                text(row, "representation"),
                                row.children("enumerator").stream()
                                        .map(ModuleReader::enumerator)
                                        .toList());
                    case "arrayData" ->
                        new TypeDefinition.Array(
                                declaration, text(row, "dataType"), text(row, "cardinality"), text(row, "encoding"));
                    case "fixedRecordData" ->
                        new TypeDefinition.FixedRecord(
                                declaration,
                                text(row, "encoding"),
                                row.children("field").stream()
                                        .map(ModuleReader::field)
                                        .toList());
                    case "variantRecordData" ->
                        new TypeDefinition.Variant(
                                declaration,
                                text(row, "discriminant"),
                                text(row, "dataType"),
                                text(row, "encoding"),
                                row.children("alternative").stream()
                                        .map(ModuleReader::alternative)
                                        .toList());
                    default -> null;
                });
    }

    private static EnumeratorDefinition enumerator(Element element) {
        return new EnumeratorDefinition(
                declaration(element),
                element.children("value").stream()
                        .map(value -> new Text(value.text(), value.location()))
                        .toList());
    }

    private static AlternativeDefinition alternative(Element element) {
        String enumerators =
                element.children("enumerator").stream().map(Element::text).collect(joining(", "));
        return new AlternativeDefinition(
                declaration(element),
                new Text(enumerators, text(element, "enumerator").location()),
                text(element, "dataType"));
    }

    /** Reports the elements that have no name, and gives the others. */
    private Stream<Element> named(List<Element> elements, Diagnostic.Severity severity) {
        List<Element> named = new ArrayList<>();
        for (Element element : elements) {
            if (element.childText("name").isEmpty()) {
                diagnostics.add(new Diagnostic(
                        severity,
                        Code.MISSING_NAME,
                        element.location(),
                        "This <" + element.name() + "> has no <name>. Give it one, or remove it."));
            } else {
                named.add(element);
            }
        }
        return named.stream();
    }

    private static Declaration declaration(Element element) {
        Text semantics = text(element, "semantics");
        return new Declaration(
                element.childText("name"), semantics.isAbsent() ? "" : semantics.value(), element.location());
    }

    private static Text text(Element parent, String name) {
        return parent.child(name)
                .map(child -> new Text(child.text(), child.location()))
                .orElseGet(() -> new Text("", parent.location()));
    }
}
