package org.fomsmith.rpr.internal.entities;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fomsmith.rpr.value.Entities;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Moving;

/** The known entities by their identifiers. Peers may give one identifier to several, of which the first to have it counts. */
public final class EntityIndex {
    private record Entry(EntityId id, Moving entity) {}

    private final Map<EntityId, Set<Entry>> byId = new HashMap<>();
    private final Map<String, Entry> byName = new HashMap<>();

    public EntityIndex(Hooks hooks) {
        hooks.onRemoval(name -> Optional.ofNullable(byName.get(name))
                .filter(entry -> entry.entity().isRemoved())
                .ifPresent(this::remove));
    }

    public Optional<Moving> find(EntityId id) {
        return byId.getOrDefault(id, Set.of()).stream()
                .map(Entry::entity)
                .filter(entity -> !entity.isTimedOut() && Entities.idOf(entity).equals(id))
                .findFirst();
    }

    boolean contains(EntityId id) {
        return byId.containsKey(id);
    }

    /** The subscription must require the identifier. */
    public void follow(Subscription<? extends Moving> entities, Attribute<?, ?> identifier) {
        entities.onDiscover(this::put);
        entities.onRevive(this::put);
        entities.onChange((entity, changed) -> {
            if (changed.contains(identifier)) {
                put(entity);
            }
        });
    }

    void put(Moving entity) {
        Entry entry = new Entry(Entities.idOf(entity), entity);
        Entry before = byName.get(entity.name());
        if (!entry.equals(before)) {
            Optional.ofNullable(before).ifPresent(this::remove);
            byName.put(entity.name(), entry);
            byId.computeIfAbsent(entry.id(), first -> new LinkedHashSet<>()).add(entry);
        }
    }

    private void remove(Entry entry) {
        byName.remove(entry.entity().name());
        byId.computeIfPresent(entry.id(), (id, entries) -> entries.remove(entry) && entries.isEmpty() ? null : entries);
    }
}
