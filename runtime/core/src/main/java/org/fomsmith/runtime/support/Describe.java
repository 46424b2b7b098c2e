package org.fomsmith.runtime.support;

import java.net.URL;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.internal.model.FomDescriptor;
import org.fomsmith.runtime.internal.model.InteractionClassDescriptor;
import org.fomsmith.runtime.internal.model.MemberDescriptor;
import org.fomsmith.runtime.internal.model.MotionBinding;
import org.fomsmith.runtime.internal.model.ObjectClassDescriptor;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.model.Parameter;
import org.jspecify.annotations.Nullable;

/** Makes the constants of generated code. A class lists the members that it adds to its parent's, and the parent is null at the top. */
public final class Describe {
    private Describe() {}

    /**
     * A FOM whose modules are resources beside a class.
     *
     * @param locator finds such a resource, which in a named Java module only that module's own code may do
     * @param timestampTags the messages whose tags start with RPR 2's timestamp
     */
    public static Fom fom(
            Class<?> holder,
            Function<String, @Nullable URL> locator,
            Set<MessageKind> timestampTags,
            String... modules) {
        return fom(holder, locator, timestampTags, Set.of(), modules);
    }

    /**
     * A FOM in which some tags start with RPR 3's timestamp.
     *
     * @param textTags the messages whose tags start with RPR 2's timestamp
     * @param binaryTags those whose tags start with RPR 3's
     * @since 1.1
     */
    public static Fom fom(
            Class<?> holder,
            Function<String, @Nullable URL> locator,
            Set<MessageKind> textTags,
            Set<MessageKind> binaryTags,
            String... modules) {
        Map<FomDescriptor.Tag, FomDescriptor.Stamp> stamps = new EnumMap<>(FomDescriptor.Tag.class);
        textTags.forEach(kind -> stamps.put(FomDescriptor.Tag.valueOf(kind.name()), FomDescriptor.Stamp.TEXT));
        binaryTags.forEach(kind -> stamps.put(FomDescriptor.Tag.valueOf(kind.name()), FomDescriptor.Stamp.BINARY));
        return new FomDescriptor(holder, locator, List.of(modules), stamps);
    }

    /**
     * A FOM whose modules are loaded after those of the libraries that it extends.
     *
     * @since 1.1
     */
    public static Fom extending(Fom fom, Fom... libraries) {
        return FomDescriptor.of(fom).withLibraries(List.of(libraries));
    }

    /**
     * A FOM that can list its own classes. They are asked for only then, so that joining loads none.
     *
     * @since 1.1
     */
    public static Fom listing(Fom fom, Supplier<List<HlaClass<?>>> classes) {
        return FomDescriptor.of(fom).withClasses(classes);
    }

    /** A FOM for a federate that uses native classes in place of the FOM's own. */
    public static Fom mappedFom(Fom fom, ClassMapping... classes) {
        return FomDescriptor.of(fom)
                .withMappings(Stream.of(classes).map(ClassMapping::mapped).toList());
    }

    /** An attribute, at an index that counts inherited ones too. */
    public static <T extends HlaObject, V> Attribute<T, V> attribute(
            String className, String name, int index, Codec<V> codec) {
        return attribute(className, name, index, codec.toString(), codec);
    }

    /**
     * An attribute, with the name of its data type.
     *
     * @since 1.1
     */
    public static <T extends HlaObject, V> Attribute<T, V> attribute(
            String className, String name, int index, String typeName, Codec<V> codec) {
        return new MemberDescriptor.OfObject<>(className, name, index, typeName, codec, false);
    }

    /**
     * An attribute that must be sent.
     *
     * @since 1.1
     */
    public static <T extends HlaObject, V> Attribute<T, V> requiredAttribute(
            String className, String name, int index, String typeName, Codec<V> codec) {
        return new MemberDescriptor.OfObject<>(className, name, index, typeName, codec, true);
    }

    /** A parameter, at an index that counts inherited ones too. */
    public static <T extends Interaction, V> Parameter<T, V> parameter(
            String className, String name, int index, Codec<V> codec) {
        return parameter(className, name, index, codec.toString(), codec);
    }

    /**
     * A parameter, with the name of its data type.
     *
     * @since 1.1
     */
    public static <T extends Interaction, V> Parameter<T, V> parameter(
            String className, String name, int index, String typeName, Codec<V> codec) {
        return new MemberDescriptor.OfInteraction<>(className, name, index, typeName, codec, false);
    }

    /**
     * A parameter that must be sent.
     *
     * @since 1.1
     */
    public static <T extends Interaction, V> Parameter<T, V> requiredParameter(
            String className, String name, int index, String typeName, Codec<V> codec) {
        return new MemberDescriptor.OfInteraction<>(className, name, index, typeName, codec, true);
    }

    /** An object class, which moves if its parent does. */
    public static <T extends HlaObject, U extends ObjectUpdater> ObjectClass<T, U> objectClass(
            String name,
            @Nullable ObjectClass<?, ?> parent,
            Class<T> type,
            Function<HlaObject, T> proxies,
            Function<ObjectUpdater, U> updaters,
            Attribute<?, ?>... attributes) {
        return new ObjectClassDescriptor<>(
                name, parent, type, proxies, updaters, Optional.empty(), List.of(attributes));
    }

    /** An object class with a motion of its own, of which the first part has the position. */
    public static <T extends HlaObject, U extends ObjectUpdater> ObjectClass<T, U> movingClass(
            String name,
            @Nullable ObjectClass<?, ?> parent,
            Class<T> type,
            Function<HlaObject, T> proxies,
            Function<ObjectUpdater, U> updaters,
            List<MotionPart> motion,
            Attribute<?, ?>... attributes) {
        MotionBinding binding = new MotionBinding(
                motion.stream().<MotionBinding.Part<?>>map(MotionPart::part).toList());
        return new ObjectClassDescriptor<>(
                name, parent, type, proxies, updaters, Optional.of(binding), List.of(attributes));
    }

    /** An interaction class, whose factory makes each one that is received. */
    public static <T extends Interaction> InteractionClass<T> interactionClass(
            String name,
            @Nullable InteractionClass<?> parent,
            Class<T> type,
            Function<ParameterValues, T> factory,
            Parameter<?, ?>... parameters) {
        return new InteractionClassDescriptor<>(
                name, parent, type, values -> factory.apply(new ParameterValues(values)), List.of(parameters));
    }
}
