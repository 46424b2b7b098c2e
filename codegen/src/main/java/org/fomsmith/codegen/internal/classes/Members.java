package org.fomsmith.codegen.internal.classes;

import static java.util.stream.Collectors.joining;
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
import org.fomsmith.codegen.internal.form.Defaults;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.ClassNames;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.Presence;

/** What attributes and parameters have in common: a typed constant, and the ways to read it. */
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

        Javadoc javadoc = new Javadoc()
                .semantics(owner.declaration().semantics())
                .sentence("The " + kind.word() + " class %s.", owner.qualifiedName());
        String required = owner.allMembers().stream()
                .filter(member -> member.presence().isRequired())
                .map(Member::name)
                .collect(joining(", "));
        return required.isEmpty() ? javadoc : javadoc.sentence("<b>Required:</b> %s.", required);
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
                            member.presence().isRequired() ? "required" + memberType.simpleName() : kind.memberWord(),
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
            defaultReader(member)
                    .ifPresent(
                            reader -> readers.add(reader.addModifiers(modifiers).build()));
        }
        return readers;
    }

    private Optional<MethodSpec.Builder> defaultReader(Member member) {
        String stem = names.of(member).stem();
        Optional<Member> standIn = Defaults.standIn(owner, member);
        Javadoc javadoc = Javadoc.saying(
                "The value of %s, or its standard default if it has none: %s.",
                member.name(), member.presence().statedDefault());
        standIn.ifPresent(other ->
                javadoc.tag("@throws java.util.NoSuchElementException if %s has no value either", other.name()));
        return standIn.map(other -> code(
                        "has$1L() ? get$1L() : get$2L()", stem, names.of(other).stem()))
                .or(() -> Defaults.valueOf(member, forms).map(value -> code("get$L($L)", stem, value)))
                .map(result -> MethodSpec.methodBuilder(names.defaultReader(member))
                        .addJavadoc(javadoc.build())
                        .returns(typeOf(member))
                        .addStatement("return $L", result));
    }

    MethodSpec.Builder setter(Member member) {
        return MethodSpec.methodBuilder("set" + names.of(member).stem())
                .addModifiers(PUBLIC)
                .addParameter(typeOf(member), "value");
    }

    Javadoc describe(Member member, String fallbackFormat) {
        Javadoc javadoc = Javadoc.of(member.declaration(), fallbackFormat).semantics(forms.remark(member.type()));
        Presence presence = member.presence();
        if (presence.isRequired()) {
            return javadoc.sentence("<b>Required:</b> a sender must set it.");
        }
        return presence.statedDefault().isEmpty()
                ? javadoc
                : javadoc.sentence("Optional. Its standard default: %s.", presence.statedDefault());
    }

    String constant(Member member) {
        return names.of(member).constant();
    }

    private TypeName typeOf(Member member) {
        return forms.memberType(member.type());
    }
}
