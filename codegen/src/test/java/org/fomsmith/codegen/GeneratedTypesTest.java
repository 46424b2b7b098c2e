package org.fomsmith.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.fomsmith.codegen.support.FomXml.array;
import static org.fomsmith.codegen.support.FomXml.basic;
import static org.fomsmith.codegen.support.FomXml.enumeration;
import static org.fomsmith.codegen.support.FomXml.fixedRecord;
import static org.fomsmith.codegen.support.FomXml.variant;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.support.Compiled;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.value.Ints;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user can do with generated data types, written as a user would. */
class GeneratedTypesTest {
    private static final HexFormat HEX = HexFormat.of();

    private static Compiled fom;

    @BeforeAll
    static void generate(@TempDir Path folder) throws IOException {
        Path module = FomXml.write(
                folder,
                "Test.xml",
                FomXml.probe(List.of("Route", "Tree", "Shape", "Nothings", "Name", "Several", "Point", "Blob")),
                FomXml.types(
                        basic("Triple", 24, "Big", "three octets"),
                        enumeration("Colour", "HLAoctet", "Red=1", "DarkGreen=2", "Crimson=1", "Pale=3, 4", "Faint=4"),
                        array("Three", "HLAoctet", "3", "HLAfixedArray"),
                        fixedRecord(
                                "Point",
                                "Id:HLAinteger16BE",
                                "Colour:Colour",
                                "Padding:Three",
                                "X:HLAfloat32BE",
                                "Y:HLAfloat32BE"),
                        array("Points", "Point", "[0..2]", "HLAvariableArray"),
                        array("Name", "HLAASCIIchar", "4", "HLAfixedArray"),
                        fixedRecord("Route", "Name:Name", "Points:Points"),
                        array("Trees", "Tree", "Dynamic", "HLAvariableArray"),
                        fixedRecord("Tree", "Children:Trees"),
                        array("Tail", "HLAoctet", "Dynamic", "RPRlengthlessArray"),
                        variant("Shape", "Colour", "RPRextendedVariantRecord", "Red:Dot:Point", "Pale:Smear:Tail"),
                        fixedRecord("Counted", "Size:HLAoctet", "Items:Tail"),
                        array("Nothings", "HLAtoken", "Dynamic", "HLAvariableArray"),
                        array("Several", "HLAinteger16BE", "[1..3]", "HLAvariableArray"),
                        fixedRecord("Blob", "A:HLAoctet", "B:Triple")));
        fom = new Compiled(
                folder,
                List.of(module),
                GeneratorOptions.of(Compiled.PACKAGE)
                        .withParser(ParserOptions.DEFAULTS.withCounts(List.of("Counted.Items = Size"))));
    }

    @Test
    void aRecordHasABuilderAndWithersAndHidesItsPadding() throws IOException {
        assertThat(fom.run("return Point.builder().setId(1).setColour(Colour.RED).setX(2).setY(3).build().withX(4);"))
                .hasToString("Point[id=1, colour=Red, x=4.0, y=3.0]");
        assertThatThrownBy(() -> fom.run("return Point.builder().setId(1).build();"))
                .hasMessage("Point.Colour has not been set");
    }

    @Test
    void aValueIsCheckedWhenItIsMade() {
        assertThatThrownBy(() -> fom.run("return new Point(32768, Colour.RED, 0, 0);"))
                .hasMessage("Point.Id must be from -32768 to 32767, but is 32768");
        assertThatThrownBy(() -> fom.run("return new Point(0, null, 0, 0);"))
                .hasMessage("Point.Colour must not be null");
        assertThatThrownBy(() -> fom.run("return new Route(\"\\u03a9\", List.of());"))
                .hasMessageContainingAll("Route.Name", "U+03A9");
        assertThatThrownBy(() -> fom.run("return new Counted(2, Bytes.of(1));"))
                .hasMessage("Counted.Items, which Size counts, must have 2 element(s), but has 1");
        assertThatThrownBy(() -> fom.run("return new Shape.NoData(Colour.RED);"))
                .hasMessage("The discriminant Red does not select Shape.NoData");
    }

