package org.fomsmith.codegen.internal.mapping;

import static java.util.Objects.requireNonNull;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.fomsmith.codegen.internal.JavaModel;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.TypeNames;
import org.fomsmith.codegen.internal.path.PathCode;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.path.ValuePath;

/** Writes the class that holds a mapped FOM and its conversions. */
final class MappingSource {
    private static final CodeBlock VALUE = code("value");

    private final JavaModel natives;
    private final JavaModel fom;
    private final ClassName name;
    private final List<MethodSpec> methods = new ArrayList<>();
    private final NameAllocator methodNames = new NameAllocator();

    MappingSource(JavaModel natives, JavaModel fom) {
        this.natives = natives;
        this.fom = fom;
        this.name = fom.names().fom().peerClass(fom.names().fom().simpleName() + "Mapping");
    }

    SourceFile source(List<MappedClass> classes) {
        CodeBlock mappings =
                classes.stream().map(each -> code(",\n$L", mapping(each))).collect(CodeBlock.joining(""));
        return new SourceFile(
                name,
                TypeSpec.classBuilder(name)
                        .addModifiers(PUBLIC, FINAL)
                        .addJavadoc(
                                "This package's FOM, for a federate that is written against {@code $L}.\n",
                                natives.names().fom().packageName())
                        .addField(FieldSpec.builder(Api.FOM, "FOM", PUBLIC, STATIC, FINAL)
                                .addJavadoc("The mapped FOM, for {@code Ambassador.builder}.\n")
                                .initializer(
                                        "$T.mappedFom(\n$>$>$L.FOM$L)$<$<",
                                        Api.DESCRIBE,
                                        Snippets.qualifier(fom.names().fom()),
                                        mappings)
                                .build())
                        .addMethod(MethodSpec.constructorBuilder()
                                .addModifiers(PRIVATE)
                                .build())
                        .addMethods(methods)
                        .build());
    }

