package org.fomsmith.dynamic.internal.classes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fomsmith.dynamic.internal.tree.TreeCodec;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.Tag;
import org.fomsmith.parser.internal.motion.MotionLayout;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.codec.Codecs;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.runtime.support.Describe;
import org.fomsmith.runtime.support.MessageKind;
import org.fomsmith.runtime.support.MotionPart;
import org.fomsmith.runtime.value.Bytes;

/**
 * The runtime's classes for a loaded FOM, made as generated code would make them.
 *
 * @param <V> the Java form of all values
 */
public final class Classes<V> {
    private final LoadedFom loaded;
    private final Function<DataType, Form<V>> forms;
    private final boolean moves;
    private final Map<String, ObjectClass<?, ?>> objectClasses = new HashMap<>();
    private final Map<String, InteractionClass<?>> interactionClasses = new HashMap<>();
    /** Of each class, by index. */
    private final Map<String, List<Attribute<HlaObject, V>>> attributes = new HashMap<>();

    private final Map<String, List<Parameter<Interaction, V>>> parameters = new HashMap<>();
    private final Fom fom;

    public Classes(LoadedFom loaded, Function<DataType, Form<V>> forms, boolean moves) {
        this.loaded = loaded;
        this.forms = forms;
        this.moves = moves;
        List<HlaClass<?>> all = loaded.classes().stream()
                .<HlaClass<?>>map(
                        each -> each.kind() == ClassKind.OBJECT ? addObjectClass(each) : addInteractionClass(each))
                .toList();
        this.fom = Describe.listing(
                Describe.fom(
                        LoadedFom.class,
                        name -> MemoryUrl.of(
                                name, requireNonNull(loaded.modules().get(name))),
                        kindsWith(Tag.Timestamp.TEXT),
                        kindsWith(Tag.Timestamp.BINARY),
                        loaded.modules().keySet().toArray(String[]::new)),
                () -> all);
        LoadedFom.remember(fom, loaded);
    }

    /** Classes whose values are the bytes as they travel, whatever those are. */
    public static Classes<Bytes> raw(LoadedFom loaded, boolean moves) {
        return new Classes<>(
                loaded,
                type -> {
                    TreeCodec codec = new TreeCodec(loaded.trees(), type);
                    return new Form<>(
                            Codecs.RAW,
                            bytes -> codec.decode(bytes.toArray()),
                            tree -> Bytes.copyOf(codec.encode(tree)));
                },
                moves);
    }

    public Fom fom() {
        return fom;
    }

    public ObjectClass<?, ?> objectClass(FomClass type) {
        return requireNonNull(objectClasses.get(type.qualifiedName()));
    }

    public InteractionClass<?> interactionClass(FomClass type) {
        return requireNonNull(interactionClasses.get(type.qualifiedName()));
    }

    /** Inherited ones first. */
    public List<Attribute<HlaObject, V>> attributes(FomClass type) {
        return attributes.getOrDefault(type.qualifiedName(), List.of());
    }

    public List<Parameter<Interaction, V>> parameters(FomClass type) {
        return parameters.getOrDefault(type.qualifiedName(), List.of());
    }

    private Set<MessageKind> kindsWith(Tag.Timestamp timestamp) {
        return Stream.of(Tag.Kind.values())
                .filter(kind -> loaded.timestampIn(kind) == timestamp)
                .map(kind -> MessageKind.valueOf(kind.name()))
                .collect(Collectors.toSet());
    }

    private Form<V> formOf(Member member) {
        return forms.apply(loaded.trees().type(member.type()));
    }

    private static String parentOf(FomClass type) {
        FomClass parent = type.parent();
        return parent == null ? "" : parent.qualifiedName();
    }

    private HlaClass<?> addObjectClass(FomClass type) {
        List<Attribute<HlaObject, V>> all = new ArrayList<>(attributes.getOrDefault(parentOf(type), List.of()));
        int inherited = all.size();
        type.members().forEach(each -> all.add(attribute(type, each, all.size())));
        attributes.put(type.qualifiedName(), List.copyOf(all));

        Attribute<?, ?>[] own = all.subList(inherited, all.size()).toArray(Attribute<?, ?>[]::new);
        ObjectClass<?, ?> parent = objectClasses.get(parentOf(type));
        MotionLayout motion = moves ? loaded.motions().of(type).orElse(null) : null;
        ObjectClass<?, ?> made = motion == null
                ? Describe.objectClass(
                        type.qualifiedName(),
                        parent,
                        HlaObject.class,
                        Proxies.Plain::new,
                        Proxies.PlainUpdater::new,
                        own)
                : Describe.movingClass(
                        type.qualifiedName(),
                        parent,
                        Moving.class,
                        Proxies.Mover::new,
                        Proxies.MoverUpdater::new,
                        parts(motion, type),
                        own);
        objectClasses.put(type.qualifiedName(), made);
        return made;
    }

    private List<MotionPart> parts(MotionLayout motion, FomClass type) {
        List<MotionPart> parts = new ArrayList<>();
        for (Member member : motion.quantities().keySet()) {
            MotionTrees numbers = new MotionTrees(loaded.trees(), motion, member);
            Form<V> form = formOf(member);
            parts.add(new MotionPart(
                    attributes(type).get(type.allMembers().indexOf(member)),
                    numbers.fields(),
                    (value, fields) -> form.treeOf(value).ifPresent(tree -> numbers.read(tree, fields)),
                    (value, fields) -> form.treeOf(value)
                            .map(tree -> form.fromTree().apply(numbers.written(tree, fields)))
                            .orElse(value),
                    form.fromTree().apply(numbers.blank())));
        }
        return parts;
    }

    private HlaClass<?> addInteractionClass(FomClass type) {
        List<Parameter<Interaction, V>> all = new ArrayList<>(parameters.getOrDefault(parentOf(type), List.of()));
        int inherited = all.size();
        type.members().forEach(each -> all.add(parameter(type, each, all.size())));
        parameters.put(type.qualifiedName(), List.copyOf(all));

        InteractionClass<?> made = Describe.interactionClass(
                type.qualifiedName(),
                interactionClasses.get(parentOf(type)),
                Interaction.class,
                Proxies.AnyInteraction::new,
                all.subList(inherited, all.size()).toArray(Parameter<?, ?>[]::new));
        interactionClasses.put(type.qualifiedName(), made);
        return made;
    }

    private Attribute<HlaObject, V> attribute(FomClass owner, Member member, int index) {
        Codec<V> codec = formOf(member).codec();
        return isRequired(member)
                ? Describe.requiredAttribute(owner.name(), member.name(), index, member.type(), codec)
                : Describe.attribute(owner.name(), member.name(), index, member.type(), codec);
    }

    private Parameter<Interaction, V> parameter(FomClass owner, Member member, int index) {
        Codec<V> codec = formOf(member).codec();
        return isRequired(member)
                ? Describe.requiredParameter(owner.name(), member.name(), index, member.type(), codec)
                : Describe.parameter(owner.name(), member.name(), index, member.type(), codec);
    }

    /** Tools pass other federates' raw bytes on, and are not to blame for what those lack. */
    private boolean isRequired(Member member) {
        return member.presence().isRequired() && !formOf(member).codec().equals(Codecs.RAW);
    }
}
