package org.fomsmith.codegen.internal.classes;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.DEFAULT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.motion.MotionSource;
import org.fomsmith.codegen.internal.names.ClassNames;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.motion.MotionLayout;
import org.fomsmith.parser.internal.motion.Motions;
import org.jspecify.annotations.Nullable;

/** Writes an object class: its read-only interface with the nested Updater, and the small class that implements them. */
final class ObjectClassSource {
    private final FomClass objectClass;
    private final Members members;
    private final ClassName name;
    private final ClassName updater;
    private final ClassName proxy;

    /** The class that binds the motion, if this class has its own. */
    private final @Nullable ClassName motion;

    private ObjectClassSource(FomClass objectClass, ClassNames names, Forms forms, boolean moves) {
        this.motion = moves ? names.motion(objectClass) : null;
        this.objectClass = objectClass;
        this.members = new Members(objectClass, names, forms);
        this.name = names.of(objectClass);
        this.updater = name.nestedClass("Updater");
        this.proxy = names.proxy(objectClass);
    }

    static List<SourceFile> sources(FomClass objectClass, ClassNames names, Forms forms, Motions motions) {
        Optional<MotionLayout> motion =
                motions.of(objectClass).filter(layout -> layout.owner().equals(objectClass));
        ObjectClassSource source = new ObjectClassSource(objectClass, names, forms, motion.isPresent());
        return Stream.concat(
                        Stream.of(source.readOnlyInterface(), source.implementation()),
                        motion.stream().map(layout -> MotionSource.source(layout, names, forms)))
                .toList();
    }

    private SourceFile readOnlyInterface() {
        return new SourceFile(
                name,
                TypeSpec.interfaceBuilder(name)
                        .addModifiers(PUBLIC)
                        .addJavadoc(members.classJavadoc()
                                .sentence("Only the runtime implements this interface.")
                                .build())
                        .addSuperinterfaces(supertypes(members.parent(), Api.HLA_OBJECT, Api.MOVING))
                        .addFields(members.constants())
                        .addField(classConstant())
                        .addMethods(members.readers(PUBLIC, DEFAULT))
                        .addMethod(Snippets.override("snapshot", PUBLIC, name)
                                .addModifiers(ABSTRACT)
                                .build())
                        .addType(updaterInterface())
                        .build());
    }

    /** The moving type extends the plain one. */
    private List<ClassName> supertypes(Optional<ClassName> parent, ClassName plain, ClassName moving) {
        return motion == null
                ? List.of(parent.orElse(plain))
                : Stream.concat(parent.stream(), Stream.of(moving)).toList();
    }

    private FieldSpec classConstant() {
        List<CodeBlock> arguments =
                new ArrayList<>(List.of(code("$T::new", proxy), code("$T::new", proxy.nestedClass("Local"))));
        if (motion != null) {
            arguments.add(code("$T.parts()", motion));
        }
        return members.classConstant(
                Snippets.generic(Api.OBJECT_CLASS, name, updater),
                motion == null ? "objectClass" : "movingClass",
                arguments);
    }

    private TypeSpec updaterInterface() {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(updater)
                .addModifiers(PUBLIC, STATIC)
                .addJavadoc(
                        "Sets the attributes of an object. What has changed is sent with the next tick. Each setter\nthrows as {@link $T#put} does.\n",
                        Api.OBJECT_UPDATER)
                .addSuperinterface(name)
                .addSuperinterfaces(supertypes(
                        members.parent().map(parent -> parent.nestedClass("Updater")),
                        Api.OBJECT_UPDATER,
                        Api.MOVING_UPDATER));
        for (Member member : objectClass.members()) {
            type.addMethod(members.setter(member)
                    .addJavadoc(members.describe(member, "Sets %s.").build())
                    .addModifiers(DEFAULT)
                    .addStatement("put($L, value)", members.constant(member))
                    .build());
        }
        return type.build();
    }

    private SourceFile implementation() {
        TypeSpec local = proxyClass("Local", Api.UPDATER_PROXY, Api.OBJECT_UPDATER, updater)
                .addModifiers(STATIC)
                .build();
        return new SourceFile(
                proxy,
                proxyClass(proxy.simpleName(), Api.OBJECT_PROXY, Api.HLA_OBJECT, name)
                        .addJavadoc("Gives the runtime's state of an object the type {@link $T}.\n", name)
                        .addType(local)
                        .build());
    }

    private TypeSpec.Builder proxyClass(String simpleName, ClassName base, ClassName state, ClassName implemented) {
        return TypeSpec.classBuilder(simpleName)
                .addModifiers(FINAL)
                .superclass(base)
                .addSuperinterface(implemented)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(state, "state")
                        .addStatement("super(state)")
                        .build())
                .addMethod(Snippets.override("snapshot", PUBLIC, name)
                        .addStatement("return new $T(frozenState())", proxy)
                        .build());
    }
}
