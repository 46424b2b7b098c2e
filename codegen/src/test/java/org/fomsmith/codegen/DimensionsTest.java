package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.tag;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.runtime.model.Dimension;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DimensionsTest {
    @TempDir
    private Path folder;

    private static String dimension(String name, String bound) {
        return tag("dimension", tag("name", name), tag("upperBound", bound));
    }

    @Test
    void eachDimensionIsAConstantAndABadBoundIsAWarning() throws IOException {
        Compiled fom = Compiled.of(
                folder,
                tag(
                        "dimensions",
                        dimension("FOM", "3"),
                        dimension("Radio.Band", "5000000000"),
                        dimension("Radio.Band", "7"),
                        dimension("3D", "-1"),
                        dimension("Open", "NA")));

        assertThat(Stream.of("FOM_2", "RADIO_BAND", "_3_D", "OPEN")
                        .map(name -> (Dimension) fom.constant(fom.names.fom(), name))
                        .map(each -> each.name() + " " + each.upperBound()))
                .containsExactly("FOM 3", "Radio.Band 5000000000", "3D " + Long.MAX_VALUE, "Open " + Long.MAX_VALUE);
        assertThat(fom.warnings)
                .extracting(Diagnostic::code)
                .containsExactlyInAnyOrder(Code.CONFLICTING_DEFINITION, Code.INVALID_TYPE);
    }
}
