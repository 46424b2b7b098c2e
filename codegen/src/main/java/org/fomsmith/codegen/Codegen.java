package org.fomsmith.codegen;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.diff.Change;
import org.fomsmith.codegen.internal.diff.FomDiff;
import org.fomsmith.codegen.internal.docs.ReferencePage;
import org.fomsmith.codegen.internal.output.Destination;
import org.fomsmith.codegen.internal.output.OutputPlan;
import org.fomsmith.codegen.internal.run.Inputs;
import org.fomsmith.codegen.internal.run.Outputs;
import org.fomsmith.codegen.internal.run.Refusal;
import org.fomsmith.codegen.internal.run.Reporter;
import org.fomsmith.codegen.internal.run.Request;
import org.fomsmith.codegen.internal.run.Scaffolding;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.diagnostic.Wording;
import org.fomsmith.parser.internal.prune.Selection;
import org.jspecify.annotations.Nullable;

/**
 * Generates, checks, compares and documents one FOM. The Maven plugin and the command {@code fomsmith} are fronts for this
 * class. Each call looks at the FOM afresh, and writes nothing if it has an error.
 *
 * @since 1.1
 */
public final class Codegen {
    /** What writes no Java can do without a package, but names still have to be chosen in one. */
    private static final String ANY_PACKAGE = "fom";

    private final Request request;
    private final Reporter reporter;
    private final Wording wording;
    private final boolean hasPackage;
    private final @Nullable Path stateFile;

    private Codegen(Builder builder) {
        Wording words = new Wording(builder.settingNames);
        Consumer<String> info = builder.info;
        Consumer<String> warnings = builder.warnings;
        this.wording = words;
        this.request = builder.request();
        this.reporter = new Reporter(
                line -> info.accept(words.of(line)), line -> warnings.accept(words.of(line)), builder.failOnWarning);
        this.hasPackage = builder.packageName != null;
        this.stateFile = builder.stateFile;
    }

    /** A builder with no modules. */
    public static Builder builder() {
        return new Builder();
    }

    /** Reads the FOM and its mapping, and reports their faults. */
    public void lint() throws CodegenException, IOException {
        run(inputs -> inputs.code(List.of()));
    }

    /** Writes the files that differ and deletes its own stale ones. It never overwrites a file that it did not write. */
    public void generate(Path sourceRoot, Path resourceRoot) throws CodegenException, IOException {
        requirePackage();
        Destination destination = new Destination(request.options().packageName(), sourceRoot, resourceRoot);
        run(unused -> {
            Outputs.generate(request, reporter, destination, stateFile);
            return destination;
        });
    }

    /** Each file that {@link #generate} would write or delete, and why. It is empty if the code is up to date. */
    public List<String> check(Path sourceRoot, Path resourceRoot) throws CodegenException, IOException {
        requirePackage();
        return run(inputs -> OutputPlan.of(inputs.code(List.of(resourceRoot)), sourceRoot, resourceRoot)
                .differences());
    }

    /** Compares the FOM with an earlier one: a folder of modules, one module, or a jar. */
    public Changes diff(Path baseline) throws CodegenException, IOException {
        List<Change> changes = run(inputs -> {
            JavaModel current = inputs.fom();
            return FomDiff.between(inputs.baseline(baseline, current), current);
        });
        return new Changes(inWords(changes, true), inWords(changes, false));
    }

    private List<String> inWords(List<Change> changes, boolean breaking) {
        return changes.stream()
                .filter(change -> change.breaks() == breaking)
                .map(change -> wording.of(change.toString()))
                .toList();
    }

    /** Writes a searchable HTML reference, as one file. */
    public void docs(Path page, String title) throws CodegenException, IOException {
        reporter.info().accept(run(inputs -> Outputs.writePage(ReferencePage.render(inputs.fom(), title), page)));
    }

    /**
     * Writes a runnable federate and its unit test. A file that exists is left as it is.
     *
     * @param classes patterns of the classes that the federate publishes and subscribes to
     * @param federateClass its qualified name, or null for one that is made from the package's
     */
    public void scaffold(List<String> classes, @Nullable String federateClass, Path mainRoot, Path testRoot)
            throws CodegenException, IOException {
        requirePackage();
        run(inputs -> new Scaffolding(inputs.fom(), classes, federateClass, reporter))
                .write(mainRoot, testRoot);
    }

    private void requirePackage() throws CodegenException {
        if (!hasPackage) {
            throw new CodegenException(
                    wording.of("Set " + Setting.PACKAGE_NAME
                            + " to the Java package to generate, such as com.example.rpr."),
                    true);
        }
    }

    private interface Step<T> {
        T on(Inputs inputs) throws IOException, Refusal;
    }

