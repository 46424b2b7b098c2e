package org.fomsmith.rti.embedded;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.stream.Stream;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Connector;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.internal.port.TimePort;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The embedded RTI refuses what the standard refuses, although the runtime never asks for it. */
class StrictnessTest {
    private static final byte[] NO_TAG = {};

    private final EmbeddedRti embedded = EmbeddedRti.create();

    @TempDir
    private Path folder;

    private Rti join(EmbeddedRti on, String name, String... attributes) throws IOException {
        String members = Stream.of(attributes)
                .map(each -> "<attribute><name>" + each + "</name></attribute>")
                .collect(joining());
        Path module = Files.writeString(folder.resolve(name + ".xml"), """
                <objectModel><objects><objectClass><name>HLAobjectRoot</name>
                <objectClass><name>Tank</name>%s</objectClass></objectClass></objects></objectModel>""".formatted(members));
        Rti rti = ((Connector) on).connect(new Connector.Connection("", Duration.ofSeconds(1)));
        rti.join(new Membership("Exercise", name, name, List.of(module.toUri().toURL()), 0), true);
        rti.resolveObjectClass(0, "HLAobjectRoot.Tank", List.of(attributes));
        return rti;
    }

    private static BitSet attributes(int mask) {
        return BitSet.valueOf(new long[] {mask});
    }

    private static MemberValues valueOf(int attribute) {
        MemberValues values = new MemberValues(1);
        values.add(attribute, new byte[] {1});
        return values;
    }

    @Test
    void onlyWhatIsPublishedIsRegisteredAndOwned() throws IOException {
        Rti rti = join(embedded, "a", "Fuel", "Rounds");
        assertThatThrownBy(() -> rti.register(0, null, null))
                .hasMessageContaining("does not publish HLAobjectRoot.Tank");

        rti.publishObjectClass(0, attributes(0b11));
        Instance tank = rti.register(0, "T-1", null);
        rti.publishObjectClass(0, attributes(0b01));

        rti.update(tank, valueOf(0), NO_TAG, TimePort.NONE);
        assertThatThrownBy(() -> rti.update(tank, valueOf(1), NO_TAG, TimePort.NONE))
                .hasMessageContaining("does not own Rounds of \"T-1\"");
    }

    @Test
    void onlyItsOwnerUpdatesOrDeletesAnObject() throws IOException {
        Rti owner = join(embedded, "a", "Fuel");
        Rti other = join(embedded, "b", "Fuel");
        owner.publishObjectClass(0, attributes(1));
        other.subscribeObjectClass(0, attributes(1), List.of());
        owner.register(0, "T-1", null);
        Queue<Callback> callbacks = new ArrayDeque<>();
        other.poll(callbacks);
        Instance seen = ((Callback.Discovered) callbacks.remove()).object();

        assertThatThrownBy(() -> other.update(seen, valueOf(0), NO_TAG, TimePort.NONE))
                .hasMessageContaining("does not own Fuel");
        assertThatThrownBy(() -> other.delete(seen, NO_TAG, TimePort.NONE))
                .hasMessageContaining("HLAprivilegeToDeleteObject");
    }

    @Test
    void aModuleMayNotChangeAClassThatHasAttributes() throws IOException {
        join(embedded, "a", "Fuel");
        join(embedded, "scaffolding");

        assertThatThrownBy(() -> join(embedded, "b", "Fuel", "Rounds"))
                .hasMessageContainingAll("b.xml", "HLAobjectRoot.Tank: only the module has [Rounds]");
    }

    @Test
    void aMemberNeitherDisconnectsNorIsDestroyed() throws IOException {
        Rti rti = join(embedded, "a", "Fuel");

        assertThatThrownBy(rti::disconnect).hasMessageContaining("still a member");
        assertThat(rti.destroy("Exercise")).isFalse();
    }

    @Test
    void twoEmbeddedRtisShareNothing() throws IOException {
        join(embedded, "a", "Fuel");

        assertThat(join(EmbeddedRti.create(), "a", "Rounds")
                        .resolveObjectClass(0, "HLAobjectRoot.Tank", List.of("Fuel", "Rounds")))
                .isEqualTo(attributes(0b10));
    }
}
