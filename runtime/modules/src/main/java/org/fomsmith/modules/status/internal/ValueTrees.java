package org.fomsmith.modules.status.internal;

import java.io.IOException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fomsmith.dynamic.internal.classes.LoadedFom;
import org.fomsmith.dynamic.internal.tree.TreeCodec;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Turns a federate's values into trees under the FOM's own names. Generated types know neither those nor their units, so a value is encoded,
 * and decoded again by the FOM's modules. One that cannot go that way is shown as its Java text.
 */
final class ValueTrees {
    private final @Nullable Trees trees;

    /** The data types of each class's members, by their names. */
    private final Map<String, Map<String, DataType>> types = new HashMap<>();

    ValueTrees(Optional<Fom> fom) {
        LoadedFom loaded = fom.map(ValueTrees::read).orElse(null);
        this.trees = loaded == null ? null : loaded.trees();
        if (loaded != null) {
            loaded.classes()
                    .forEach(type -> types.put(
                            type.qualifiedName(),
                            type.allMembers().stream()
                                    .collect(Collectors.toMap(
                                            member -> member.name(),
                                            member -> loaded.trees().type(member.type()),
                                            (first, second) -> second))));
        }
    }

    /** A FOM may need rules that only its generator had. */
    private static @Nullable LoadedFom read(Fom fom) {
        try {
            return LoadedFom.of(fom);
        } catch (IOException | IllegalStateException e) {
            System.getLogger("org.fomsmith")
                    .log(
                            System.Logger.Level.WARNING,
                            "The status page shows values as plain text, as it cannot read the FOM. " + e.getMessage());
            return null;
        }
    }

    List<Node> of(HlaObject object) {
        return object.objectClass().members().stream()
                .filter(object::contains)
                .map(each -> of(object, each))
                .toList();
    }

    <V> Node of(HlaObject object, Attribute<?, V> attribute) {
        return of(object.objectClass(), attribute, object.value(attribute));
    }

    List<Node> of(Interaction interaction) {
        return interaction.interactionClass().members().stream()
                .filter(interaction::contains)
                .map(each -> of(interaction, each))
                .toList();
    }

    private <V> Node of(Interaction interaction, Parameter<?, V> parameter) {
        return of(interaction.interactionClass(), parameter, interaction.value(parameter));
    }

    private <V> Node of(HlaClass<?> owner, Member<V> member, V value) {
        DataType type = types.getOrDefault(owner.name(), Map.of()).get(member.name());
        if (trees == null || type == null || (type instanceof DataType.Opaque && !(value instanceof Bytes))) {
            return plain(member, value, null);
        }
        try {
            return new Nodes(trees)
                    .of(
                            member.name(),
                            type,
                            new TreeCodec(trees, type).decode(member.codec().encode(value)));
        } catch (DecodeException | IllegalArgumentException e) {
            return plain(member, value, value instanceof Bytes ? e.getMessage() : null);
        }
    }

    private static Node plain(Member<?> member, Object value, @Nullable String note) {
        return Node.leaf(
                member.name(),
                value instanceof Bytes octets
                        ? HexFormat.ofDelimiter(" ").formatHex(octets.toArray())
                        : value.toString(),
                note);
    }
}
