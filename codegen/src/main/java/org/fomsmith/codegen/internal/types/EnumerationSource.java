package org.fomsmith.codegen.internal.types;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;
import static org.fomsmith.codegen.internal.source.Snippets.override;
import static org.fomsmith.codegen.internal.source.Snippets.qualifier;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fomsmith.codegen.internal.form.NumberForm;
import org.fomsmith.codegen.internal.names.TypeNames;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.Enumerator;

/** Writes an enumeration as a value class, which unlike a Java enum can keep a value that the FOM does not list. */
final class EnumerationSource {
    /** One class's initializer holds this many constants with room to spare in the JVM's 64 KiB, and so does an enum's. */
    private static final int CONSTANTS_PER_CLASS = 3_300;

    private final DataType.Enumeration enumeration;
    private final ClassName name;
    private final ClassName kind;
    private final NumberForm number;
    private final Map<Enumerator, String> constants;
    /** The first enumerator of each value. A later one with the same value is another name for it. */
    private final Map<Long, Enumerator> listed = new LinkedHashMap<>();

    private final boolean hasKind;
    private final TypeSpec.Builder type;

    private EnumerationSource(DataType.Enumeration enumeration, TypeNames names) {
        this.enumeration = enumeration;
        this.name = names.of(enumeration);
        this.kind = name.nestedClass("Kind");
        this.number = new NumberForm(enumeration.primitive());
        this.constants = names.constants(enumeration);
        enumeration.enumerators().forEach(each -> each.values().forEach(value -> listed.putIfAbsent(value, each)));
        this.hasKind = enumeration.valueCount() <= CONSTANTS_PER_CLASS;
        this.type = TypeSpec.classBuilder(name).addModifiers(PUBLIC, FINAL);
    }

    static List<SourceFile> sources(DataType.Enumeration enumeration, TypeNames names) {
        return new EnumerationSource(enumeration, names).sources();
    }

    private List<SourceFile> sources() {
        type.addJavadoc(Javadoc.of(enumeration.declaration(), "The enumeration %s.")
                        .sentence("A value that the FOM does not list is kept as it is."
                                + (hasKind ? " To switch, use {@link #kind()}." : ""))
                        .build())
                .addField(TypeSources.codecConstant(
                        name,
                        code(
                                "$L.map($S,$W$L::of, $L::value)",
                                number.codec(),
                                enumeration.name(),
                                qualifier(name),
                                qualifier(name))))
                .addField(FieldSpec.builder(Snippets.generic(Api.ENUMERATORS, name), "LISTED", PRIVATE, STATIC, FINAL)
                        .initializer("new $T<>()", Api.ENUMERATORS)
                        .build());
        addState();
        List<SourceFile> files = new ArrayList<>();
        if (hasKind) {
            addConstants();
            addKind();
        } else {
            files.addAll(addConstantsInParts());
        }
        addObjectMethods();
        files.add(new SourceFile(name, type.build()));
        return files;
    }

    private void addState() {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(PRIVATE);
        MethodSpec.Builder list =
                MethodSpec.methodBuilder("list").addModifiers(PRIVATE, STATIC).returns(name);
        Map<String, TypeName> fields = new LinkedHashMap<>();
        fields.put("value", number.javaType());
        fields.put("name", ClassName.get(String.class));
        if (hasKind) {
            fields.put("kind", kind);
        }
        fields.forEach((field, fieldType) -> {
            type.addField(fieldType, field, PRIVATE, FINAL);
            constructor.addParameter(fieldType, field).addStatement("this.$1L = $1L", field);
            list.addParameter(fieldType, field);
        });
        MethodSpec.Builder of = MethodSpec.methodBuilder("of")
                .addJavadoc("The value with a number, whether the FOM lists it or not.\n")
                .addModifiers(PUBLIC, STATIC)
                .returns(name)
                .addParameter(number.javaType(), "value")
                .addStatement("$T listed = LISTED.find(value)", name)
                .beginControlFlow("if (listed != null)")
                .addStatement("return listed")
                .endControlFlow();
        number.check(code("value"), code("$S", enumeration.name())).ifPresent(of::addStatement);
        of.addStatement("return new $T(value, $S$L)", name, "", hasKind ? code(", $T.UNLISTED", kind) : "");
        type.addMethod(constructor.build())
                .addMethod(list.addStatement(
                                "return LISTED.add(value, new $T($L))", name, String.join(", ", fields.keySet()))
                        .build())
                .addMethod(of.build())
                .addMethod(getter(
                                "values",
                                Snippets.generic(ClassName.get(List.class), name),
                                "LISTED.all()",
                                "The values that the FOM lists, in its order.")
                        .addModifiers(STATIC)
                        .build())
                .addMethod(getter("value", number.javaType(), "value", "The number that is sent.")
                        .build())
                .addMethod(getter("isListed", TypeName.BOOLEAN, "!name.isEmpty()", "Whether the FOM lists this value.")
                        .build());
    }

