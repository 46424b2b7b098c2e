package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.fomsmith.rpr.RprFederate;
import org.fomsmith.rpr.value.Entities;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Vector3;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Entities, their identifiers and their embedded systems. */
class EntitiesIT {
    private Field field;

    @AfterEach
    void close() {
        if (field != null) {
            field.close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aWatcherReadsAnEntityInPlainValues(Edition edition) {
        field = new Field(edition);
        Moving tank = field.viewOf(field.tank("Alpha 1"));
        assertThat(List.of(Entities.markingOf(tank), Entities.typeOf(tank), Entities.idOf(tank)))
                .containsExactly("Alpha 1", Field.TANK, new EntityId(1, 1, 1));
    }

    @Test
    void ownAndOtherEntitiesAreFoundByTheirIdentifiers() {
        field = new Field(Edition.RPR_2);
        field.tank("A");
        MovingUpdater second = field.tank("B");
        Moving view = field.viewOf(second);
        EntityId id = new EntityId(1, 1, 2);
        assertThat(List.of(field.acting.find(id), field.watching.find(id)))
                .containsExactly(Optional.of(second), Optional.of(view));
    }

    @Test
    void aDeletedEntityIsNotFoundAndItsNumberIsNotGivenAgain() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        field.settle();
        tank.delete();
        field.settle();
        assertThat(field.watching.find(new EntityId(1, 1, 1))).isEmpty();
        assertThat(field.acting.find(new EntityId(1, 1, 1))).isEmpty();
        assertThat(Entities.idOf(field.tank("B")).entity()).isEqualTo(2);
    }

    @Test
    void whenAllNumbersAreSpentThoseInUseAreSkipped() {
        field = new Field(Edition.RPR_2);
        field.federation.leave(field.watcher);
        field.tank("First");
        for (int number = 2; number <= 0xFFFD; number++) {
            field.tank("").delete();
        }
        assertThat(Entities.idOf(field.tank("Next")).entity()).isEqualTo(2);
    }

    @Test
    void aChangedIdentifierIsFollowed() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        Moving view = field.viewOf(tank);
        Hex.set(tank, "EntityIdentifier", "0009 0009 0009");
        field.settle();
        assertThat(List.of(field.watching.find(new EntityId(1, 1, 1)), field.watching.find(new EntityId(9, 9, 9))))
                .containsExactly(Optional.empty(), Optional.of(view));
    }

    @Test
    void aBadMarkingLeavesNoObjectBehind() {
        field = new Field(Edition.RPR_2);
        List<HlaObject> discovered = new ArrayList<>();
        field.join("plain")
                .subscribe(field.edition.entityClass("GroundVehicle"))
                .onDiscover(discovered::add);
        field.settle();
        assertThatThrownBy(() -> field.tank("Twelve chars")).hasMessageContaining("up to 11 printable ASCII");
        field.settle();
        assertThat(discovered).isEmpty();
    }

    @Test
    void anAggregateTakesALongerMarking() {
        field = new Field(Edition.RPR_2);
        MovingUpdater unit = field.acting.create(
                field.edition.entityClass("AggregateEntity"), "First armoured brigade", Field.TANK, Field.EASTWARD);
        assertThat(Entities.markingOf(unit)).isEqualTo("First armoured brigade");
    }

    @Test
    void anEntityOfNetnGetsWhatNetnRequires() {
        field = new Field(Edition.NETN_3);
        MovingUpdater tank =
                field.acting.create(field.edition.entityClass("NETN_GroundVehicle"), "A1", Field.TANK, Field.EASTWARD);
        assertThat(List.of(Hex.of(tank, "Status"), Hex.of(tank, "Callsign"))).containsExactly("01", "0000000200410031");
        assertThat(Hex.of(tank, "UniqueId")).matches("\\p{XDigit}{12}4\\p{XDigit}{19}");
    }

    @Test
    void anExtensionsOwnAttributesAreLeftAlone() {
        field = new Field(Edition.RPR_2);
        MovingUpdater gun = field.acting.create(field.edition.entityClass("Howitzer"), "H", Field.TANK, Field.EASTWARD);
        assertThat(List.of(Hex.of(gun, "Status"), Entities.markingOf(field.viewOf(gun))))
                .containsExactly("absent", "H");
    }

