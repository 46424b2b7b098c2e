package org.fomsmith.runtime.internal.model;

import java.net.URL;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.ObjectClass;
import org.jspecify.annotations.Nullable;

/** What generated code has said of a FOM: its packed modules, its conventions, and how native classes are mapped onto it. */
public final class FomDescriptor implements Fom {
    /** The kinds of message that carry a tag. */
    public enum Tag {
        UPDATE,
        INTERACTION,
        DELETE
    }

    /** The timestamp that a tag starts with: RPR 2's, RPR 3's, or none. */
    public enum Stamp {
        NONE,
        TEXT,
        BINARY
    }

    private final Class<?> holder;
    private final Function<String, @Nullable URL> locator;
    private final List<String> resources;
    private final Map<Tag, Stamp> stamps;
    private final List<Fom> libraries;
    private final List<MappedClass> mappings;

    public FomDescriptor(
            Class<?> holder, Function<String, @Nullable URL> locator, List<String> resources, Map<Tag, Stamp> stamps) {
        this.holder = holder;
        this.locator = locator;
        this.resources = resources;
        this.stamps = stamps;
        this.libraries = List.of();
        this.mappings = List.of();
    }

    private FomDescriptor(FomDescriptor own, List<Fom> libraries, List<MappedClass> mappings) {
        this.holder = own.holder;
        this.locator = own.locator;
        this.resources = own.resources;
        this.stamps = own.stamps;
        this.libraries = libraries;
        this.mappings = mappings;
    }

    public static FomDescriptor of(Fom fom) {
        if (!(fom instanceof FomDescriptor described)) {
            throw new IllegalArgumentException(fom + " is not the constant FOM of a generated package");
        }
        return described;
    }

    public FomDescriptor withMappings(List<MappedClass> classes) {
        return new FomDescriptor(this, libraries, classes);
    }

    public FomDescriptor withLibraries(List<Fom> extended) {
        return new FomDescriptor(this, extended, mappings);
    }

    /** It is empty where the federate uses the FOM's own classes. */
    public List<MappedClass> mappings() {
        return mappings;
    }

    /** Whether sending some attributes, given by index, makes a mapping send the object's motion with them. */
    public boolean travelsWithMotion(ObjectClass<?, ?> objectClass, BitSet attributes) {
        return !mappings.isEmpty()
                && mappings.stream()
                        .anyMatch(mapping ->
                                mapping.nativeClass().equals(objectClass) && mapping.travelsWithMotion(attributes));
    }

    public Stamp stampIn(Tag tag) {
        return stamps.getOrDefault(tag, Stamp.NONE);
    }

    @Override
    public List<URL> modules() {
        // Two libraries may extend the same third. URLs are compared as text, as their own equality looks up hosts.
        Map<String, URL> modules = new LinkedHashMap<>();
        Stream.concat(
                        libraries.stream().flatMap(each -> each.modules().stream()),
                        resources.stream().map(this::locate))
                .forEach(url -> modules.putIfAbsent(url.toString(), url));
        return List.copyOf(modules.values());
    }

    private URL locate(String resource) {
        URL url = locator.apply(resource);
        if (url == null) {
            throw new IllegalStateException(
                    "The FOM module " + holder.getPackageName().replace('.', '/') + "/" + resource
                            + " is not on the class path. Package the generated resources along with the generated classes.");
        }
        return url;
    }

    @Override
    public String toString() {
        return holder.getSimpleName();
    }
}
