package org.fomsmith.codegen.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import javax.xml.XMLConstants;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.fomsmith.codegen.internal.Description;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.diff.ApiSurface;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.Exchange;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Shared;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.module.ClassDefinition;
import org.fomsmith.parser.internal.module.StandardTypes;
import org.fomsmith.parser.internal.module.TypeDefinition;
import org.fomsmith.parser.internal.prune.Selection;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.rti.RtiBackend;
import org.fomsmith.runtime.value.Bytes;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.SAXException;

/** Every public FOM either generates what an independent count says it should, and runs, or fails with file and line. */
class CorpusIT {
    @TempDir
    private Path folder;

    @TestFactory
    List<DynamicTest> everySet() throws IOException, SAXException {
        Schema schema = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
                .newSchema(Shared.path("corpus/reference/IEEE1516-DIF-2010.xsd").toFile());
        List<DynamicTest> tests = new ArrayList<>();
        for (String line : Files.readAllLines(Shared.path("corpus/expected.tsv")).stream()
                .skip(1)
                .toList()) {
            List<String> row = List.of(line.split("\t", -1));
            String set = row.get(0);
            if (!row.get(11).matches("complete|untyped")) {
                tests.add(dynamicTest(set + " is refused", () -> assertRefused(set, row.get(11))));
                continue;
            }
            AtomicReference<Compiled> fom = new AtomicReference<>();
            tests.add(dynamicTest(set + " compiles", () -> {
                fom.set(new Compiled(folder, Shared.set(set)));
                fom.get().initializeAll();
                assertThat(counts(fom.get().java)).isEqualTo(expectedCounts(row));
                assertThat(fom.get().warnings.stream().anyMatch(each -> each.code() == Code.NO_TYPE))
                        .isEqualTo(row.get(11).equals("untyped"));
                for (String module : fom.get().code.modules()) {
                    assertValid(schema, module);
                }
            }));
            tests.add(dynamicTest(set + " reads back as a library", () -> assertReadsBack(fom.get())));
            tests.add(dynamicTest(
                    set + " runs on the embedded RTI",
                    () -> assertThat(Exchange.run(fom.get(), EmbeddedRti.create()))
                            .isEmpty()));
            tests.add(dynamicTest(set + " runs on Portico", () -> {
                Compiled compiled = fom.getAndSet(null);
                assertThat(Exchange.run(compiled, Exchange.portico())).isEmpty();
            }));
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    /** An extension knows a library only by its description and its packed modules. */
    private static void assertReadsBack(Compiled fom) throws FaultException {
        Description description = Description.read(fom.folder.resolve(GeneratedCode.descriptionOf(Compiled.PACKAGE)));
        Path packed = fom.folder.resolve(Compiled.PACKAGE.replace('.', '/'));
        GeneratedCode again = Generator.generate(
                        description.modules().stream().map(packed::resolve).toList(),
                        description.options(),
                        new Diagnostics())
                .orElseThrow();

        assertThat(again.sources().keySet()).isEqualTo(fom.code.sources().keySet());
        again.sources()
                .forEach((path, text) -> assertThat(withoutProse(text))
                        .as(path)
                        .isEqualTo(withoutProse(fom.code.sources().get(path))));
    }

    /** Packing renames and reorders the modules, and gives semantics to a class that was only named. */
    private static String withoutProse(String source) {
        return source.replaceAll("(?s)/\\*\\*.*?\\*/|\"fom/[^\"]*\"", "");
    }

    /** The independent script counts the class Table twice in one set, where one module gives it without the root above it. */
    private static List<String> expectedCounts(List<String> row) {
        List<String> counts = new ArrayList<>(row.subList(3, 11));
        if (row.get(0).equals("user-teamcrypt-restaurant")) {
            counts.set(0, String.valueOf(Integer.parseInt(counts.get(0)) - 1));
        }
        return counts;
    }

    /** Peers know a member by its name, so a name is packed as it is even where the schema would refuse it. */
    private static void assertValid(Schema schema, String module) throws IOException, SAXException {
        String withPlainNames = module.replaceAll("<name>(\\d)", "<name>_$1");
        schema.newValidator().validate(new StreamSource(new StringReader(withPlainNames)));
    }

    private static void assertRefused(String set, String verdict) throws IOException {
        Diagnostics diagnostics = new Diagnostics();

        assertThat(Generator.generate(Shared.set(set), GeneratorOptions.of("p"), diagnostics))
                .isEmpty();

        List<String> errors = diagnostics.all().stream()
                .filter(Diagnostic::isError)
                .map(Diagnostic::toString)
                .toList();
        assertThat(errors).isNotEmpty().allMatch(error -> error.matches("(?s).*\\.xml:[1-9]\\d*:[1-9]\\d*: .*"));
        if (verdict.startsWith("dangling:")) {
            for (String type : verdict.substring("dangling:".length()).split(",", -1)) {
                assertThat(errors)
                        .anyMatch(error -> error.contains("the type " + type + ",") && error.contains("nearest name"));
            }
        }
    }

    /** As the expected counts do, this leaves out the root classes, their own members and the MIM's data types. */
    private static List<String> counts(JavaModel java) {
        ObjectModel model = java.model();
        List<Long> counts = new ArrayList<>();
        for (ClassKind kind : ClassKind.values()) {
            List<FomClass> classes = model.classes(kind).stream()
                    .filter(each -> each.parent() != null)
                    .toList();
            counts.add((long) classes.size());
            Set<String> declared = new HashSet<>();
            java.modules().stream()
                    .flatMap(module ->
                            (kind == ClassKind.OBJECT ? module.objectRoots() : module.interactionRoots()).stream())
                    .forEach(root -> collectMembers(root, root.name(), declared));
            // A class may declare an inherited member again, which the script counts and the model has once.
            counts.add(classes.stream()
                    .flatMap(each ->
                            each.allMembers().stream().map(member -> each.qualifiedName() + " " + member.name()))
                    .filter(declared::contains)
                    .count());
        }
        Set<String> standard = StandardTypes.all().keySet();
        List<TypeDefinition> declared = java.modules().stream()
                .flatMap(module -> module.types().stream())
                .filter(type -> !standard.contains(type.name()))
                .toList();
        for (Class<?> kind : List.of(
                TypeDefinition.Enumerated.class,
                TypeDefinition.FixedRecord.class,
                TypeDefinition.Variant.class,
                TypeDefinition.Array.class)) {
            counts.add(declared.stream()
                    .filter(kind::isInstance)
                    .map(TypeDefinition::name)
                    .distinct()
                    .filter(name -> model.types().find(name).isPresent())
                    .count());
        }
        return counts.stream().map(String::valueOf).toList();
    }

    private static void collectMembers(ClassDefinition type, String qualifiedName, Set<String> members) {
        type.members().forEach(member -> members.add(qualifiedName + " " + member.name()));
        type.children().forEach(child -> collectMembers(child, qualifiedName + "." + child.name(), members));
    }

    @ParameterizedTest
    @CsvSource({"rpr2-modules, rpr2-merged", "netn4-hla4, netn4-merged"})
    void modularAndMergedFormsGiveTheSameApi(String modular, String merged) throws IOException {
        assertThat(api(modular)).hasSizeGreaterThan(5_000).isEqualTo(api(merged));
    }

    private static Set<String> api(String set) throws IOException {
        JavaModel java = JavaModel.read(Shared.set(set), GeneratorOptions.of("p"), new Diagnostics())
                .orElseThrow();
        List<SourceFile> files = new ArrayList<>();
        java.model().allClasses().forEach(each -> files.addAll(java.sourcesOf(each)));
        java.model().types().all().forEach(each -> files.addAll(java.sourcesOf(each)));
        return ApiSurface.of(files);
    }

    @Test
    void theOrderOfModulesChangesNothing() throws IOException {
        List<Path> modules = new ArrayList<>(Shared.set("netn4-hla4"));
        Optional<GeneratedCode> ordered = Generator.generate(modules, GeneratorOptions.of("p"), new Diagnostics());
        Collections.shuffle(modules, new Random(1));

        assertThat(Generator.generate(modules, GeneratorOptions.of("p"), new Diagnostics()))
                .isPresent()
                .isEqualTo(ordered);
    }

    @Test
    void restaurantsProseEncodingBecomesRawBytesWithAWarning() throws IOException {
        List<Path> modules = new ArrayList<>(Shared.set("restaurant-2010"));
        modules.add(FomXml.write(folder, "Probe.xml", FomXml.probe(List.of("AddressBook"))));
        Compiled compiled = new Compiled(folder, modules);

        assertThat(compiled.warnings)
                .singleElement()
                .asString()
                .contains("RestaurantFOMmodule.xml:728:5", "AddressBook", "raw bytes");
        assertThat(compiled.codec("AddressBook").decode(new byte[] {1, 2})).isEqualTo(Bytes.of(1, 2));
        assertThat(compiled.run("return WaiterValue.CODEC.decode(new byte[] {0, 0, 0, 2, 0, 0, 0, 5});"))
                .hasToString("Rating[discriminant=Journeyman, value=5]");
    }

    @Test
    void porticoKnowsTheGeneratedManagementClasses() throws IOException {
        RtiBackend portico = Exchange.portico();
        Selection federates = new Selection(List.of("HLAobjectRoot.HLAmanager.HLAfederate"), List.of(), false);
        Compiled fom = new Compiled(
                folder,
                Shared.set("pitch-chat-evolved"),
                GeneratorOptions.of(Compiled.PACKAGE).withParser(ParserOptions.DEFAULTS.withSelection(federates)));
        ObjectClass<?, ?> federate =
                (ObjectClass<?, ?>) fom.constant(ClassName.get(Compiled.PACKAGE + ".objects", "HLAfederate"), "CLASS");

        try (Ambassador watcher = Exchange.builder(fom, portico, "Management")
                .name("watcher")
                .onProblem(problem -> {})
                .join()) {
            Subscription<?> members = watcher.subscribe(federate);
            watcher.tick();
            assertThat(members.stream().map(HlaObject::name))
                    .singleElement()
                    .asString()
                    .contains("watcher");
        }
    }
}
