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
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.names.JavaNames;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.Dimension;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.model.Tag;

/** Writes the class that holds the constant FOM, and one for each dimension. */
public final class FomSource {
    private static final int CLASSES_IN_A_METHOD = 2000;

    private FomSource() {}

    /** The resources are the packed modules, named relative to the class. */
    public static SourceFile source(
            ObjectModel model, JavaNames names, List<ClassName> libraries, Collection<String> resources) {
        ClassName name = names.fom();
        CodeBlock modules = resources.stream().map(each -> code(",\n$S", each)).collect(CodeBlock.joining(""));
        CodeBlock tags = kindsWith(Tag.Timestamp.TEXT, model);
        if (model.tags().values().stream().anyMatch(tag -> tag.timestamp() == Tag.Timestamp.BINARY)) {
            tags = code("$L,\n$L", tags, kindsWith(Tag.Timestamp.BINARY, model));
        }
        CodeBlock fom = code(
                "$T.fom(\n$>$>$T.class,\nmodule -> $T.class.getResource(module),\n$L$L)$<$<",
                Api.DESCRIBE,
                name,
                name,
                tags,
                modules);
        fom = code("$T.listing(\n$>$>$L,\n$T::classes)$<$<", Api.DESCRIBE, fom, name);
        if (!libraries.isEmpty()) {
            fom = code(
                    "$T.extending(\n$>$>$L,\n$L)$<$<",
                    Api.DESCRIBE,
                    fom,
                    libraries.stream()
                            .map(each -> code("$L.FOM", Snippets.qualifier(each)))
                            .collect(CodeBlock.joining(",\n")));
        }
        return new SourceFile(
                name,
                TypeSpec.classBuilder(name)
                        .addModifiers(PUBLIC, FINAL)
                        .addJavadoc("The FOM that this package was generated from.\n")
                        .addField(FieldSpec.builder(Api.FOM, "FOM", PUBLIC, STATIC, FINAL)
                                .addJavadoc("The FOM, for {@code Ambassador.builder}.\n")
                                .initializer(fom)
                                .build())
                        .addFields(names.dimensions().entrySet().stream()
                                .map(each -> constant(each.getKey(), each.getValue()))
                                .toList())
                        .addMethod(MethodSpec.constructorBuilder()
                                .addModifiers(PRIVATE)
                                .build())
                        .addMethods(listing(model, names))
                        .build());
    }

    /** A method's code is limited, so a long list is continued in further ones. */
    private static List<MethodSpec> listing(ObjectModel model, JavaNames names) {
        List<CodeBlock> constants = model.allClasses().stream()
                .filter(each -> each.hasCode() && !names.tree(each).isGiven(each))
                .map(each ->
                        code("$L.CLASS", Snippets.qualifier(names.tree(each).of(each))))
                .toList();
        TypeName element = Snippets.generic(Api.HLA_CLASS, WildcardTypeName.subtypeOf(Object.class));
        List<MethodSpec> methods = new ArrayList<>();
        for (int from = 0; from == 0 || from < constants.size(); from += CLASSES_IN_A_METHOD) {
            int to = Math.min(constants.size(), from + CLASSES_IN_A_METHOD);
            CodeBlock list =
                    code("$T.<$T>of($L)", List.class, element, Snippets.arguments(constants.subList(from, to)));
            methods.add(MethodSpec.methodBuilder(from == 0 ? "classes" : "classesFrom" + from)
                    .addModifiers(PRIVATE, STATIC)
                    .returns(Snippets.generic(ClassName.get(List.class), element))
                    .addStatement(
                            "return $L",
                            to == constants.size()
                                    ? list
                                    : code(
                                            "$T.concat($L.stream(), classesFrom$L().stream()).toList()",
                                            Stream.class,
                                            list,
                                            to))
                    .build());
        }
        return methods;
    }

    private static CodeBlock kindsWith(Tag.Timestamp timestamp, ObjectModel model) {
        return code(
                "$T.of($L)",
                Set.class,
                model.tags().entrySet().stream()
                        .filter(tag -> tag.getValue().timestamp() == timestamp)
                        .map(tag -> code("$T.$L", Api.MESSAGE_KIND, tag.getKey().name()))
                        .collect(CodeBlock.joining(", ")));
    }

    private static FieldSpec constant(Dimension dimension, String name) {
        OptionalLong bound = dimension.upperBound();
        return FieldSpec.builder(Api.DIMENSION, name, PUBLIC, STATIC, FINAL)
                .addJavadoc(Javadoc.saying("The dimension %s, for regions.", dimension.name())
                        .semantics(dimension.declaration().semantics())
                        .build())
                .initializer(
                        "$T.of($S, $L)",
                        Api.DIMENSION,
                        dimension.name(),
                        bound.isPresent() ? code("$LL", bound.getAsLong()) : code("$T.MAX_VALUE", Long.class))
                .build();
    }
}
