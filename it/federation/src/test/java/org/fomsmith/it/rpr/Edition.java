package org.fomsmith.it.rpr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.Generator;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.it.support.Generation;
import org.fomsmith.it.support.Machine;
import org.fomsmith.parser.internal.ParserOptions;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.prune.Selection;
import org.fomsmith.rpr.internal.message.Draft;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectClass;

/** The public FOMs on which the library is tested. Each is generated and compiled once, with the skirmish. Where they are lacking, the calling test is skipped. */
enum Edition {
    RPR_2("rpr2-modules"),
    RPR_3("rpr3-modules"),
    NETN_3("netn3");

    private static final List<String> CLASSES = List.of(
            "GroundVehicle",
            "Munition",
            "Aircraft",
            "Human",
            "Collision",
            "AggregateEntity",
            "RadioTransmitter",
            "RadioReceiver",
            "WeaponFire",
            "MunitionDetonation",
            "StartResume*",
            "StopFreeze*",
            "Acknowledge*");
    private static final Map<Edition, URLClassLoader> LOADERS = new EnumMap<>(Edition.class);

    private final String set;

    Edition(String set) {
        this.set = set;
    }

    Path modules() {
        return Machine.shared("corpus/sets/" + set);
    }

    static Path skirmish() {
        return Machine.project("it/federation/src/it/rpr/Skirmish.java");
    }

    /** RPR 3 has renamed the damage, and NETN has a class of its own for each platform. */
    private String inOwnNames(String source) {
        return switch (this) {
            case RPR_2 -> source;
            case RPR_3 ->
                source.replace("DamageStatusEnum32", "AppearanceDamageEnum8").replace("DamageState", "Damage");
            case NETN_3 -> source.replace("GroundVehicle", "NETN_GroundVehicle");
        };
    }

    private URLClassLoader compile() {
        try (Stream<Path> files = Files.list(modules())) {
            List<Path> modules = new ArrayList<>(files.sorted().toList());
            List<String> classes = new ArrayList<>(CLASSES);
            if (this == RPR_2) {
                modules.add(skirmish().resolveSibling("Extension.xml"));
                classes.addAll(List.of("Howitzer", "Salvo"));
            }
            classes.add(inOwnNames("GroundVehicle"));
            GeneratorOptions options = GeneratorOptions.of("com.example.rpr")
                    .withParser(ParserOptions.DEFAULTS.withSelection(new Selection(classes, List.of(), false)));
            Path folder = Files.createTempDirectory(Machine.project("it/federation/target"), set);
            List<Path> sources = new ArrayList<>(Generation.write(
                    Generator.generate(
                            JavaModel.read(modules, options, new Diagnostics()).orElseThrow()),
                    folder));
            sources.add(Files.writeString(folder.resolve("Skirmish.java"), inOwnNames(Files.readString(skirmish()))));
            sources.add(Files.writeString(
                    folder.resolve("Duel.java"),
                    inOwnNames(Files.readString(skirmish().resolveSibling("Duel.java")))));
            assertThat(Generation.compile(sources, "-d", folder.toString())).isEmpty();
            return new URLClassLoader(new URL[] {folder.toUri().toURL()}, Edition.class.getClassLoader());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Class<?> load(String name) throws ClassNotFoundException {
        return LOADERS.computeIfAbsent(this, Edition::compile).loadClass(name);
    }

    /** Where its classes are. */
    Path folder() throws URISyntaxException {
        return Path.of(
                LOADERS.computeIfAbsent(this, Edition::compile).getURLs()[0].toURI());
    }

    Fom fom() {
        try {
            return (Fom) load("com.example.rpr.Rpr").getField("FOM").get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    /** Starts one of the skirmish's federates. */
    Object play(String role, Object... arguments) throws ReflectiveOperationException {
        Method method = Stream.of(load("Skirmish").getMethods())
                .filter(each -> each.getName().equals(role))
                .findFirst()
                .orElseThrow();
        return method.invoke(null, arguments);
    }

    private HlaClass<?> classNamed(String name) {
        return fom().classes().stream()
                .filter(each -> each.toString().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @SuppressWarnings("unchecked") // All entities move.
    ObjectClass<Moving, MovingUpdater> entityClass(String name) {
        return (ObjectClass<Moving, MovingUpdater>) classNamed(name);
    }

    ObjectClass<?, ?> objectClass(String name) {
        return (ObjectClass<?, ?>) classNamed(name);
    }

    @SuppressWarnings("unchecked") // It is given only interactions of its own class.
    InteractionClass<Interaction> interactionClass(String name) {
        return (InteractionClass<Interaction>) classNamed(name);
    }

    /** An interaction with parameters that are each given as name=hex. */
    Interaction interaction(String name, String... parameters) {
        Draft draft = new Draft(interactionClass(name));
        Stream.of(parameters).map(each -> each.split("=", 2)).forEach(pair -> draft.put(pair[0], Hex.bytes(pair[1])));
        return draft.build();
    }

    /** A value in the form of RPR 2, which NETN 3 has too, or of RPR 3. */
    String pick(String rpr2, String rpr3) {
        return this == RPR_3 ? rpr3 : rpr2;
    }
}
