package org.fomsmith.it;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.it.support.Generation;
import org.fomsmith.it.support.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles the Java in the manual, and follows its links. A page's examples become members of a class whose start is in src/test/manual,
 * with the imports and variables that they take for granted.
 */
class ManualIT {
    private static final Pattern JAVA = Pattern.compile("(?s)```java\\n(.*?)```");
    private static final Pattern IMPORT = Pattern.compile("import [\\w.*]+;");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]*)(?:#([^)]*))?\\)");
    private static final String RUNTIME = Stream.of(
                    "java.nio.file",
                    "java.time",
                    "java.util",
                    "org.fomsmith.runtime",
                    "org.fomsmith.runtime.motion",
                    "org.fomsmith.runtime.value")
            .map(each -> "import " + each + ".*;")
            .collect(joining());

    @TempDir
    private Path folder;

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Machine.project("docs"))) {
            return Stream.concat(
                    Stream.of(Machine.project("README.md")),
                    files.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList()
                    .stream();
        }
    }

    /** The first federate is a whole project, which it/plugin builds and runs. */
    static List<Path> pagesWithExamples() throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path page : pages().toList()) {
            if (!page.endsWith("first-federate.md")
                    && JAVA.matcher(Files.readString(page)).find()) {
                found.add(page);
            }
        }
        return found;
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    void theExamplesCompile(Path page) throws IOException {
        String name = page.getFileName().toString().replace(".md", "");
        String start = Files.readString(Machine.project("it/federation/src/test/manual/" + name + ".txt"));
        List<Path> sources = new ArrayList<>();
        if (start.contains("com.example.rpr")) {
            sources.addAll(Generation.write(Generator.generate(Generation.rpr("com.example.rpr")), folder));
        }
        StringBuilder imports = new StringBuilder(RUNTIME);
        StringBuilder members = new StringBuilder();
        for (MatchResult block : JAVA.matcher(Files.readString(page)).results().toList()) {
            IMPORT.matcher(block.group(1)).results().forEach(line -> imports.append(line.group()));
            String code = IMPORT.matcher(block.group(1)).replaceAll("");
            members.append(
                    code.matches("(?s)(@|public |class ).*")
                            ? code
                            : "void example" + block.start() + "() throws Exception {\n" + code + "}\n");
        }
        sources.add(Files.writeString(folder.resolve("Examples.java"), imports + "\n" + start + members + "}"));
        assertThat(Generation.compile(sources, "-d", folder.toString()))
                .as("javac on the examples of %s", page)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachLinkLeadsToAFileAndItsHeading(Path page) throws IOException {
        for (MatchResult link : LINK.matcher(Files.readString(page)).results().toList()) {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.startsWith("#"))
                                .map(ManualIT::anchorOf))
                        .as("%s in %s", link.group(), page)
                        .contains(link.group(2));
            }
        }
    }

    @Test
    void theReadmeListsEveryPage() throws IOException {
        assertThat(Files.readString(Machine.project("README.md")))
                .contains(pages().skip(1)
                        .map(page -> "| [%s](docs/%s)".formatted(titleOf(page), page.getFileName()))
                        .toList());
    }

    private static String titleOf(Path page) {
        try (Stream<String> lines = Files.lines(page)) {
            return lines.findFirst().orElseThrow().substring(2);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String anchorOf(String heading) {
        return heading.replaceFirst("#+ ", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\w -]", "")
                .replace(' ', '-');
    }
}
