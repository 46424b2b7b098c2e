package org.fomsmith.rpr.internal.entities;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.internal.wire.NameFormat;
import org.fomsmith.rpr.value.Conversion;
import org.fomsmith.rpr.value.Entities;
import org.fomsmith.runtime.Publication;
import org.fomsmith.runtime.codec.Wire;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Vector3;

/** This federate's radios and other embedded systems, by their hosts. */
public final class EmbeddedSystems {
    private record Host(HlaObject entity, List<ObjectUpdater> systems) {}

    private final Publications publications;
    private final Map<String, Host> hosts = new HashMap<>();
    private final Queue<ObjectUpdater> orphans = new ArrayDeque<>();

    public EmbeddedSystems(Publications publications, Hooks hooks) {
        this.publications = publications;
        hooks.onRemoval(name -> {
            Host host = hosts.get(name);
            if (host != null && host.entity().isRemoved()) {
                orphans.addAll(host.systems());
                hosts.remove(name);
            }
        });
    }

    public <U extends ObjectUpdater> U attach(ObjectClass<?, U> type, HlaObject host, Vector3 offset) {
        if (host.isRemoved()) {
            throw new IllegalStateException("Cannot attach a " + type + " to \"" + host.name() + "\", which is gone");
        }
        Attribute<?, ?> hostName = Members.attribute(type, "HostObjectIdentifier");
        byte[] name = NameFormat.of(hostName).encode(host.name());
        Consumer<ObjectUpdater> setIdAndOffset = OwnEntities.setter(
                        Members.attribute(type, "EntityIdentifier"), Conversion.ENTITY_ID, Entities.idOf(host))
                .andThen(OwnEntities.setter(Members.attribute(type, "RelativePosition"), Conversion.VECTOR, offset));
        return publications.register(type, system -> {
            Members.write(system, hostName, name);
            setIdAndOffset.accept(system);
            NetnAttributes.fillIn(system);
            List<ObjectUpdater> siblings = hosts.computeIfAbsent(
                            host.name(), first -> new Host(host, new ArrayList<>()))
                    .systems();
            siblings.removeIf(ObjectUpdater::isRemoved);
            Members.find(type, "RadioIndex")
                    .ifPresent(index -> Members.write(system, index, Members.int16(freeIndex(siblings, index))));
            siblings.add(system);
        });
    }

    /** Transmitters and receivers declare an index each, and count apart. So the first of both make up one radio. */
    private static int freeIndex(List<ObjectUpdater> siblings, Attribute<?, ?> index) {
        BitSet taken = new BitSet();
        siblings.stream()
                .filter(each -> each.objectClass().members().contains(index))
                .flatMap(each -> Members.read(each, index).stream())
                .forEach(bytes -> taken.set(Wire.getUint16BE(bytes, 0)));
        return taken.nextClearBit(1);
    }

    public List<ObjectUpdater> on(HlaObject entity) {
        Host host = hosts.get(entity.name());
        return host == null
                ? List.of()
                : host.systems().stream().filter(system -> !system.isRemoved()).toList();
    }

    /** One that has been handed over is its new owner's to delete. */
    public void deleteOrphans() {
        for (ObjectUpdater system = orphans.poll(); system != null; system = orphans.poll()) {
            if (!system.isRemoved() && system.owns(Publication.PRIVILEGE_TO_DELETE)) {
                system.delete();
            }
        }
    }
}