    @Test
    void anAdoptedEntityKeepsItsIdentifier() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank =
                field.actor.publish(field.edition.entityClass("GroundVehicle")).register("Named");
        Hex.set(tank, "EntityIdentifier", "0001 0001 0001");
        assertThat(field.acting.adopt(tank)).isEqualTo(new EntityId(1, 1, 1));
        assertThat(Entities.idOf(field.tank("Next"))).isEqualTo(new EntityId(1, 1, 2));
    }

    @ParameterizedTest
    @EnumSource
    void aRadioNamesItsHostTwice(Edition edition) {
        field = new Field(edition);
        MovingUpdater tank =
                field.actor.publish(edition.entityClass("GroundVehicle")).register("T1");
        field.acting.adopt(tank);
        ObjectUpdater radio = field.acting.attach(edition.objectClass("RadioTransmitter"), tank, new Vector3(1, 0, -2));
        assertThat(Stream.of("EntityIdentifier", "HostObjectIdentifier", "RelativePosition")
                        .map(name -> Hex.of(radio, name)))
                .containsExactly(
                        "000100010001", edition.pick("543100", "0000000200540031"), "3f80000000000000c0000000");
    }

    @Test
    void transmittersAndReceiversAreNumberedApartOnEachHost() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        BiFunction<String, Moving, String> indexOfNew = (type, host) ->
                Hex.of(field.acting.attach(field.edition.objectClass(type), host, Vector3.ZERO), "RadioIndex");
        assertThat(List.of(
                        indexOfNew.apply("RadioTransmitter", tank),
                        indexOfNew.apply("RadioTransmitter", tank),
                        indexOfNew.apply("RadioReceiver", tank),
                        indexOfNew.apply("RadioTransmitter", field.tank("B"))))
                .containsExactly("0001", "0002", "0001", "0001");
    }

    @Test
    void aRadioOnAnotherFederatesEntityGoesWithIt() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        ObjectUpdater radio =
                field.watching.attach(field.edition.objectClass("RadioTransmitter"), field.viewOf(tank), Vector3.ZERO);
        tank.delete();
        field.settle();
        assertThat(radio.isRemoved()).isTrue();
    }

    @Test
    void aClassThatIsNoEmbeddedSystemIsNamed() {
        field = new Field(Edition.RPR_2);
        assertThatThrownBy(
                        () -> field.acting.attach(field.edition.objectClass("Munition"), field.tank("A"), Vector3.ZERO))
                .hasMessageContaining("HostObjectIdentifier, which Munition lacks");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 0xFFFF})
    void aSiteThatIsNoRealOneIsRefused(int site) {
        field = new Field(Edition.RPR_2);
        assertThatThrownBy(() -> RprFederate.of(field.join("third"), site, 1)).hasMessageContaining("The site");
    }

    @Test
    void oneAmbassadorIsOnlyOneApplication() {
        field = new Field(Edition.RPR_2);
        assertThatThrownBy(() -> RprFederate.of(field.actor, 2, 2)).hasMessageContaining("has an RprFederate already");
    }

    @Test
    void aDeletedEntityIsNotAdopted() {
        field = new Field(Edition.RPR_2);
        MovingUpdater tank = field.tank("A");
        tank.delete();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.acting.adopt(tank))
                .withMessageContaining("is gone");
    }

    @Test
    void anEntityWithAnotherOnesIdentifierIsNotAdopted() {
        field = new Field(Edition.RPR_2);
        MovingUpdater first = field.tank("A");
        MovingUpdater second = field.tank("B");
        Hex.set(second, "EntityIdentifier", Hex.of(first, "EntityIdentifier"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> field.acting.adopt(second))
                .withMessageContaining("has its identifier 1:1:1");
    }

    @Test
    void anOwnEntityIsNotFoundByAnIdentifierThatItNoLongerHas() {
        field = new Field(Edition.RPR_2);
        Hex.set(field.tank("A"), "EntityIdentifier", "000100010009");
        assertThat(field.acting.find(new EntityId(1, 1, 1))).isEmpty();
    }
}
