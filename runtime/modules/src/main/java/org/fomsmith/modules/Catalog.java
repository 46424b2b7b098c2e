package org.fomsmith.modules;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The types of module that can be made by name: those on the class path, and in jars that have been added. */
final class Catalog {
    /** Takes the place of a module that could not be made, so that what mentions it is not reported too. */
    static final class Missing extends SimModule {}

    /** By the full name of the class. A later jar's class takes the place of an earlier one. */
    private final Map<String, ServiceLoader.Provider<SimModule>> types = new TreeMap<>();

    private final List<URLClassLoader> jars = new ArrayList<>();
    private final ClassLoader parent =
            Objects.requireNonNullElse(Thread.currentThread().getContextClassLoader(), Catalog.class.getClassLoader());

    void addJar(Path jar, Consumer<String> mistake) {
        if (!Files.isRegularFile(jar)) {
            mistake.accept("There is no jar " + jar + ".");
            return;
        }
        try {
            URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, parent);
            jars.add(loader);
            scan(loader);
        } catch (IOException | ServiceConfigurationError | LinkageError e) {
            mistake.accept("Cannot load the modules in " + jar + ": " + e);
        }
    }

    SimModule create(String name, Consumer<String> mistake) {
        try {
            if (types.isEmpty()) {
                scan(parent);
            }
            List<ServiceLoader.Provider<SimModule>> fitting = types.values().stream()
                    .filter(each -> each.type().getName().equals(name)
                            || each.type().getSimpleName().equals(name))
                    .toList();
            if (fitting.size() == 1) {
                return fitting.get(0).get();
            }
            mistake.accept(
                    fitting.isEmpty()
                            ? "There is no type of module \"" + name + "\"."
                                    + Mistakes.suggestion(
                                            name,
                                            types.values().stream()
                                                    .map(each -> each.type().getSimpleName())
                                                    .toList())
                            : "\"" + name + "\" could be any of "
                                    + fitting.stream()
                                            .map(each -> each.type().getName())
                                            .toList() + ". Give the full name.");
        } catch (ServiceConfigurationError | LinkageError e) {
            mistake.accept("Cannot make a \"" + name + "\": " + e.getMessage()
                    + (e.getCause() == null ? "" : ": " + e.getCause()));
        }
        return new Missing();
    }

    private void scan(ClassLoader loader) {
        ServiceLoader.load(SimModule.class, loader).stream()
                .forEach(provider -> types.put(provider.type().getName(), provider));
    }

    void close() {
        for (URLClassLoader jar : jars) {
            try {
                jar.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
