package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that describe one class in different formats. */
class TwinsTest {
    @TempDir
    private Path folder;

    private void write(String fileName, String text) throws IOException {
        Files.writeString(folder.resolve(fileName), text);
    }

    private void fed(String fileName) throws IOException {
        write(fileName, "(FED (objects (class ObjectRoot (class Well (attribute Depth best_effort timestamp)))))");
    }

    private void omt() throws IOException {
        write(
                "Well.omt",
                "(ObjectModel (Class (ID 1) (Name \"Well\") (Attribute (Name \"Depth\") (DataType \"float\"))))");
    }

    private void xml(String fileName, String type) throws IOException {
        FomXml.write(folder, fileName, objects(objectClass("Well", attribute("Depth", type))));
    }

    private Run run(Path out) throws IOException {
        return new Run(out, "p", folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A.fed", "Z.fed"})
    void xmlGivesItsTypesToAFedFileWhicheverComesFirst(String fedName, @TempDir Path out) throws Exception {
        fed(fedName);
        xml("Well.xml", "HLAfloat64BE");
        Run run = run(out).generate();

        assertThat(run.text("p/objects/Well.java")).contains("double getDepth()");
        assertThat(run.warnings).isEmpty();
    }

    @Test
    void anOmtFileGivesTheTypeAndItsFedFileTheTransportation(@TempDir Path out) throws Exception {
        fed("Well.fed");
        omt();

        assertThat(run(out).generate().text("p/fom/Well.xml")).contains("HLAfloat32BE", "HLAbestEffort", "TimeStamp");
    }

    @Test
    void xmlWinsOverAnOmtFile(@TempDir Path out) throws Exception {
        omt();
        xml("Well.xml", "HLAfloat64BE");

        assertThat(run(out).generate().text("p/objects/Well.java")).contains("double getDepth()");
    }

    @Test
    void twoStatedTypesStillConflictBesideAFedFile(@TempDir Path out) throws IOException {
        fed("A.fed");
        xml("B.xml", "HLAfloat64BE");
        xml("C.xml", "HLAoctet");

        assertThat(run(out).refusal()).contains("1 error(s)", "C.xml", "B.xml", "[conflicting-definition]");
    }
}
