package org.fomsmith.codegen.internal.source;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Small pieces of Java. */
public final class Snippets {
    private static final Pattern PACKAGE = Pattern.compile("\\b([a-z_]\\w*\\.)+(?=[A-Z])");

    private Snippets() {}

    public static CodeBlock code(String format, Object... arguments) {
        return CodeBlock.of(format, arguments);
    }

    /** A class as the start of an expression. One that is spelt like a constant could be hidden by one, so it is qualified. */
    public static CodeBlock qualifier(ClassName type) {
        String name = type.topLevelClassName().simpleName();
        return name.equals(name.toUpperCase(Locale.ROOT)) ? code("$L", type.canonicalName()) : code("$T", type);
    }

    /** The variable {@code at}, moved on by some bytes. */
    public static CodeBlock at(long offset) {
        return offset == 0 ? code("at") : code("at + $L", offset);
    }

    /** Arguments on one line where they are short, else one on each. */
    public static CodeBlock arguments(List<CodeBlock> arguments) {
        int length =
                arguments.stream().mapToInt(each -> plain(each).length() + 2).sum();
        return length <= 50 ? CodeBlock.join(arguments, ", ") : code("\n$L", CodeBlock.join(arguments, ",\n"));
    }

    public static MethodSpec.Builder override(String name, Modifier access, TypeName result) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(access)
                .returns(result);
    }

    public static TypeName generic(ClassName raw, TypeName... arguments) {
        return ParameterizedTypeName.get(
                raw, Stream.of(arguments).map(TypeName::box).toArray(TypeName[]::new));
    }

    /** A type or some code as text, without packages. */
    public static String plain(Object code) {
        return PACKAGE.matcher(code.toString()).replaceAll("");
    }
}
