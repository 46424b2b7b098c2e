package org.fomsmith.codegen.internal.classes;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.Collection;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.ObjectModel;

/** Writes the class that holds the constant FOM. */
public final class FomSource {
    private FomSource() {}

    /** The resources are the packed modules, named relative to the class. */
    public static SourceFile source(ObjectModel model, ClassName name, Collection<String> resources) {
        CodeBlock modules = resources.stream().map(each -> code("$S", each)).collect(CodeBlock.joining(",\n"));
        CodeBlock.Builder fom = CodeBlock.builder().add("$T.of(\n$>$>$T.class,\n$L)", Api.FOM, name, modules);
        if (!model.timestampTags().isEmpty()) {
            fom.add(
                    "\n.withTimestampTags($L)",
                    model.timestampTags().stream()
                            .sorted()
                            .map(tag -> code("$T.$L", Api.FOM.nestedClass("Tag"), tag.name()))
                            .collect(CodeBlock.joining(", ")));
        }
        return new SourceFile(
                name,
                TypeSpec.classBuilder(name)
                        .addModifiers(PUBLIC, FINAL)
                        .addJavadoc("The FOM that this package was generated from.\n")
                        .addField(FieldSpec.builder(Api.FOM, "FOM", PUBLIC, STATIC, FINAL)
                                .addJavadoc("The FOM, for {@code Ambassador.builder}.\n")
                                .initializer(fom.add("$<$<").build())
                                .build())
                        .addMethod(MethodSpec.constructorBuilder()
                                .addModifiers(PRIVATE)
                                .build())
                        .build());
    }
}
