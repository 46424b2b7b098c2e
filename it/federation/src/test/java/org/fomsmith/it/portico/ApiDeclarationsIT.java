package org.fomsmith.it.portico;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.it.support.Machine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The binding is compiled against our declarations, and runs against the real API. Each must be there as declared. */
class ApiDeclarationsIT {
    @ParameterizedTest
    @CsvSource({"ieee1516e-api, hla.rti1516e.RTIambassador", "hla13-api, hla.rti.RTIambassador"})
    void everyDeclarationIsInTheRealJar(String module, String main) throws Exception {
        Path declared = Machine.project("runtime/" + module + "/target/classes");
        List<String> names;
        try (Stream<Path> files = Files.walk(declared)) {
            names = files.map(file -> declared.relativize(file).toString().replace(File.separatorChar, '.'))
                    .filter(name -> name.endsWith(".class") && !name.contains("package-info"))
                    .map(name -> name.replaceFirst("\\.class$", ""))
                    .toList();
        }
        assertThat(names).contains(main);
        try (URLClassLoader ours = loader(declared);
                URLClassLoader real = loader(Machine.rtiJar())) {
            for (String name : names) {
                assertThat(facts(real.loadClass(name))).as(name).containsAll(facts(ours.loadClass(name)));
            }
        }
    }

    private static URLClassLoader loader(Path path) throws MalformedURLException {
        return new URLClassLoader(new URL[] {path.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
    }

    /** All that a compiled caller depends on. */
    private static List<String> facts(Class<?> type) {
        List<String> facts = new ArrayList<>(List.of(type.isInterface() ? "interface" : "class"));
        for (Class<?> parent = type.getSuperclass(); parent != null; parent = parent.getSuperclass()) {
            facts.add("extends " + parent.getName());
        }
        Stream.of(type.getInterfaces()).forEach(parent -> facts.add("implements " + parent.getName()));
        Stream.of(type.getConstructors()).forEach(constructor -> facts.add("new" + parameters(constructor)));
        for (Method method : type.getMethods()) {
            facts.add((Modifier.isStatic(method.getModifiers()) ? "static " : "")
                    + method.getReturnType().getName() + " " + method.getName() + parameters(method));
        }
        Stream.of(type.getFields()).map(Field::getName).forEach(facts::add);
        return facts;
    }

    private static String parameters(Executable executable) {
        return Stream.of(executable.getParameterTypes()).map(Class::getName).collect(joining(", ", "(", ")"));
    }
}
