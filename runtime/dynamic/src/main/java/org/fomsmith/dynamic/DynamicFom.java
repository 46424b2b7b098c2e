package org.fomsmith.dynamic;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.fomsmith.dynamic.internal.classes.Classes;
import org.fomsmith.dynamic.internal.classes.FomSettings;
import org.fomsmith.dynamic.internal.classes.Form;
import org.fomsmith.dynamic.internal.classes.LoadedFom;
import org.fomsmith.dynamic.internal.classes.Lookup;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Wording;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.runtime.support.ParameterValues;
import org.jspecify.annotations.Nullable;

/**
 * A FOM that is read at run time. Its classes are published and subscribed to like generated ones, and all its values are {@link Value}s.
 *
 * <p>A class is named by the end of its qualified name, such as {@code GroundVehicle}, and a member as {@code GroundVehicle.EntityType}.
 * A name that fits nothing, or several things, is an {@code IllegalArgumentException}.
 *
 * @since 1.1
 */
public final class DynamicFom {
    private final LoadedFom loaded;
    private final Classes<Value> classes;

    private DynamicFom(LoadedFom loaded) {
        this.loaded = loaded;
        Trees trees = loaded.trees();
        this.classes = new Classes<>(
                loaded,
                type -> new Form<>(
                        new ValueType(trees, type).codec(),
                        value -> value.treeAs(type),
                        tree -> new Value(trees, type, tree)),
                true);
    }

    /** Starts to read single modules, and folders and jars in which every module counts. */
    public static Builder builder(Path... modules) {
        return new Builder(List.of(modules));
    }

    /** The FOM, for {@code Ambassador.builder}. It lists all classes. */
    public Fom fom() {
        return classes.fom();
    }

    /** An object class. Its objects are {@code Moving} if it has motion. */
    public ObjectClass<?, ?> objectClass(String name) {
        return classes.objectClass(Lookup.oneClass(classesOf(ClassKind.OBJECT), name));
    }

    /** An interaction class. */
    @SuppressWarnings("unchecked") // All its interactions are of one Java class.
    public InteractionClass<Interaction> interactionClass(String name) {
        return (InteractionClass<Interaction>)
                classes.interactionClass(Lookup.oneClass(classesOf(ClassKind.INTERACTION), name));
    }

    /** An attribute that a class has or inherits. */
    public Attribute<HlaObject, Value> attribute(String name) {
        Lookup.Found found = Lookup.member(classesOf(ClassKind.OBJECT), name);
        return classes.attributes(found.owner()).get(found.index());
    }

    /** A parameter that a class has or inherits. */
    public Parameter<Interaction, Value> parameter(String name) {
        Lookup.Found found = Lookup.member(classesOf(ClassKind.INTERACTION), name);
        return classes.parameters(found.owner()).get(found.index());
    }

    /** A data type, by its own name or by that of a member which has it. */
    public ValueType type(String name) {
        return new ValueType(loaded.trees(), Lookup.type(loaded, name));
    }

    /** An interaction of a class, with the values of some parameters by their bare names. */
    public Interaction interaction(String className, Map<String, Value> parameters) {
        InteractionClass<Interaction> type = interactionClass(className);
        ParameterValues values = new ParameterValues(type);
        parameters.forEach((name, value) -> values.put(parameter(type.name() + "." + name), value));
        return values.toInteraction(type);
    }

    private List<FomClass> classesOf(ClassKind kind) {
        return loaded.classes().stream().filter(each -> each.kind() == kind).toList();
    }

    /** The settings. Their rules are written as for the Maven plugin. */
    public static final class Builder {
        private final List<Path> modules;
        private List<String> aliases = List.of();
        private List<String> counts = List.of();
        private List<String> members = List.of();
        private List<String> motions = List.of();
        private @Nullable Charset encoding;
        private Consumer<String> warnings =
                line -> System.getLogger("org.fomsmith").log(System.Logger.Level.WARNING, line);

        private Builder(List<Path> modules) {
            this.modules = modules;
        }

        /** Types that stand for others, each as {@code Name = Type}. */
        public Builder aliases(List<String> rules) {
            this.aliases = List.copyOf(rules);
            return this;
        }

        /** Lengthless arrays that a sibling field counts, each as {@code Record.Array = Field}. */
        public Builder counts(List<String> rules) {
            this.counts = List.copyOf(rules);
            return this;
        }

        /** Types for single attributes and parameters, each as {@code Class.Member = Type}. */
        public Builder members(List<String> rules) {
            this.members = List.copyOf(rules);
            return this;
        }

        /** Where classes keep their motion, each as {@code Class: position = Attribute.Field; velocity = ...}. */
        public Builder motions(List<String> rules) {
            this.motions = List.copyOf(rules);
            return this;
        }

        /** The encoding of the modules. By default the byte-order mark or XML's declaration gives it, or else it is UTF-8. */
        public Builder encoding(Charset charset) {
            this.encoding = charset;
            return this;
        }

        /** Takes the warnings about the FOM. By default they are logged. */
        public Builder onWarning(Consumer<String> listener) {
            this.warnings = listener;
            return this;
        }

        /**
         * Reads the FOM.
         *
         * @throws IllegalArgumentException if it has errors. The message lists them with their places
         */
        public DynamicFom read() throws IOException {
            Diagnostics diagnostics = new Diagnostics();
            Optional<LoadedFom> loaded =
                    LoadedFom.read(modules, new FomSettings(aliases, counts, members, motions, encoding), diagnostics);
            Wording wording = new Wording(setting -> setting + "()");
            diagnostics.warningLines().forEach(line -> warnings.accept(wording.of(line)));
            return new DynamicFom(loaded.orElseThrow(() -> new IllegalArgumentException(wording.of(
                    "The FOM or its settings have errors:\n" + String.join("\n", diagnostics.errorLines())))));
        }
    }
}
