package org.fomsmith.dynamic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.embedded.TestFederation;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DynamicFomTest {
    private static final HexFormat HEX = HexFormat.of();
    private static final String LOAD = "{\"Fuel\":\"Diesel\",\"Amount\":1.5}";

    private static DynamicFom depot;

    @BeforeAll
    static void read() throws IOException {
        depot = DynamicFom.builder(Path.of("src/test/resources/Depot.xml"))
                .motions(List.of("Truck: position = Position; velocity = Velocity"))
                .read();
    }

    @Test
    void itListsItsClassesAndTheirMembersTypes() {
        assertThat(depot.fom().classes()).hasToString("[Truck, Tanker, Call]");
        assertThat(depot.objectClass("Tanker").members())
                .extracting(Member::typeName)
                .containsExactly("Vector", "Vector", "Load");
    }

    @Test
    void aValueIsATreeUnderTheFomsNames() {
        Value load = depot.type("Tanker.Load").codec().decode(HEX.parseHex("010000003fc00000"));

        assertThat(load).hasToString(LOAD);
        assertThat(List.of(
                        load.get("Fuel").asText(),
                        load.get("Amount").asDouble(),
                        load.get("Amount").units()))
                .isEqualTo(List.of("Diesel", 1.5, "litres"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Load  | {"Fuel": "Deisel", "Amount": 1} | Load.Fuel must be an enumerator of Fuel or a number, but is "Deisel". The nearest name is Diesel.
            Load  | {"Fuel": 256, "Amount": 1}      | Load.Fuel must be a whole number from 0 to 255
            Load  | {"Fuel": 1}                     | Load lacks Amount.
            Load  | {"Fuel": 1, "Amont": 1}         | Load has no part "Amont"
            Load  | {"Fuel": 1, "Amount": 1e39}     | Load.Amount must be
            Load  | {Fuel: 1}                       | The value is not JSON, at line 1 column 3
            Stops | [1, 2.5]                        | Stops[1] must be a whole number
            Stops | [1, 2, 3]                       | Stops
            """)
    void jsonThatIsNoValueIsRefusedWithItsPlace(String type, String json, String message) {
        assertThatThrownBy(() -> depot.type(type).parse(json))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void anExplanationShowsEachFieldAndWhereDecodingStops() {
        assertThat(depot.type("Load")
                        .explain(HEX.parseHex("010000003fc0"))
                        .lines()
                        .map(line -> line.strip().replaceAll(" +", " ")))
                .containsExactly(
                        "offset bytes field",
                        "0 01 Fuel = \"Diesel\"",
                        "1 0000003fc0 (not decoded)",
                        "Cannot decode Load.Amount at offset 4: it needs 4 byte(s), but the value ends at offset 6");
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            Stops,            010000000007,             byte order
            Stops,            0000000400070008,         a count of bytes
            Stops,            0000000100000007,         its integers have 4 bytes
            HLAunicodeString, 0000000400410042,         a count of bytes
            HLAunicodeString, 0000000441424344,         its characters have one byte
            HLAASCIIstring,   0000000200410042,         its characters have two bytes
            HLAASCIIstring,   48656c6c6f,               the count before the text is missing
            Litres,           3ff8000000000000,         its floating-point numbers have 8 bytes
            Vector,           3fc000003fc000003fc00000, its floating-point numbers have 4 bytes
            Load,             013fc00000,               padding
            Axles,            000000020000000700000008, a count stands before
            HLAboolean,       01,                       its integers have 1 byte
            """)
    void aCommonMistakeIsNamed(String type, String hex, String cause) {
        assertThat(depot.type(type).explain(HEX.parseHex(hex))).containsPattern("Likely cause: .*" + cause);
    }

    @ParameterizedTest
    @CsvSource({"Stops, 00000003000100020003", "Vector, 0102030405", "Litres, ''"})
    void noCauseIsGuessedWhereNoneFits(String type, String hex) {
        assertThat(depot.type(type).explain(HEX.parseHex(hex)))
                .contains("Cannot decode")
                .doesNotContain("Likely");
    }

    @Test
    void aNameThatFitsNothingGetsASuggestion() {
        assertThatThrownBy(() -> depot.attribute("Tanker.Laod"))
                .hasMessageContaining("The nearest name is Tanker.Load");
    }

    @Test
    void aSuggestionMayBeAnInheritedMember() {
        assertThatThrownBy(() -> depot.attribute("Tanker.Pos"))
                .hasMessageContaining("The nearest name is Tanker.Position");
    }

    @Test
    void objectsAreSentAndDeadReckoned() {
        try (TestFederation federation = new TestFederation()) {
            Subscription<?> trucks = federation.join(depot.fom(), "viewer").subscribe(depot.objectClass("Tanker"));
            ObjectUpdater tanker = federation
                    .join(depot.fom(), "owner")
                    .publish(depot.objectClass("Tanker"))
                    .register("T");
            tanker.put(depot.attribute("Tanker.Load"), depot.type("Load").parse(LOAD));
            ((MovingUpdater) tanker).move(Motion.of(Vector3.ZERO).withVelocity(new Vector3(10, 0, 0)));
            federation.run(Duration.ofSeconds(2));

            HlaObject seen = trucks.find("T").orElseThrow();
            assertThat(seen.value(depot.attribute("Tanker.Load"))).hasToString(LOAD);
            assertThat(((Moving) seen).motion().orElseThrow().position().x()).isCloseTo(20, within(0.5));
        }
    }

    @Test
    void interactionsAreSent() {
        try (TestFederation federation = new TestFederation()) {
            List<String> heard = new ArrayList<>();
            federation
                    .join(depot.fom(), "viewer")
                    .subscribe(
                            depot.interactionClass("Call"),
                            call -> heard.add(
                                    call.value(depot.parameter("Call.Text")).asText()));
            federation
                    .join(depot.fom(), "owner")
                    .publish(depot.interactionClass("Call"))
                    .send(depot.interaction(
                            "Call", Map.of("Text", depot.type("Call.Text").parse("\"Hello\""))));
            federation.tick();

            assertThat(heard).containsExactly("Hello");
        }
    }
}
