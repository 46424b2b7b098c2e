package org.fomsmith.codegen.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.output.GeneratedCode;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to a FOM file, the generator gives code that compiles or an error with a place, and never throws. */
class MutationTest {
    private static final int MUTANTS = 1_500;
    private static final int COMPILED_TOGETHER = 40;
    private static final Pattern TEXT = Pattern.compile("(?<=>)[^<>\\s][^<>]*(?=<)|(?<==\")[^\"]*|(?<=\\w )\\w+");
    private static final List<String> ODDITIES = List.of(
            "",
            "NA",
            "0",
            "-1",
            "2147483648",
            "99999999999999999999999",
            "[0..0]",
            "[5..2]",
            "2,3",
            "Dynamic",
            "HLAother",
            "class",
            "Object",
            "a.b",
            "\u00e9\u4f4d",
            "*/",
            "$L",
            "%s",
            "_",
            "HLAobjectRoot",
            "HLAmanager",
            "HLAboolean",
            "HLAtoken",
            "RPRlengthlessArray",
            "RPRnullTerminatedArray",
            "RPRpaddingTo64Array",
            "HLAextendableVariantRecord",
            "&#1;",
            "Builder",
            "CODEC",
            "value");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"every-kind-2010.xml", "every-kind-2000.xml", "every-kind.fed"})
    void aMutantGivesAResultOrADiagnostic(String sample) throws IOException {
        String original = Files.readString(Path.of("src/test/fom", sample));
        Random random = new Random(1516);
        Map<String, GeneratedCode> results = new LinkedHashMap<>();
        for (int i = 0; i < MUTANTS; i++) {
            String mutant = mutate(mutate(original, random), random);
            Path file = Files.writeString(folder.resolve("mutant" + i), mutant);
            Diagnostics diagnostics = new Diagnostics();
            try {
                JavaModel.read(List.of(file), GeneratorOptions.of("m" + i), diagnostics)
                        .ifPresent(java -> results.put(mutant, Generator.generate(java)));
            } catch (RuntimeException | StackOverflowError e) {
                throw new AssertionError("This input made the generator throw:\n" + mutant, e);
            }
            assertThat(diagnostics.hasErrors()).as(mutant).isNotEqualTo(results.containsKey(mutant));
            assertThat(diagnostics.all())
                    .as(mutant)
                    .allMatch(each -> each.location().line() > 0);
        }

        assertThat(results.size()).as("mutants that still generate").isBetween(MUTANTS / 10, MUTANTS * 9 / 10);
        Compiled.compileAll(
                folder,
                results.values().stream()
                        .limit(Integer.getInteger("mutants.compiled", COMPILED_TOGETHER))
                        .toList());
    }

    private static String mutate(String text, Random random) {
        int at = random.nextInt(text.length());
        List<String> lines = new ArrayList<>(text.lines().toList());
        int line = random.nextInt(lines.size());
        List<MatchResult> values = TEXT.matcher(text).results().toList();
        switch (values.isEmpty() ? 0 : random.nextInt(10)) {
            case 0 -> {
                return text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
            }
            case 1 -> lines.set(line, " ");
            case 2 -> lines.add(random.nextInt(lines.size()), lines.get(line));
            default -> {
                MatchResult value = values.get(random.nextInt(values.size()));
                String other = random.nextBoolean()
                        ? ODDITIES.get(random.nextInt(ODDITIES.size()))
                        : values.get(random.nextInt(values.size())).group();
                return random.nextInt(3) == 0 && !value.group().isEmpty()
                        ? text.replace(">" + value.group() + "<", ">" + other + "<")
                        : text.substring(0, value.start()) + other + text.substring(value.end());
            }
        }
        return String.join("\n", lines);
    }
}
