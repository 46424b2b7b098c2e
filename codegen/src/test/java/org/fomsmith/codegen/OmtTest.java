package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.Exchange;
import org.fomsmith.codegen.support.Run;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OmtTest {
    private static final Path SAMPLE = Path.of("src/test/fom/every-kind.omt");

    private static Compiled mill;

    @TempDir
    private Path folder;

    @BeforeAll
    static void compile(@TempDir Path shared) throws IOException {
        mill = new Compiled(shared, List.of(SAMPLE));
    }

    private Run edited(String from, String to) throws IOException {
        String text = Files.readString(SAMPLE);
        assertThat(text).contains(from);
        return new Run(
                folder,
                "p",
                Files.writeString(folder.resolve("Mill.omd"), text.replace(from, to))
                        .getParent());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Mill.OWNER | \"Al\" | 416c00",
                "Mill.STORE | List.of(new Sack(GrainEnum16.RYE, 1f)) | 00000001000200003f800000",
                "Mill.OUTPUT | new Flour.Fineness(-2) | 00010000fffffffe",
                "Windmill.SAILS | Ints.of(1, 65535) | 0001ffff",
                "Delivery.LOADS | Doubles.of(1, 2) | 3ff00000000000004000000000000000"
            })
    void theBytesFollowTheStatedConventions(String member, String value, String bytes) throws IOException {
        assertThat(mill.run("return HexFormat.of().formatHex(" + member + ".codec().encode(" + value + "));"))
                .isEqualTo(bytes);
    }

    @Test
    void whatTheFileCannotTellIsRawBytesWithAWarning() throws IOException {
        assertThat(
                        mill.run(
                                "return List.of(Windmill.WIND.codec(), Windmill.TURNING.codec()).equals(List.of(Codecs.RAW, Codecs.RAW));"))
                .isEqualTo(true);
        assertThat(mill.warnings)
                .map(Object::toString)
                .satisfiesExactly(
                        weather -> assertThat(weather)
                                .contains("every-kind.omt:7:3", "how many bytes an enumeration takes"),
                        turning -> assertThat(turning).contains("how many bytes a boolean takes", "Windmill.Turning"));
    }

    @Test
    void itsPackedModuleRuns() {
        assertThat(Exchange.run(mill, EmbeddedRti.create())).isEmpty();
    }

    @Test
    void aDescriptionKeepsItsQuotesAndParentheses() {
        assertThat(mill.model.objectClasses().get(1).declaration().semantics())
                .isEqualTo("Grinds \"grain\" (für Brot).\nBy wind.");
    }

    @Test
    void theToolsOwnHeaderIsReadToo() throws Exception {
        assertThat(edited("(DIF HLA-OMT v1.3 (TYPE Single))", "(OMDT v1.3.5.17)")
                        .generate()
                        .sources())
                .contains("p/objects/Windmill.java");
    }

    @Test
    void aVariantWhosePaddingIsNotAlignmentIsRawBytes() throws Exception {
        String alternative = "(ComplexComponent (FieldName \"Fineness\")";
        Run run = edited(
                alternative,
                "(ComplexComponent (FieldName \"Padding\") (DataType \"octet\") (Cardinality \"6\"))" + alternative);

        assertThat(run.generate().warnings).anyMatch(each -> each.contains("where the alternatives of a variant lie"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(SuperClass 1) | (SuperClass 9) | Mill.omd:23:3: .*No Class has the ID 9",
                "(SuperClass 1) | (SuperClass 2) | Mill.omd:23:3: Windmill inherits in a ring",
                "(ID 2) | (ID 1) | Mill.omd:23:3: .*needs an ID of its own",
                "(Name \"Owner\") | (Name Owner\") | Mill.omd:20:22: .*quotation mark",
                "(UpdateReflect UR)) | (UpdateReflect UR))) | Mill.omd:2\\d:\\d+: .*too many above"
            })
    void aFaultIsNamedAtItsPlace(String from, String to, String message) throws IOException {
        assertThat(edited(from, to).refusal()).containsPattern(message);
    }
}
