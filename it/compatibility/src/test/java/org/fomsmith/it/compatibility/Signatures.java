package org.fomsmith.it.compatibility;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** All that a user's program can depend on in an artifact, one line for each fact. */
final class Signatures {
    private final NavigableSet<String> lines = new TreeSet<>();

    private Signatures() {}

    static NavigableSet<String> of(Artifact artifact) throws IOException, ClassNotFoundException, URISyntaxException {
        Signatures signatures = new Signatures();
        Class<?> type = null;
        for (Path source : artifact.apiSources()) {
            type = Class.forName(Artifact.nameOf(artifact.sourceRoot(), source));
            signatures.add(type);
        }
        signatures.addModule(
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()));
        return signatures.lines;
    }

    /** Of the classes in some source files, which a loader has. */
    static NavigableSet<String> of(Path sourceRoot, ClassLoader loader) throws IOException, ClassNotFoundException {
        Signatures signatures = new Signatures();
        for (Path source : Artifact.sourcesIn(sourceRoot)) {
            signatures.add(loader.loadClass(Artifact.nameOf(sourceRoot, source)));
        }
        return signatures.lines;
    }

    private void addModule(Path jar) {
        ModuleDescriptor module =
                ModuleFinder.of(jar).findAll().iterator().next().descriptor();
        lines.add("module " + module.name());
        module.requires().stream()
                .filter(each -> each.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
                .forEach(each -> lines.add("module requires transitive " + each.name()));
        module.exports().stream()
                .filter(each -> !each.isQualified())
                .forEach(each -> lines.add("module exports " + each.source()));
    }

    private void add(Class<?> type) {
        if (!isVisible(type.getModifiers(), type.getDeclaringClass())) {
            return;
        }
        String kind = type.isRecord() ? "record" : type.isEnum() ? "enum" : type.isInterface() ? "" : "class";
        add(type, (Modifier.toString(type.getModifiers()) + (type.isSealed() ? " sealed " : " ") + kind).strip());
        Stream.of(type.getTypeParameters())
                .forEach(variable ->
                        add(type, "type parameter " + variable + " extends " + names(variable.getBounds())));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(parent -> !parent.equals(Object.class))
                .forEach(parent -> add(type, "is a " + parent.getTypeName()));
        Stream.of(type.getDeclaredFields())
                .filter(Signatures::isVisible)
                .forEach(field -> add(type, field.toGenericString()));
        Stream.<Executable>concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(Signatures::isVisible)
                .forEach(method -> add(type, method.toGenericString().replace("synchronized ", "")));
        Stream.of(type.getDeclaredClasses()).forEach(this::add);
    }

    private void add(Class<?> type, String fact) {
        lines.add(type.getName() + ": "
                + fact.replace(type.getName() + ".", "").replaceAll("java\\.lang\\.(?=[A-Z])", ""));
    }

    private static boolean isVisible(Member member) {
        return !member.isSynthetic() && isVisible(member.getModifiers(), member.getDeclaringClass());
    }

    private static boolean isVisible(int modifiers, Class<?> owner) {
        return Modifier.isPublic(modifiers)
                || (Modifier.isProtected(modifiers) && !Modifier.isFinal(owner.getModifiers()));
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(joining(" & "));
    }
}
