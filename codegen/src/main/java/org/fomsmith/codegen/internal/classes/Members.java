package org.fomsmith.codegen.internal.classes;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.ClassNames;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;

/** What attributes and parameters have in common: a typed constant, and three ways to read it. */
final class Members {
    private final FomClass owner;
    private final ClassNames names;
    private final Forms forms;
    private final ClassKind kind;

    Members(FomClass owner, ClassNames names, Forms forms) {
        this.owner = owner;
        this.names = names;
        this.forms = forms;
        this.kind = owner.kind();
    }

    Optional<ClassName> parent() {
        return Optional.ofNullable(owner.parent()).filter(FomClass::hasCode).map(names::of);
    }

    Javadoc classJavadoc() {

        return new Javadoc()
                .semantics(owner.declaration().semantics())
                .sentence("The " + kind.word() + " class %s.", owner.qualifiedName());
    }

    List<FieldSpec> constants() {
        ClassName memberType = kind == ClassKind.OBJECT ? Api.ATTRIBUTE : Api.PARAMETER;
        List<FieldSpec> constants = new ArrayList<>();
        int index = owner.allMembers().size() - owner.members().size();
        for (Member member : owner.members()) {
            constants.add(FieldSpec.builder(
                            Snippets.generic(memberType, names.of(owner), typeOf(member)),
                            constant(member),
                            PUBLIC,
                            STATIC,
                            FINAL)
                    .addJavadoc(Javadoc.saying(
                                    "The " + kind.memberWord() + " %s, which {@link #get"
                                            + names.of(member).stem() + "()} reads.",
                                    member.name())
                            .build())
                    .initializer(code(
                            "$T.$L(\n$>$>$S, $S, $L, $S, $L)$<$<",
                            Api.DESCRIBE,
                            kind.memberWord(),
                            owner.name(),
                            member.name(),
                            index++,
                            member.type(),
                            forms.memberCodec(member.type())))
                    .build());
        }
        return constants;
    }

    /** The constant CLASS, from a method of Describe that takes the given arguments between the Java class and the members. */
    FieldSpec classConstant(TypeName type, String method, List<CodeBlock> factories) {
        List<CodeBlock> arguments = new ArrayList<>();
        arguments.add(code("$S", owner.qualifiedName()));
        arguments.add(parent().map(parent -> code("$L.CLASS", Snippets.qualifier(parent)))
                .orElse(code("null")));
        arguments.add(code("$T.class", names.of(owner)));
        arguments.addAll(factories);
        owner.members().forEach(member -> arguments.add(code("$L", constant(member))));

        return FieldSpec.builder(type, "CLASS", PUBLIC, STATIC, FINAL)
                .addJavadoc("The class itself, to publish or subscribe to.\n")
                .initializer(code("$T.$L(\n$>$>$L)$<$<", Api.DESCRIBE, method, CodeBlock.join(arguments, ",\n")))
                .build();
    }

    List<MethodSpec> readers(Modifier... modifiers) {
        List<MethodSpec> readers = new ArrayList<>();
        for (Member member : owner.members()) {
            String stem = names.of(member).stem();
            readers.add(MethodSpec.methodBuilder("has" + stem)
                    .addJavadoc(Javadoc.saying("Whether %s has a value.", member.name())
                            .build())
                    .addModifiers(modifiers)
                    .returns(boolean.class)
                    .addStatement("return contains($L)", constant(member))
                    .build());
            readers.add(MethodSpec.methodBuilder("get" + stem)
                    .addJavadoc(describe(member, "The value of %s.")
                            .tag("@throws java.util.NoSuchElementException if it has no value")
                            .build())
                    .addModifiers(modifiers)
                    .returns(typeOf(member))
                    .addStatement("return value($L)", constant(member))
                    .build());
            readers.add(MethodSpec.methodBuilder("get" + stem)
                    .addJavadoc(Javadoc.saying("The value of %s, or the fallback if it has none.", member.name())
                            .build())
                    .addModifiers(modifiers)
                    .returns(typeOf(member))
                    .addParameter(typeOf(member), "fallback")
                    .addStatement("return value($L, fallback)", constant(member))
                    .build());
        }
        return readers;
    }

    MethodSpec.Builder setter(Member member) {
        return MethodSpec.methodBuilder("set" + names.of(member).stem())
                .addModifiers(PUBLIC)
                .addParameter(typeOf(member), "value");
    }

    Javadoc describe(Member member, String fallbackFormat) {
        return Javadoc.of(member.declaration(), fallbackFormat).semantics(forms.remark(member.type()));
    }

    String constant(Member member) {
        return names.of(member).constant();
    }

    private TypeName typeOf(Member member) {
        return forms.memberType(member.type());
    }
}
