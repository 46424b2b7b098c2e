package org.fomsmith.it;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.NESTED_CLASSES;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fomsmith.it.support.ClassCycles;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
    private static final String PARSER = "org.fomsmith.parser..";
    private static final String GENERATOR = "org.fomsmith.codegen..";
    private static final String RUNTIME = "org.fomsmith.runtime..";
    private static final String EMBEDDED = "org.fomsmith.rti.embedded..";
    private static final String BINDING = "org.fomsmith.rti.hla..";
    private static final String IEEE_1516E = "org.fomsmith.rti.ieee1516e..";
    private static final String HLA_13 = "org.fomsmith.rti.hla13..";
    private static final String DYNAMIC = "org.fomsmith.dynamic..";
    private static final String GENERATED = "org.fomsmith.examples.dis..";

    private static JavaClasses product;

    @BeforeAll
    static void importClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        product = new ClassFileImporter()
                .importPackages(
                        "org.fomsmith.parser",
                        "org.fomsmith.codegen",
                        "org.fomsmith.maven",
                        "org.fomsmith.runtime",
                        "org.fomsmith.rti",
                        "org.fomsmith.modules",
                        "org.fomsmith.dynamic",
                        "org.fomsmith.recording",
                        "org.fomsmith.cli",
                        "org.fomsmith.rpr",
                        "org.fomsmith.spacefom",
                        "org.fomsmith.examples");
    }

    private static void assertSeesOnly(String part, String... others) {
        String[] allowed = Stream.concat(Stream.of(part, "java..", "javax..", "org.jspecify..", ""), Stream.of(others))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage(part)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(product);
    }

    @Test
    void dependenciesPointOneWay() {
        assertSeesOnly(PARSER, "org.apache.commons.io..");
        assertSeesOnly(GENERATOR, PARSER, "com.palantir.javapoet..", "org.apache.velocity..");
        assertSeesOnly(RUNTIME);
        assertSeesOnly(EMBEDDED, RUNTIME, "org.junit.jupiter.api.extension..");
        assertSeesOnly(BINDING, RUNTIME, "org.w3c.dom..", "org.xml.sax..");
        assertSeesOnly(IEEE_1516E, BINDING, RUNTIME, "hla.rti1516e..");
        assertSeesOnly(HLA_13, BINDING, RUNTIME, "hla.rti..", "org.w3c.dom..", "org.xml.sax..");
        assertSeesOnly(
                "org.fomsmith.modules..",
                RUNTIME,
                DYNAMIC,
                PARSER,
                "org.hipparchus..",
                "com.google.gson..",
                "com.sun.net.httpserver..",
                "org.xml.sax..");
        assertSeesOnly(DYNAMIC, RUNTIME, PARSER, "com.google.gson..");
        assertSeesOnly("org.fomsmith.recording..", DYNAMIC, RUNTIME, PARSER, "com.google.gson..", "org.sqlite..");
        assertSeesOnly("org.fomsmith.rpr..", RUNTIME, "org.xml.sax..");
        assertSeesOnly("org.fomsmith.rti.dis..", RUNTIME, "org.fomsmith.rpr..", "edu.nps.moves.dis");
        assertSeesOnly("org.fomsmith.spacefom..", RUNTIME, "org.hipparchus..");
        assertSeesOnly(GENERATED, RUNTIME);
        assertSeesOnly("org.fomsmith.examples.jvb..", RUNTIME);
    }

    @Test
    void theGoalsSeeOnlyTheGeneratorsEntryPoint() {
        assertSeesOnly(
                "org.fomsmith.maven..",
                "org.fomsmith.codegen",
                "org.apache.maven..",
                "org.eclipse.aether..",
                "org.w3c.dom..",
                "org.xml.sax..");
    }

    @Test
    void generatedCodeCallsOnlyWhatIsPromised() {
        noClasses()
                .that()
                .resideInAPackage(GENERATED)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..internal..")
                .check(product);
    }

    @Test
    void ofTheModulesOnlyTheStatusPageSeesTheRuntimesInternals() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "org.fomsmith.modules", "org.fomsmith.modules.proxy", "org.fomsmith.modules.internal")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.fomsmith.runtime.internal..", DYNAMIC, PARSER)
                .check(product);
    }

    @Test
    void theEmbeddedRtiOpensNoSocket() {
        noClasses()
                .that()
                .resideInAnyPackage(EMBEDDED, RUNTIME)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(net|nio\\.channels)\\..*(Socket|Datagram).*")
                .check(product);
    }

    @Test
    void theRuntimesTopPackageHoldsOnlyPublicTypes() {
        classes()
                .that()
                .resideInAPackage("org.fomsmith.runtime")
                .and()
                .areTopLevelClasses()
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .bePublic()
                .check(product);
    }

    /** A builder and what it builds, or a sealed type and its cases, name each other. Nothing larger may. */
    @Test
    void noCycleAmongTheRuntimesClassesHasMoreThanFour() {
        assertThat(ClassCycles.in(product, "org.fomsmith.runtime"))
                .isNotEmpty()
                .allSatisfy(cycle -> assertThat(cycle).hasSizeLessThanOrEqualTo(4));
    }

    @Test
    void theRuntimesInternalClassesHaveNoCycles() {
        assertThat(ClassCycles.in(product, "org.fomsmith.runtime.internal")).isEmpty();
    }

    @Test
    void theRecordingsClassesHaveNoCycles() {
        assertThat(ClassCycles.in(product, "org.fomsmith.recording.internal")).isEmpty();
    }

    @Test
    void theBackEndsClassesHaveNoCycles() {
        Stream.of("hla", "ieee1516e", "hla13", "dis", "embedded.internal")
                .forEach(part -> assertThat(ClassCycles.in(product, "org.fomsmith.rti." + part))
                        .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"hla", "ieee1516e", "hla13"})
    void nothingOfTheBindingsNamesPorticoButItsOwnPackage(String module) throws IOException {
        try (Stream<Path> files =
                Files.walk(Path.of(System.getProperty("basedir"), "../../runtime", module, "src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(each -> !each.getParent().endsWith("portico"))
                    .toList()) {
                assertThat(Files.readString(file)).as(file.toString()).doesNotContainIgnoringCase("portico");
            }
        }
    }

    /** Maven fills the fields of the goals. */
    @Test
    void classesShareNoOpenFields() {
        fields().that()
                .areDeclaredInClassesThat(
                        resideOutsideOfPackage("org.fomsmith.maven..").and(not(NESTED_CLASSES)))
                .and()
                .areNotStatic()
                .should()
                .bePrivate()
                .check(product);
    }

    /** The runtime's top package fronts its internals, which in turn use its value types. Those edges are checked by class. */
    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.fomsmith.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        resideInAPackage("org.fomsmith.runtime.internal.."), resideInAPackage("org.fomsmith.runtime"))
                .check(product);
    }
}