    private void addConstants() {
        constants.forEach((enumerator, constant) -> {
            for (long value : enumerator.values()) {
                boolean isOwn = enumerator.equals(listed.get(value));
                CodeBlock listing = code(
                        "list($L, $S, $T.$L)",
                        number.literal(value),
                        enumerator.declaration().name(),
                        kind,
                        constant);
                if (value == enumerator.values().get(0)) {
                    type.addField(constant(enumerator, isOwn ? listing : code("of($L)", number.literal(value))));
                } else if (isOwn) {
                    // A field, not a static block, so that it is listed before any later name for the same value.
                    type.addField(FieldSpec.builder(
                                    name, constant + "$" + Long.toUnsignedString(value), PRIVATE, STATIC, FINAL)
                            .initializer(listing)
                            .build());
                }
            }
        });
    }

    private void addKind() {
        TypeSpec.Builder kinds =
                TypeSpec.enumBuilder(kind).addModifiers(PUBLIC).addJavadoc("The enumerators, for a {@code switch}.\n");
        new LinkedHashSet<>(listed.values())
                .forEach(enumerator -> kinds.addEnumConstant(requireNonNull(constants.get(enumerator))));
        type.addType(kinds.addEnumConstant("UNLISTED").build())
                .addMethod(getter(
                                "kind",
                                kind,
                                "kind",
                                "The enumerator as a Java enum, which is {@code UNLISTED} for any other value.")
                        .build());
    }

    /** The constants come from interfaces, each with an initializer of its own. They depend on the class, and it not on them. */
    private List<SourceFile> addConstantsInParts() {
        List<SourceFile> parts = new ArrayList<>();
        for (List<Enumerator> chunk : chunks(enumeration.enumerators())) {
            ClassName part = name.peerClass(name.simpleName() + "$Part" + (parts.size() + 1));
            TypeSpec.Builder holder =
                    TypeSpec.interfaceBuilder(part).addJavadoc("Some of the constants of {@link $T}.\n", name);
            chunk.forEach(each -> holder.addField(constant(
                    each,
                    code(
                            "$L.of($L)",
                            qualifier(name),
                            number.literal(each.values().get(0))))));
            type.addSuperinterface(part);
            parts.add(new SourceFile(part, holder.build()));
        }
        CodeBlock.Builder listAll = CodeBlock.builder();
        int index = 0;
        for (List<Map.Entry<Long, Enumerator>> chunk : chunks(List.copyOf(listed.entrySet()))) {
            MethodSpec.Builder method =
                    MethodSpec.methodBuilder("listPart" + ++index).addModifiers(PRIVATE, STATIC);
            chunk.forEach(each -> method.addStatement(
                    "list($L, $S)",
                    number.literal(each.getKey()),
                    each.getValue().declaration().name()));
            type.addMethod(method.build());
            listAll.addStatement("listPart$L()", index);
        }
        type.addStaticBlock(listAll.build());
        return parts;
    }

    private static <T> List<List<T>> chunks(List<T> all) {
        return IntStream.iterate(0, from -> from < all.size(), from -> from + CONSTANTS_PER_CLASS)
                .mapToObj(from -> all.subList(from, Math.min(all.size(), from + CONSTANTS_PER_CLASS)))
                .toList();
    }

    private FieldSpec constant(Enumerator enumerator, CodeBlock initializer) {
        String values = enumerator.values().stream().map(String::valueOf).collect(joining(", "));
        return FieldSpec.builder(name, requireNonNull(constants.get(enumerator)), PUBLIC, STATIC, FINAL)
                .addJavadoc(Javadoc.saying("%s = %s.", enumerator.declaration().name(), values)
                        .semantics(enumerator.declaration().semantics())
                        .build())
                .initializer(initializer)
                .build();
    }

    private void addObjectMethods() {
        type.addMethod(override("equals", PUBLIC, TypeName.BOOLEAN)
                        .addParameter(Object.class, "other")
                        .addStatement("return other instanceof $T that && value == that.value", name)
                        .build())
                .addMethod(override("hashCode", PUBLIC, TypeName.INT)
                        .addStatement(
                                "return $T.hashCode(value)", number.javaType().box())
                        .build())
                .addMethod(override("toString", PUBLIC, ClassName.get(String.class))
                        .addJavadoc("The enumerator's name in the FOM, or else the number.\n")
                        .addStatement("return isListed() ? name : $T.valueOf(value)", String.class)
                        .build());
    }

    private static MethodSpec.Builder getter(String methodName, TypeName result, String expression, String javadoc) {
        return MethodSpec.methodBuilder(methodName)
                .addJavadoc(javadoc + "\n")
                .addModifiers(PUBLIC)
                .returns(result)
                .addStatement("return $L", expression);
    }
}