    @Test
    void anEnumerationKeepsUnlistedValuesAndSwitches() throws IOException {
        assertThat(fom.run("""
                List<Object> seen = new ArrayList<>();
                for (int number : new int[] {1, 2, 4, 200}) {
                    Colour colour = Colour.CODEC.decode(new byte[] {(byte) number});
                    seen.add(colour + "/" + colour.value() + "/" + switch (colour.kind()) {
                        case RED, DARK_GREEN, PALE -> "listed";
                        case UNLISTED -> "unlisted";
                    });
                }
                seen.add(Colour.CRIMSON.equals(Colour.RED) && Colour.of(200).equals(Colour.of(200)) && Colour.FAINT.value() == 4);
                return seen;"""))
                .isEqualTo(List.of("Red/1/listed", "DarkGreen/2/listed", "Pale/4/listed", "200/200/unlisted", true));
        assertThatThrownBy(() -> fom.run("return Colour.of(256);"))
                .hasMessageContaining("Colour must be from 0 to 255");
    }

    @ParameterizedTest
    @ValueSource(ints = {3_300, 3_301, 15_000})
    void aHugeEnumerationFitsTheJvm(int size, @TempDir Path folder) throws IOException {
        String[] enumerators = IntStream.range(0, size)
                .mapToObj(i -> "Value" + i + "=" + (5_000_000_000L + i))
                .toArray(String[]::new);
        Compiled huge = Compiled.of(folder, FomXml.types(enumeration("Huge", "HLAinteger64BE", enumerators)));

        assertThat(huge.run(
                        "Huge last = Huge.VALUE%d; return List.of(last == Huge.of(last.value()), last.toString(), Huge.values().size());"
                                .formatted(size - 1)))
                .isEqualTo(List.of(true, "Value" + (size - 1), size));
    }

    @Test
    void anUnknownAlternativeIsKeptAndSentOnUnchanged() {
        byte[] bytes = HEX.parseHex("6300000000000003aabbcc");

        Object shape = fom.codec("Shape").decode(bytes);

        assertThat(shape).hasToString("UnknownAlternative[discriminant=99, bytes=[aa bb cc]]");
        assertThat(fom.codec("Shape").encode(shape)).isEqualTo(bytes);
    }

    @Test
    void anOpenEndedAlternativeEndsAtTheStatedLength() {
        assertThat(fom.codec("Shape").decode(HEX.parseHex("0400000000000002aabb0000")))
                .hasToString("Smear[discriminant=Pale, value=[aa bb]]");
    }

    @Test
    void fixedTextIsPaddedWithZerosAndAnUnknownBasicTypeKeepsItsPlace() {
        assertThat(fom.codec("Name").encode("ab")).asHexString().isEqualTo("61620000");
        assertThat(fom.codec("Name").decode(HEX.parseHex("61620000"))).isEqualTo("ab");
        assertThat(fom.codec("Blob").decode(HEX.parseHex("01000000aabbcc"))).hasToString("Blob[a=1, b=[aa bb cc]]");
    }

    @Test
    void theLowerBoundOfAnArrayHoldsOnlyForSending() {
        assertThat(fom.codec("Several").decode(new byte[4])).isEqualTo(Ints.of());
        assertThatThrownBy(() -> fom.codec("Several").encode(Ints.of()))
                .hasMessage("Several must have at least 1 element(s), but has 0");
        assertThatThrownBy(() -> fom.codec("Several").encode(Ints.of(1, 70_000)))
                .hasMessageContaining("Several[1]");
    }

    @ParameterizedTest
    @CsvSource({
        "Point, 000101000000000000000000ffff, Point.Y, 12, needs 4 byte(s)",
        "Route, 616200000000000100010100000000000000000000000000ff, Route, 24, 1 more byte(s)",
        "Route, 6162000000000003, Route.Points, 4, from 0 to 2",
        "Route, 6162000000000001, Route.Points, 4, cannot fit",
        "Tree, 000000020000000000000001, Tree.Children[1].Children, 8, cannot fit",
        "Shape, 010000000000001000010100000000000000, Shape.Dot.X, 16, needs 4 byte(s)",
        "Nothings, 7fffffff, Nothings, 0, elements without bytes"
    })
    void badBytesAreReportedWithPathAndOffset(String type, String hex, String path, int offset, String reason) {
        DecodeException fault = catchThrowableOfType(
                DecodeException.class, () -> fom.codec(type).decode(HEX.parseHex(hex)));

        assertThat(fault.path()).isEqualTo(path);
        assertThat(fault.offset()).isEqualTo(offset);
        assertThat(fault).hasMessageContaining(reason);
    }

    @Test
    void endlessNestingIsRefusedBeforeTheStackOverflows() {
        byte[] bytes = HEX.parseHex("00000001".repeat(100_000));

        assertThatThrownBy(() -> fom.codec("Tree").decode(bytes))
                .isInstanceOf(DecodeException.class)
                .hasMessageContaining("nested more than 200 deep");
    }
}
