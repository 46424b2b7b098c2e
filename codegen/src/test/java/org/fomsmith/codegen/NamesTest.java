package org.fomsmith.codegen;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.enumeration;
import static org.fomsmith.codegen.support.FomXml.fixedRecord;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;
import static org.fomsmith.codegen.support.FomXml.types;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.fomsmith.codegen.internal.docs.ReferencePage;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.Exchange;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    private static final List<String> AWKWARD = List.of(
            "class",
            "Class",
            "CLASS",
            "int",
            "record",
            "var",
            "_",
            "3D",
            "a.b",
            "a-b",
            "a_b",
            "aB",
            "AB",
            "Gr\u00f6\u00dfe",
            "\u4f4d\u7f6e",
            "+",
            "$L",
            "%s",
            "String",
            "Object",
            "Override",
            "List",
            "Bytes",
            "Codec",
            "Checks",
            "Wire",
            "Attribute",
            "ParameterValues",
            "Describe",
            "Set",
            "module",
            "Builder",
            "Updater",
            "Kind",
            "Local",
            "NoData",
            "CODEC",
            "LISTED",
            "UNLISTED",
            "INSTANCE",
            "UUID",
            "value",
            "values",
            "name",
            "in",
            "bytes",
            "e",
            "field",
            "at",
            "hashCode",
            "builder",
            "com",
            "org",
            "java",
            "NUL",
            "Model",
            "ABCodec",
            "ABProxy",
            "discriminant",
            "fallback",
            "Interaction",
            "HlaObject");

    @TempDir
    private Path folder;

    private static String each(UnaryOperator<String> element) {
        return AWKWARD.stream().map(element).collect(joining());
    }

    private static String[] all(UnaryOperator<String> form) {
        return AWKWARD.stream().map(form).toArray(String[]::new);
    }

    @ParameterizedTest
    @ValueSource(strings = {"enumeration", "record", "variant", "array"})
    void everyAwkwardNameWorksInEveryPlaceAtOnce(String kindOfType) throws IOException {
        List<String> rows = new ArrayList<>(List.of(
                enumeration("Names", "HLAoctet", all(name -> name + "=" + AWKWARD.indexOf(name))),
                fixedRecord("Fields", all(name -> name + ":" + name)),
                fixedRecord("Texts", all(name -> name + ":HLAASCIIstring")),
                FomXml.variant(
                        "Cases", "Names", "RPRextendedVariantRecord", all(name -> name + ":" + name + ":" + name))));
        AWKWARD.forEach(name -> rows.add(
                switch (kindOfType) {
                    case "enumeration" -> enumeration(name, "HLAoctet", name + "=0");
                    case "record" -> fixedRecord(name, name + ":HLAoctet");
                    case "variant" ->
                        FomXml.variant(name, "Names", "HLAvariantRecord", name + ":" + name + ":HLAoctet");
                    default -> FomXml.array(name, "Names", "1", "HLAfixedArray");
                }));

        Compiled fom = Compiled.of(
                folder,
                objects(objectClass(
                        "Top",
                        each(name -> attribute(name, name)),
                        attribute("All", "Fields"),
                        each(name -> objectClass(name, objectClass(name))))),
                FomXml.interactions(each(name ->
                        FomXml.interactionClass(name, FomXml.parameter(name, name), FomXml.interactionClass("Sub")))),
                types(rows.toArray(String[]::new)));

        fom.initializeAll();
        assertThat(fom.warnings).isEmpty();
        assertThat(fom.code.sources().keySet().stream().map(path -> path.toLowerCase(Locale.ROOT)))
                .doesNotHaveDuplicates()
                .allMatch(path -> path.matches("[\\w/.]+"));
        assertThat(Exchange.run(fom, EmbeddedRti.create())).isEmpty();
    }

    @Test
    void namesAreSpeltAsTheManualSays() throws IOException {
        Compiled fom = Compiled.of(
                folder,
                objects(
                        objectClass(
                                "Process",
                                attribute("parent_name", "Ids"),
                                attribute("RTIobjectId", "Height"),
                                objectClass("Request"),
                                objectClass("Ship")),
                        objectClass("Ship", objectClass("Request"))),
                types(
                        fixedRecord(
                                "Ids",
                                "SiteID:HLAoctet",
                                "FHNetID:HLAoctet",
                                "class:HLAoctet",
                                "NumberOfBytes-A-Value:HLAoctet"),
                        enumeration("Height", "HLAoctet", "_100_foot=1", "NoDamage=2", "m=3", "M=4")));

        assertThat(fom.run("""
                Ids ids = new Ids(1, 2, 3, 4);
                return List.of(ProcessObject.PARENT_NAME, ProcessObject.RTI_OBJECT_ID, ProcessObjectRequest.CLASS.name(), Ship.CLASS.name(),
                        ids.siteID() + ids.fhNetID() + ids.class_() + ids.numberOfBytesAValue(), Height._100_FOOT, Height.NO_DAMAGE, Height.M, Height.M_2);"""))
                .hasToString(
                        "[Process.parent_name, Process.RTIobjectId, HLAobjectRoot.Process.Request, HLAobjectRoot.Ship, 10, _100_foot, NoDamage, M, m]");
    }

    @Test
    void markupInSemanticsStaysText() throws IOException {
        String semantics = FomXml.tag(
                "semantics",
                "*/ class X {} \\u002a/ C:\\users @deprecated {@link Y} &lt;script&gt;alert(1)&lt;/script&gt; $L %d");

        Compiled fom = Compiled.of(folder, objects(objectClass("Tank", semantics)));

        assertThat(fom.code.sources().get("com/example/model/objects/Tank.java"))
                .contains("*&#47; class X", "&#64;deprecated", "&lt;script&gt;", "$L %d");
        assertThat(ReferencePage.render(fom.java, "<i>"))
                .contains("&lt;script&gt;alert(1)", "&lt;i&gt;")
                .doesNotContain("<script>alert", "<i>");
    }
}