    private <T> T run(Step<T> step) throws CodegenException, IOException {
        try (Inputs inputs = new Inputs(request, reporter)) {
            return step.on(inputs);
        } catch (Refusal e) {
            throw new CodegenException(wording.of(String.valueOf(e.getMessage())), e.blamesSettings());
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** The settings. Their rules and patterns are written as for the Maven plugin. */
    public static final class Builder {
        private final Map<String, Path> earlier = new LinkedHashMap<>();
        private List<Path> modules = List.of();
        private List<Path> classPath = List.of();
        private List<String> dependencyModules = List.of();
        private List<String> libraries = List.of();
        private List<String> includes = List.of();
        private List<String> excludes = List.of();
        private List<String> aliases = List.of();
        private List<String> renames = List.of();
        private List<String> codecs = List.of();
        private List<String> counts = List.of();
        private List<String> members = List.of();
        private List<String> motions = List.of();
        private @Nullable String packageName;
        private @Nullable Charset encoding;
        private @Nullable Path mappingFile;
        private @Nullable Path stateFile;
        private boolean management;
        private boolean failOnWarning;
        private UnaryOperator<String> settingNames = name -> name + "()";
        private Consumer<String> info = line -> {};
        private Consumer<String> warnings = System.err::println;

        private Builder() {}

        /** Where the FOM is: single modules, and folders and jars in which every module counts. */
        public Builder modules(List<Path> places) {
            this.modules = List.copyOf(places);
            return this;
        }

        /** The jars and folders that the generated code is compiled against. */
        public Builder classPath(List<Path> entries) {
            this.classPath = List.copyOf(entries);
            return this;
        }

        /** The Java package to generate. Its last part names the class that holds the constant {@code FOM}. */
        public Builder packageName(String name) {
            this.packageName = name;
            return this;
        }

        /** Globs of further modules on the class path, such as {@code fom/*.xml}. */
        public Builder dependencyModules(List<String> dependencyModules) {
            this.dependencyModules = List.copyOf(dependencyModules);
            return this;
        }

        /** The generated packages to extend, or {@code none}. By default, those on the class path that the modules need. */
        public Builder libraries(List<String> packages) {
            this.libraries = List.copyOf(packages);
            return this;
        }

        /** The encoding of the modules and the mapping file. By default the byte-order mark or XML's declaration gives it, or else it is UTF-8. */
        public Builder encoding(Charset charset) {
            this.encoding = charset;
            return this;
        }

        /** Patterns of the classes to generate, with their superclasses. By default all. */
        public Builder includes(List<String> includes) {
            this.includes = List.copyOf(includes);
            return this;
        }

        /** Patterns of the classes to leave out, with their subclasses. */
        public Builder excludes(List<String> excludes) {
            this.excludes = List.copyOf(excludes);
            return this;
        }

        /** Types that stand for others, each as {@code Name = Type}. */
        public Builder aliases(List<String> aliases) {
            this.aliases = List.copyOf(aliases);
            return this;
        }

        /** Names to use in Java, each as {@code FomName = JavaName}. */
        public Builder renames(List<String> renames) {
            this.renames = List.copyOf(renames);
            return this;
        }

        /** Codecs of your own, each as {@code Type = com.example.Value}. */
        public Builder codecs(List<String> codecs) {
            this.codecs = List.copyOf(codecs);
            return this;
        }

        /** Lengthless arrays that a sibling field counts, each as {@code Record.Array = Field}. */
        public Builder counts(List<String> counts) {
            this.counts = List.copyOf(counts);
            return this;
        }

        /** Types or codecs for single attributes and parameters, each as {@code Class.Member = Type}. */
        public Builder members(List<String> members) {
            this.members = List.copyOf(members);
            return this;
        }

        /** Where classes keep their motion, each as {@code Class: position = Attribute.Field; velocity = ...}. */
        public Builder motions(List<String> motions) {
            this.motions = List.copyOf(motions);
            return this;
        }

        /** Whether to generate the RTI's management (MOM) classes too. By default not. */
        public Builder management(boolean generated) {
            this.management = generated;
            return this;
        }

        /** A file that maps native classes onto this FOM. */
        public Builder mappingFile(Path file) {
            this.mappingFile = file;
            return this;
        }

        /** Whether a warning counts as an error. By default not. */
        public Builder failOnWarning(boolean fails) {
            this.failOnWarning = fails;
            return this;
        }

        /** Adds a package that the same build has generated already. It can be named as a library or in a mapping, and its files are never stale. */
        public Builder generatedEarlier(String name, Path resourceRoot) {
            earlier.put(name, resourceRoot.toAbsolutePath().normalize());
            return this;
        }

        /**
         * A file in which to remember where the code went, so that it is removed when the package or a root changes. Beside it, one that ends in
         * {@code .last} lets {@link Codegen#generate} return early if no input, setting or output has changed.
         */
        public Builder stateFile(Path file) {
            this.stateFile = file;
            return this;
        }

        /** How messages spell a setting, given the name of its method or parameter here, such as {@code packageName}. */
        public Builder settingNames(UnaryOperator<String> spelling) {
            this.settingNames = spelling;
            return this;
        }

        /** Takes the lines that say what was done. By default they are dropped. */
        public Builder onInfo(Consumer<String> listener) {
            this.info = listener;
            return this;
        }

        /** Takes the warnings. By default they go to standard error. */
        public Builder onWarning(Consumer<String> listener) {
            this.warnings = listener;
            return this;
        }

        /** A generator with these settings. They are checked when it runs. */
        public Codegen build() {
            return new Codegen(this);
        }

        private Request request() {
            GeneratorOptions options = GeneratorOptions.of(packageName == null ? ANY_PACKAGE : packageName)
                    .withParser(ParserOptions.DEFAULTS
                            .withEncoding(encoding)
                            .withCounts(counts)
                            .withMembers(members)
                            .withAliases(aliases)
                            .withSelection(new Selection(includes, excludes, management)))
                    .withRenames(renames)
                    .withCodecs(codecs)
                    .withMotions(motions);
            return new Request(
                    modules, classPath, dependencyModules, libraries, new TreeMap<>(earlier), options, mappingFile);
        }
    }
}
