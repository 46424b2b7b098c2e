package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.it.support.Machine;
import org.fomsmith.rpr.part.Metric;
import org.fomsmith.rpr.part.Part;
import org.fomsmith.rpr.value.Entities;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rpr.warfare.Shot;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.Moving;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Real PDUs. The expected values were read with Wireshark. */
class DisCorpusIT {
    /** The file has a time in seconds and a datagram in hexadecimal on alternate lines. */
    private static void play(DisWire wire) throws IOException {
        List<String> lines = Files.readAllLines(Machine.shared("corpus/dis/vr-forces-17s.log")).stream()
                .filter(line -> !line.isBlank())
                .toList();
        double before = Double.parseDouble(lines.get(0));
        for (int i = 0; i + 1 < lines.size(); i += 2) {
            double time = Double.parseDouble(lines.get(i));
            wire.clock.advance(Duration.ofNanos(Math.round((time - before) * 1e9)));
            before = time;
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            Stream.of(lines.get(i + 1).strip().split(" +")).forEach(hex -> bytes.write(Integer.parseInt(hex, 16)));
            wire.give(bytes.toByteArray());
        }
    }

    @ParameterizedTest
    @EnumSource
    void inVrForcesAHelicopterDestroysATank(Edition edition) throws IOException {
        try (DisWire wire = new DisWire(edition, "")) {
            Stream.of("GroundVehicle", "Aircraft", "Munition")
                    .forEach(type -> wire.rpr.subscribe(edition.entityClass(type)));
            List<Moving> entities = new ArrayList<>();
            wire.view().onDiscover(entities::add);
            List<Shot> shots = new ArrayList<>();
            wire.rpr.onShot(shots::add);

            play(wire);

            assertThat(entities.stream().map(each -> each.name() + " " + each.objectClass() + " " + each.isRemoved()))
                    .containsExactlyInAnyOrder(
                            "1:3001:15 GroundVehicle false", "1:3001:18 Aircraft false", "1:3001:21 Munition true");
            Moving tank = wire.rpr.find(new EntityId(1, 3001, 15)).orElseThrow();
            assertThat(shots).singleElement().matches(shot -> shot.fire().isPresent() && shot.hasHit(tank));
            assertThat(Hex.of(tank, edition.pick("DamageState", "Damage"))).isEqualTo(edition.pick("00000003", "03"));
            assertThat(wire.counts().malformed()).isZero();
            assertThat(wire.problems).isEmpty();
        }
    }

    private static byte[] pdu(String file) throws IOException {
        return Files.readAllBytes(Machine.shared("corpus/dis/" + file));
    }

    @ParameterizedTest
    @CsvSource({
        "EntityStatePdu-26.raw, 42:4:26 1.1.39.7.2.1.0 26, 4374082.805, 0,",
        "EntityStatePdu-vbs-articulated-parameters.raw, 1425:2850:1 1.1.20000.0.0.3.243 13, 3999544.804, 16, -1.5411",
        "EntityStatePdu-vrf-articulated-parameters.raw, 1:3001:4 1.1.78.1.2.0.0 Leo2A4 1, 3529294.876, 8, -0.7854",
        "dis7-EntityStatePdu-articulated_parts.raw, 1:200:1 1.2.57.1.1.1.0 Leopard2, 3521841.223, 2, -1.7826",
        "dis7-EntityStatePdu-attached_parts.raw, 1:200:1 1.2.57.1.1.1.0 Leopard2, 3521841.223, 1,"
    })
    void anEntityStateIsRead(String file, String description, double x, int parts, Double turret) throws IOException {
        try (DisWire wire = new DisWire(Edition.RPR_2, "exercise=" + pdu(file)[1])) {
            Subscription<Moving> seen = wire.view();
            wire.give(pdu(file));
            Moving entity = seen.stream().findFirst().orElseThrow();
            assertThat(Entities.idOf(entity) + " " + Entities.typeOf(entity) + " " + Entities.markingOf(entity))
                    .isEqualTo(description);
            assertThat(entity.motion().orElseThrow().position().x()).isCloseTo(x, within(1e-3));
            assertThat(Hex.of(entity, "ArticulatedParametersArray")).hasSize(40 * parts);
            assertThat(wire.rpr
                            .part(entity, Part.PRIMARY_TURRET, Metric.AZIMUTH)
                            .orElse(0))
                    .isCloseTo(turret == null ? 0 : turret, within(1e-4));
        }
    }

    @Test
    void aFireOfVersion7IsRead() throws IOException {
        byte[] pdu = pdu("dis7-FirePdu_MunitionDescriptor.raw");
        try (DisWire wire = new DisWire(Edition.RPR_2, "exercise=" + pdu[1])) {
            List<Interaction> fires = new ArrayList<>();
            wire.federate.subscribe(wire.edition.interactionClass("WeaponFire"), fires::add);
            wire.give(pdu);
            assertThat(fires)
                    .singleElement()
                    .asString()
                    .contains(
                            "Range=55.5",
                            "x=3434174.675",
                            "FiringObjectIdentifier=1:2:1",
                            "TargetObjectIdentifier=200:400:1",
                            "QuantityFired=55",
                            "RateOfFire=54");
        }
    }

    /** That detonation's status says that it is not of a munition. */
    @ParameterizedTest
    @CsvSource({"OrgStateV2Pdu-Type137-JCATS.bin, 137", "dis7-DetonationPdu_Descriptors_VariableParameters.raw, 3"})
    void theOthersAreCountedAsUnsupported(String file, int type) throws IOException {
        try (DisWire wire = new DisWire(Edition.RPR_2, "exercise=" + pdu(file)[1])) {
            wire.give(pdu(file));
            assertThat(wire.counts().unsupported()).isEqualTo(Map.of(type, 1L));
        }
    }
}
