package org.fomsmith.codegen.internal.source;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.util.regex.Pattern;

/** A top-level type in its package. */
public record SourceFile(ClassName name, TypeSpec type) {
    private static final Pattern ONE_LINE_JAVADOC = Pattern.compile("/\\*\\*\n +\\* (.*)\n +\\*/");

    /** The path below a source root. */
    public String path() {
        return name.packageName().replace('.', '/') + "/" + name.simpleName() + ".java";
    }

    /** The file's text. It is all ASCII, so that it compiles whatever encoding a project sets. */
    public String render(String header) {
        String text = JavaFile.builder(name.packageName(), type)
                .addFileComment("$L", header)
                .skipJavaLangImports(true)
                .indent("    ")
                .build()
                .toString();
        text = ONE_LINE_JAVADOC.matcher(text).replaceAll("/** $1 */");
        StringBuilder ascii = new StringBuilder(text.length());
        text.chars().forEach(unit -> {
            if (unit > 126) {
                ascii.append("\\u%04x".formatted(unit));
            } else {
                ascii.append((char) unit);
            }
        });
        return ascii.toString();
    }
}