    private CodeBlock mapping(MappedClass mapped) {
        Map<List<Member>, List<MappedClass.Pair>> byMembers = mapped.pairs().stream()
                .collect(Collectors.groupingBy(
                        pair -> List.of(
                                pair.nativePath().member(), pair.fomPath().member()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<CodeBlock> arguments = new ArrayList<>(List.of(
                code("$L.CLASS", qualifier(natives, mapped.nativeClass())),
                code("$L.CLASS", qualifier(fom, mapped.fomClass())),
                code("$L", mapped.motion())));
        byMembers.forEach((members, pairs) -> arguments.add(link(mapped, members.get(0), members.get(1), pairs)));
        return method(
                mapped.nativeClass().name() + "Mapping",
                Api.CLASS_MAPPING,
                method -> method.addCode(
                        "return new $T(\n$>$L);$<\n", Api.CLASS_MAPPING, CodeBlock.join(arguments, ",\n")),
                "$N()");
    }

    private CodeBlock link(MappedClass mapped, Member ours, Member theirs, List<MappedClass.Pair> pairs) {
        return code(
                "new $T(\n$>$L.$L,\n$L,\n$L.$L,\n$L,\n$T::$L,\n$T::$L)$<",
                Api.MEMBER_MAPPING,
                qualifier(natives, mapped.nativeClass()),
                natives.names().tree(mapped.nativeClass()).of(ours).constant(),
                PathCode.blank(ours.type(), natives.forms()),
                qualifier(fom, mapped.fomClass()),
                fom.names().tree(mapped.fomClass()).of(theirs).constant(),
                PathCode.blank(theirs.type(), fom.forms()),
                name,
                conversion(ours, theirs, pairs, true),
                name,
                conversion(theirs, ours, pairs, false));
    }

    private CodeBlock conversion(Member from, Member to, List<MappedClass.Pair> pairs, boolean toFom) {
        Forms source = (toFom ? natives : fom).forms();
        Forms target = (toFom ? fom : natives).forms();
        Map<ValuePath, CodeBlock> values = new HashMap<>();
        for (MappedClass.Pair pair : pairs) {
            ValuePath read = toFom ? pair.nativePath() : pair.fomPath();
            ValuePath written = toFom ? pair.fomPath() : pair.nativePath();
            CodeBlock value = PathCode.read(ValuePath.of(from, source), VALUE, read, source);
            values.put(
                    written,
                    pair.enumerators().isEmpty()
                            ? scaled(
                                    value,
                                    source.memberType(read.type().name()),
                                    target.memberType(written.type().name()),
                                    pair.scale(),
                                    toFom)
                            : code("$L($L)", enumerators(pair, toFom), value));
        }
        TypeName result = target.memberType(to.type());
        return method(
                toFom ? "send" + from.name() + "As" + to.name() : "receive" + to.name() + "From" + from.name(),
                result,
                method -> method.addParameter(source.memberType(from.type()), "value")
                        .addParameter(result, "present")
                        .addCode(
                                "return $L;\n",
                                PathCode.written(ValuePath.of(to, target), code("present"), values, target)),
                "$N");
    }

    /** A whole number is rounded, and one that does not fit throws. */
    private static CodeBlock scaled(CodeBlock value, TypeName from, TypeName to, double scale, boolean toFom) {
        if (scale == 1 && from.equals(to)) {
            return value;
        }
        CodeBlock scaled = scale == 1 ? value : code("$L $L $L", value, toFom ? "*" : "/", scale);
        if (to.equals(TypeName.DOUBLE)) {
            return scaled;
        }
        if (to.equals(TypeName.FLOAT)) {
            return code("(float) ($L)", scaled);
        }
        boolean fractional = scale != 1 || from.equals(TypeName.DOUBLE) || from.equals(TypeName.FLOAT);
        // BigDecimal refuses NaN and overflow, where Math.round would give a wrong number.
        CodeBlock whole = fractional
                ? code("$T.valueOf($T.rint($L)).longValueExact()", BigDecimal.class, Math.class, scaled)
                : scaled;
        return to.equals(TypeName.LONG) ? whole : code("$T.toIntExact($L)", Math.class, whole);
    }

    private CodeBlock enumerators(MappedClass.Pair pair, boolean toFom) {
        DataType.Enumeration from = (DataType.Enumeration) (toFom ? pair.nativePath() : pair.fomPath()).type();
        DataType.Enumeration to = (DataType.Enumeration) (toFom ? pair.fomPath() : pair.nativePath()).type();
        TypeNames source = (toFom ? natives : fom).names().types();
        TypeNames target = (toFom ? fom : natives).names().types();
        CodeBlock.Builder body = CodeBlock.builder();
        Set<DataType.Enumerator> done = new HashSet<>();
        for (Map.Entry<DataType.Enumerator, DataType.Enumerator> entry : pair.enumerators()) {
            DataType.Enumerator given = toFom ? entry.getKey() : entry.getValue();
            if (done.add(given)) {
                body.beginControlFlow(
                                "if (value.equals($L.$L))",
                                Snippets.qualifier(source.of(from)),
                                requireNonNull(source.constants(from).get(given)))
                        .addStatement(
                                "return $L.$L",
                                Snippets.qualifier(target.of(to)),
                                requireNonNull(target.constants(to).get(toFom ? entry.getValue() : entry.getKey())))
                        .endControlFlow();
            }
        }
        body.addStatement(
                "throw new $T($S + value)",
                IllegalArgumentException.class,
                "The mapping has no " + to.name() + " for ");
        return method(
                (toFom ? "fom" : "native") + to.name(),
                target.of(to),
                method -> method.addParameter(source.of(from), "value").addCode(body.build()),
                "$N");
    }

    /** Adds a private method under a name of its own, and gives a reference to it in some format. */
    private CodeBlock method(String wish, TypeName result, UnaryOperator<MethodSpec.Builder> content, String format) {
        String unique = methodNames.newName(
                Character.toLowerCase(wish.charAt(0)) + wish.substring(1).replaceAll("\\W", ""));
        MethodSpec method = content.apply(MethodSpec.methodBuilder(unique)
                        .addModifiers(PRIVATE, STATIC)
                        .returns(result))
                .build();
        methods.add(method);
        return CodeBlock.builder().add(format, method).build();
    }

    private static CodeBlock qualifier(JavaModel java, FomClass fomClass) {
        return Snippets.qualifier(java.names().tree(fomClass).of(fomClass));
    }
}
