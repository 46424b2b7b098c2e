package org.fomsmith.codegen.internal.motion;

import static java.util.Objects.requireNonNull;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.fomsmith.codegen.internal.codecs.VariantCases;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.ClassNames;
import org.fomsmith.codegen.internal.path.PathCode;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.motion.MotionLayout;
import org.fomsmith.parser.internal.motion.MotionLayout.Slot;
import org.fomsmith.parser.internal.path.ValuePath;

/** Writes the class that copies a motion's numbers out of an object class's attributes, and into them. */
public final class MotionSource {
    private static final CodeBlock VALUE = code("value");

    private final MotionLayout layout;
    private final ClassNames names;
    private final Forms forms;
    private final ClassName name;
    private final TypeSpec.Builder type;

    private MotionSource(MotionLayout layout, ClassNames names, Forms forms) {
        this.layout = layout;
        this.names = names;
        this.forms = forms;
        this.name = names.motion(layout.owner());
        this.type = TypeSpec.classBuilder(name)
                .addModifiers(FINAL)
                .addJavadoc(Javadoc.saying("%s.", layout.toString()).build());
    }

    public static SourceFile source(MotionLayout layout, ClassNames names, Forms forms) {
        return new MotionSource(layout, names, forms).source();
    }

    private SourceFile source() {
        List<CodeBlock> parts = new ArrayList<>();
        List<MethodSpec> methods = new ArrayList<>();
        for (Member member : layout.quantities().keySet()) {
            List<Slot> slots = layout.slots().stream()
                    .filter(slot -> slot.path().member().equals(member))
                    .toList();
            boolean isSpatial = member.equals(layout.spatial());
            ClassNames.MemberName memberName = names.of(member);
            TypeName javaType = forms.memberType(member.type());
            ValuePath root = ValuePath.of(member, forms);
            methods.add(method("read" + memberName.stem(), TypeName.VOID, javaType)
                    .addCode(isSpatial ? readSpatial(member) : read(root, VALUE, slots))
                    .build());
            methods.add(method("write" + memberName.stem(), javaType, javaType)
                    .addCode(isSpatial ? writeSpatial(member) : code("return $L;\n", written(root, VALUE, slots)))
                    .build());
            CodeBlock fields = isSpatial
                    ? code("$T.allOf($T.class)", EnumSet.class, Api.MOTION_FIELD)
                    : code(
                            "$T.of($L)",
                            EnumSet.class,
                            slots.stream().map(MotionSource::field).collect(CodeBlock.joining(",$W")));
            parts.add(code(
                    "new $T(\n$>$L.$L,\n$L,\n$T::read$L,\n$T::write$L,\n$L)$<",
                    Api.MOTION_PART,
                    Snippets.qualifier(names.of(layout.owner())),
                    memberName.constant(),
                    fields,
                    name,
                    memberName.stem(),
                    name,
                    memberName.stem(),
                    PathCode.blank(member.type(), forms)));
        }
        type.addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build())
                .addMethod(MethodSpec.methodBuilder("parts")
                        .addModifiers(STATIC)
                        .returns(Snippets.generic(ClassName.get(List.class), Api.MOTION_PART))
                        .addCode("return $T.of(\n$>$L);$<\n", List.class, CodeBlock.join(parts, ",\n"))
                        .build());
        return new SourceFile(name, type.addMethods(methods).build());
    }

    private static MethodSpec.Builder method(String methodName, TypeName result, TypeName value) {
        return MethodSpec.methodBuilder(methodName)
                .addModifiers(PRIVATE, STATIC)
                .returns(result)
                .addParameter(value, "value")
                .addParameter(Api.MOTION_FIELDS, "fields");
    }

    private CodeBlock read(ValuePath root, CodeBlock value, List<Slot> slots) {
        CodeBlock.Builder body = CodeBlock.builder();
        for (Slot slot : slots) {
            CodeBlock number = PathCode.read(root, value, slot.path(), forms);
            String suffix = slot.path().type() instanceof DataType.Enumeration enumeration
                    ? (enumeration.isBoolean() ? " ? 1 : 0" : ".value()")
                    : (slot.factor() == 1 ? "" : " * " + slot.factor());
            body.addStatement("fields.put($L, $L$L)", field(slot), number, suffix);
        }
        return body.build();
    }

    private CodeBlock written(ValuePath root, CodeBlock value, List<Slot> slots) {
        Map<ValuePath, CodeBlock> numbers = new HashMap<>();
        for (Slot slot : slots) {
            CodeBlock number = code(
                    slot.factor() == 1 ? "fields.get($L)" : "(fields.get($L) / " + slot.factor() + ")", field(slot));
            TypeName javaType = forms.of(slot.path().type().name()).javaType();
            if (slot.path().type() instanceof DataType.Enumeration enumeration) {
                number = enumeration.isBoolean()
                        ? code("$L != 0", number)
                        : code("$L.of((int) $L)", Snippets.qualifier((ClassName) javaType), number);
            } else if (!javaType.equals(TypeName.DOUBLE)) {
                number = code("($T) $L", javaType, number);
            }
            numbers.put(slot.path(), number);
        }
        return PathCode.written(root, value, numbers, forms);
    }

    /** What an alternative does not carry is zero, and not what the last update said. */
    private CodeBlock readSpatial(Member member) {
        CodeBlock.Builder body = CodeBlock.builder();
        eachAlternative(
                member,
                (algorithm, each) -> body.beginControlFlow("if (value instanceof $T alternative)", each.type())
                        .addStatement("fields.putZeros()")
                        .addStatement("fields.put($T.ALGORITHM, $L)", Api.MOTION_FIELD, algorithm)
                        .add(read(
                                ValuePath.of(member, each.alternative(), forms),
                                code("alternative.value()"),
                                slotsOf(algorithm)))
                        .addStatement("return")
                        .endControlFlow());
        return body.add("// An algorithm without data leaves the object where it is.\n")
                .addStatement("fields.put($T.ALGORITHM, 1)", Api.MOTION_FIELD)
                .build();
    }

    private CodeBlock writeSpatial(Member member) {
        CodeBlock.Builder body =
                CodeBlock.builder().add("return switch ((int) fields.get($T.ALGORITHM)) {\n$>", Api.MOTION_FIELD);
        eachAlternative(member, (algorithm, each) -> {
            ValuePath data = ValuePath.of(member, each.alternative(), forms);
            String blank = "BLANK_" + algorithm;
            CodeBlock value = written(data, code("$L", blank), slotsOf(algorithm));
            if (value.toString().contains(blank)) {
                type.addField(FieldSpec.builder(forms.of(data.type().name()).javaType(), blank, PRIVATE, STATIC, FINAL)
                        .initializer(PathCode.blank(data.type().name(), forms))
                        .build());
            }
            body.add("$L -> new $T($L);\n", algorithm == 1 ? "default" : "case " + algorithm, each.type(), value);
        });
        return body.add("$<};\n").build();
    }

    /** Static comes last, as it also stands for any algorithm that is not known. */
    private void eachAlternative(Member member, BiConsumer<Long, VariantCases.Case> action) {
        new VariantCases((DataType.Variant) forms.types().get(member.type()), forms)
                .withData().stream()
                        .filter(each -> each.selector().isSingle())
                        .sorted(Comparator.comparing(
                                each -> each.selector().values().get(0) == 1))
                        .forEach(each -> action.accept(each.selector().values().get(0), each));
    }

    private List<Slot> slotsOf(long algorithm) {
        return requireNonNull(layout.alternatives().get(algorithm));
    }

    private static CodeBlock field(Slot slot) {
        return code("$T.$L", Api.MOTION_FIELD, slot.quantity().field(slot.component()));
    }
}
