package org.fomsmith.codegen.internal.classes;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Optional;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.ClassNames;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;

/** Writes an interaction class and its builder. Their constructors are protected, for the subclasses that an extension generates. */
final class InteractionSource {
    private final FomClass interaction;
    private final Members members;
    private final ClassName name;
    private final ClassName builder;

    private InteractionSource(FomClass interaction, ClassNames names, Forms forms) {
        this.interaction = interaction;
        this.members = new Members(interaction, names, forms);
        this.name = names.of(interaction);
        this.builder = name.nestedClass("Builder");
    }

    static SourceFile source(FomClass interaction, ClassNames names, Forms forms) {
        return new InteractionSource(interaction, names, forms).source();
    }

    private SourceFile source() {
        return new SourceFile(
                name,
                TypeSpec.classBuilder(name)
                        .addModifiers(PUBLIC)
                        .addJavadoc(members.classJavadoc().build())
                        .superclass(members.parent().orElse(Api.INTERACTION_BASE))
                        .addFields(members.constants())
                        .addField(members.classConstant(
                                Snippets.generic(Api.INTERACTION_CLASS, name),
                                "interactionClass",
                                List.of(code("$T::new", name))))
                        .addMethod(constructor().addStatement("super(values)").build())
                        .addMethod(MethodSpec.methodBuilder("builder")
                                .addJavadoc("A builder with no parameter set.\n")
                                .addModifiers(PUBLIC, STATIC)
                                .returns(builder)
                                .addStatement("return new $T(new $T(CLASS))", builder, Api.PARAMETER_VALUES)
                                .build())
                        .addMethods(members.readers(PUBLIC, FINAL))
                        .addType(builderClass())
                        .build());
    }

    private TypeSpec builderClass() {
        TypeSpec.Builder type = TypeSpec.classBuilder(builder)
                .addModifiers(PUBLIC, STATIC)
                .addJavadoc("Makes an interaction. A parameter that is not set is not sent.\n");
        MethodSpec.Builder build = MethodSpec.methodBuilder("build")
                .addJavadoc("The interaction. The builder can go on to make others.\n")
                .addModifiers(PUBLIC)
                .returns(name)
                .addStatement("return new $T(values)", name);
        Optional<ClassName> parent = members.parent();
        if (parent.isPresent()) {
            type.superclass(parent.get().nestedClass("Builder"))
                    .addMethod(constructor().addStatement("super(values)").build());
            build.addAnnotation(Override.class);
        } else {
            type.addField(Api.PARAMETER_VALUES, "values", PROTECTED, FINAL)
                    .addMethod(
                            constructor().addStatement("this.values = values").build());
        }
        for (Member member : interaction.allMembers()) {
            MethodSpec.Builder setter = members.setter(member).returns(builder);
            if (interaction.members().contains(member)) {
                setter.addJavadoc(members.describe(member, "Sets %s.").build());
            } else {
                setter.addAnnotation(Override.class);
            }
            type.addMethod(setter.addStatement("values.put($L, value)", members.constant(member))
                    .addStatement("return this")
                    .build());
        }
        return type.addMethod(build.build()).build();
    }

    private static MethodSpec.Builder constructor() {
        return MethodSpec.constructorBuilder().addModifiers(PROTECTED).addParameter(Api.PARAMETER_VALUES, "values");
    }
}
