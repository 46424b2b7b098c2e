package org.fomsmith.runtime.model;

import java.net.URL;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A FOM that code was generated from: its packed modules and its conventions. */
public final class Fom {
    /** The kinds of message that carry a tag. */
    public enum Tag {
        /** An update of attributes. */
        UPDATE,
        /** An interaction. */
        INTERACTION,
        /** The deletion of an object. */
        DELETE
    }

    private final Class<?> anchor;
    private final List<String> resources;
    private final Set<Tag> timestampTags;

    private final List<ClassMapping> mappings;

    private Fom(Class<?> anchor, List<String> resources, Set<Tag> timestampTags, List<ClassMapping> mappings) {
        this.mappings = mappings;
        this.anchor = anchor;
        this.resources = resources;
        this.timestampTags = timestampTags;
    }

    /** For generated code: a FOM whose modules are resources, named relative to a class. */
    public static Fom of(Class<?> anchor, String... resources) {
        return new Fom(anchor, List.of(resources), Set.of(), List.of());
    }

    /** For generated code: this FOM, with RPR's timestamp in the tags of the given messages. */
    public Fom withTimestampTags(Tag... tags) {
        return new Fom(anchor, resources, tags.length == 0 ? Set.of() : EnumSet.copyOf(List.of(tags)), mappings);
    }

    /** For generated code: this FOM, for a federate that uses native classes in place of its own. */
    public Fom withMappings(ClassMapping... classes) {
        return new Fom(anchor, resources, timestampTags, List.of(classes));
    }

    /** For the runtime: how native classes are carried. It is empty where the federate uses the FOM's own classes. */
    public List<ClassMapping> mappings() {
        return mappings;
    }

    /** For the runtime: whether sending some attributes, given by index, makes a mapping send the object's motion with them. */
    public boolean travelsWithMotion(ObjectClass<?, ?> objectClass, BitSet attributes) {
        return !mappings.isEmpty()
                && mappings.stream()
                        .anyMatch(mapping ->
                                mapping.nativeClass().equals(objectClass) && mapping.travelsWithMotion(attributes));
    }

    /**
     * The packed modules, as an RTI takes them.
     *
     * @throws IllegalStateException if one is not on the class path
     */
    public List<URL> modules() {
        return resources.stream().map(this::locate).toList();
    }

    private URL locate(String resource) {
        URL url = anchor.getResource(resource);
        if (url == null) {
            throw new IllegalStateException(
                    "The FOM module " + anchor.getPackageName().replace('.', '/') + "/" + resource
                            + " is not on the class path. Package the generated resources along with the generated classes.");
        }
        return url;
    }

    /** Whether the FOM declares that the tag of such a message starts with RPR's timestamp. */
    public boolean hasTimestampTag(Tag tag) {
        return timestampTags.contains(tag);
    }

    /** The name of the generated class that holds this FOM. */
    @Override
    public String toString() {
        return anchor.getSimpleName();
    }
}
