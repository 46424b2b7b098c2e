package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.array;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.fixedRecord;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;
import static org.fomsmith.codegen.support.FomXml.types;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Run;
import org.fomsmith.parser.internal.ParserOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemberRulesTest {
    private static final String ID = "UUID.fromString(\"00112233-4455-6677-8899-aabbccddeeff\")";
    private static final String ID_BYTES = "00112233445566778899aabbccddeeff";

    @TempDir
    private Path folder;

    private Path fleet(String... rows) throws IOException {
        return FomXml.write(
                folder,
                "Fleet.xml",
                objects(
                        objectClass(
                                "Ship",
                                attribute("Speed", "HLAoctet"),
                                attribute("Crew", "HLAoctet"),
                                attribute("Id", "Guid")),
                        objectClass("Buoy", attribute("Speed", "NA"))),
                types(rows));
    }

    private Compiled compile(Path module, List<String> members, List<String> codecs) throws IOException {
        return new Compiled(
                folder,
                List.of(module),
                GeneratorOptions.of(Compiled.PACKAGE)
                        .withParser(ParserOptions.DEFAULTS.withMembers(members))
                        .withCodecs(codecs));
    }

    private static Object hex(Compiled fom, String member, String value) throws IOException {
        return fom.run("return HexFormat.of().formatHex(" + member + ".codec().encode(" + value + "));");
    }

    @Test
    void aRuleGivesAMemberOfAFedFileAType() throws IOException {
        Compiled fom = compile(Path.of("src/test/fom/every-kind.fed"), List.of("Crane.Load = HLAfloat32BE"), List.of());

        assertThat(hex(fom, "Crane.LOAD", "1f")).isEqualTo("3f800000");
        assertThat(fom.warnings).noneMatch(each -> each.message().contains("Crane.Load"));
    }

    @Test
    void aRuleChangesOneMemberAndNoOtherOfItsType() throws IOException {
        Compiled fom = compile(fleet(), List.of("Ship.Speed = HLAinteger16BE", "Id = HLAoctet"), List.of());

        assertThat(List.of(hex(fom, "Ship.SPEED", "1"), hex(fom, "Ship.CREW", "1")))
                .containsExactly("0001", "01");
    }

    @Test
    void aRuleGivesAMemberACodec() throws IOException {
        assertThat(hex(compile(fleet(), List.of("Ship.Id = java.util.UUID"), List.of()), "Ship.ID", ID))
                .isEqualTo(ID_BYTES);
    }

    @Test
    void aCodecStandsForATypeThatNoModuleDefines() throws IOException {
        Compiled fom = compile(fleet(), List.of("Buoy.Speed = HLAoctet"), List.of("Guid = java.util.UUID"));

        assertThat(fom.warnings).isEmpty();
        assertThat(fom.run("return Ship.ID.codec().decode(HexFormat.of().parseHex(\"" + ID_BYTES + "\")).equals(" + ID
                        + ");"))
                .isEqualTo(true);
    }

    @Test
    void aUuidInsideARecordIsNotPadded() throws IOException {
        Path module =
                fleet(array("Guid", "HLAbyte", "16", "HLAfixedArray"), fixedRecord("Link", "Kind:HLAoctet", "To:Guid"));

        assertThat(compile(module, List.of(), List.of("Guid = java.util.UUID"))
                        .run("return HexFormat.of().formatHex(Link.CODEC.encode(new Link(7, " + ID + ")));"))
                .isEqualTo("07" + ID_BYTES);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Ship.Sped = HLAoctet | The nearest name is Ship.Speed",
                "Speed = HLAoctet | could be any of [HLAobjectRoot.Buoy.Speed, HLAobjectRoot.Ship.Speed]",
                "Ship.Speed = HLAoctett | The nearest name is HLAoctet.",
                "Ship.Speed | is no rule"
            })
    void aRuleThatDoesNotFitIsRefused(String rule, String reason) throws IOException {
        assertThat(new Run(folder, "p", fleet())
                        .with(each -> each.members(List.of(rule)))
                        .refusal())
                .contains("members(): ", reason);
    }
}
