package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.docs.ReferencePage;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ReferencePageTest {
    private static String page;

    @BeforeAll
    static void render() {
        JavaModel java = JavaModel.read(
                        List.of(Path.of("src/test/fom/every-kind-2010.xml")),
                        GeneratorOptions.of("p"),
                        new Diagnostics())
                .orElseThrow();
        page = ReferencePage.render(java, "Sample").replaceFirst("(?s)<script>.*", "");
    }

    private static List<String> all(String regex) {
        return Pattern.compile(regex)
                .matcher(page)
                .results()
                .map(result -> result.group(1))
                .toList();
    }

    private static String textOf(String anchor) {
        return all("(?s)<section id=\"" + anchor + "\">(.*?)</section>").get(0).replaceAll("(<[^>]*>|\\s)+", " ");
    }

    @Test
    void everyLinkLeadsSomewhereOnThePage() {
        assertThat(all("(?:href|src)=\"([^\"]*)\""))
                .hasSizeGreaterThan(50)
                .isSubsetOf(all("id=\"([^\"]*)\"").stream().map(id -> "#" + id).toList());
    }

    @Test
    void aClassShowsWhatItInherits() {
        assertThat(textOf("HLAobjectRoot.Vehicle.Truck"))
                .containsSubsequence("Own attributes", "Cargo", "Inherited from Vehicle", "Plate");
    }

    @Test
    void aPictureShowsOffsetsAndPadding() {
        assertThat(textOf("type.Stop"))
                .containsSubsequence(
                        "Loaded 0, 4 bytes",
                        "padding 4, 4 bytes",
                        "8\u201323 At 8, 16 bytes",
                        "24 Note at least 1 byte(s)",
                        "+0 padding to a multiple of 4");
    }
}
