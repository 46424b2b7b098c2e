package org.fomsmith.codegen.internal.diff;

import static java.util.stream.Collectors.joining;
import static javax.lang.model.element.Modifier.PUBLIC;
import static org.fomsmith.codegen.internal.source.Snippets.plain;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.SourceFile;

/** All that a user's code can refer to in generated sources, one line for each thing. */
public final class ApiSurface {
    private static final Pattern RECORD_HEADER = Pattern.compile("(?m)^public (?:static )?record \\w+\\(([^)]*)\\)");

    private final SortedSet<String> lines = new TreeSet<>();

    private ApiSurface() {}

    public static SortedSet<String> of(List<SourceFile> files) {
        ApiSurface surface = new ApiSurface();
        // A type that is not public can still lend its constants to one that is, under whose name they are used.
        files.stream()
                .filter(file -> file.type().modifiers().contains(PUBLIC))
                .forEach(file -> surface.add(file.type(), file.name().simpleName()));
        files.stream()
                .filter(file -> file.name().simpleName().contains("$"))
                .forEach(file ->
                        surface.addFields(file.type(), file.name().simpleName().replaceFirst("\\$.*", "")));
        return surface.lines;
    }

    private void add(TypeSpec type, String name) {
        lines.add(name);
        type.enumConstants().keySet().forEach(constant -> lines.add(name + "." + constant));
        addFields(type, name);
        for (MethodSpec method : type.methodSpecs()) {
            if (method.modifiers().contains(PUBLIC)
                    && !method.isConstructor()
                    && !(isCodec(type) && method.modifiers().contains(Modifier.STATIC))) {
                lines.add(plain(method.returnType()) + " " + name + "." + method.name() + parameters(method));
            }
        }
        // JavaPoet gives a record's components only as text. They are also its accessors, so their names count.
        Matcher header = RECORD_HEADER.matcher(type.kind() == TypeSpec.Kind.RECORD ? type.toString() : "");
        if (header.find()) {
            lines.add("new " + name + "(" + plain(header.group(1)).strip().replaceAll("\\s+", " ") + ")");
        }
        type.typeSpecs().stream()
                .filter(nested -> nested.modifiers().contains(PUBLIC))
                .forEach(nested -> add(nested, name + "." + nested.name()));
    }

    /** A codec's static methods are public only for the codecs of extensions. */
    private static boolean isCodec(TypeSpec type) {
        return type.superclass() instanceof ParameterizedTypeName parent
                && parent.rawType().equals(Api.CODEC);
    }

    private void addFields(TypeSpec type, String name) {
        type.fieldSpecs().stream()
                .filter(field -> field.modifiers().contains(PUBLIC))
                .forEach(field -> lines.add(plain(field.type()) + " " + name + "." + field.name()));
    }

    private static String parameters(MethodSpec method) {
        return method.parameters().stream().map(each -> plain(each.type())).collect(joining(", ", "(", ")"));
    }
}
