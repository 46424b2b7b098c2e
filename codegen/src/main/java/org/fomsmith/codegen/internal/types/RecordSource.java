package org.fomsmith.codegen.internal.types;

import static java.util.Objects.requireNonNull;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fomsmith.codegen.internal.codecs.RecordCodec;
import org.fomsmith.codegen.internal.form.Form;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.Field;

/** Writes a fixed record as a Java record. */
final class RecordSource {
    /** From this many fields on, a constructor call is hard to read. */
    private static final int MANY_FIELDS = 4;

    private final DataType.FixedRecord record;
    private final Forms forms;
    private final ClassName name;
    private final Map<Field, String> components;
    private final Map<Field, String> stems;

    private RecordSource(DataType.FixedRecord record, Forms forms) {
        this.record = record;
        this.forms = forms;
        this.name = forms.names().of(record);
        this.components = forms.names().components(record);
        this.stems = forms.names().stems(record);
    }

    static SourceFile source(DataType.FixedRecord record, Forms forms) {
        return new RecordSource(record, forms).source();
    }

    private SourceFile source() {
        Javadoc javadoc = Javadoc.of(record.declaration(), "The fixed record %s.");
        MethodSpec.Builder header = MethodSpec.constructorBuilder();
        components.forEach((field, component) -> {
            header.addParameter(typeOf(field), component);
            String semantics = field.declaration().semantics();
            javadoc.tag(
                    "@param " + component + " %s %s",
                    semantics.isEmpty() ? "The field " + field.name() + "." : semantics,
                    forms.remark(field.type()));
        });
        TypeSpec.Builder type = TypeSpec.recordBuilder(name)
                .addModifiers(PUBLIC)
                .addJavadoc(javadoc.build())
                .recordConstructor(header.build())
                .addField(TypeSources.codecConstant(
                        name, code("$T.CODEC", forms.names().codec(record))));
        MethodSpec checks = checks();
        if (!checks.code().isEmpty()) {
            type.addMethod(checks);
        }
        if (components.size() >= MANY_FIELDS) {
            addBuilder(type);
            components.keySet().forEach(field -> type.addMethod(wither(field)));
        }
        return new SourceFile(name, type.build());
    }

    private MethodSpec checks() {
        MethodSpec.Builder constructor = MethodSpec.compactConstructorBuilder()
                .addModifiers(PUBLIC)
                .addJavadoc("Checks each field against its type in the FOM.\n");
        components.forEach((field, component) -> {
            Form form = forms.of(field.type());
            TypeSources.addCheck(constructor, form, component, fomName(field));
            DataType.Count count = field.count();
            if (count != null) {
                String size = form.javaType().equals(ClassName.get(String.class)) ? "length" : "size";
                constructor.addStatement(
                        "$T.counted($L.$L(), $L,$W$S, $S)",
                        Api.CHECKS,
                        component,
                        size,
                        RecordCodec.count(count, components),
                        fomName(field),
                        count.field());
            }
        });
        return constructor.build();
    }

    private MethodSpec wither(Field field) {
        return MethodSpec.methodBuilder("with" + stems.get(field))
                .addJavadoc("A copy with another {@code $L}.\n", component(field))
                .addModifiers(PUBLIC)
                .returns(name)
                .addParameter(typeOf(field), component(field))
                .addStatement(
                        "return new $T($L)",
                        name,
                        components.values().stream()
                                .map(each -> code("$L", each))
                                .collect(CodeBlock.joining(",$W")))
                .build();
    }

    private void addBuilder(TypeSpec.Builder type) {
        ClassName builderName = name.nestedClass("Builder");
        TypeSpec.Builder builder = TypeSpec.classBuilder(builderName)
                .addJavadoc("Makes a value field by field. Every field must be set.\n")
                .addModifiers(PUBLIC, STATIC, FINAL)
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
        List<CodeBlock> values = new ArrayList<>();
        components.forEach((field, component) -> {
            builder.addField(typeOf(field).box(), component, PRIVATE)
                    .addMethod(MethodSpec.methodBuilder("set" + stems.get(field))
                            .addJavadoc("Sets {@code $L}.\n", component)
                            .addModifiers(PUBLIC)
                            .returns(builderName)
                            .addParameter(typeOf(field), component)
                            .addStatement("this.$1L = $1L", component)
                            .addStatement("return this")
                            .build());
            values.add(code("$T.wasSet($L, $S)", Api.CHECKS, component, fomName(field)));
        });
        builder.addMethod(MethodSpec.methodBuilder("build")
                .addJavadoc("The value. It fails, naming the field, if one is not set or out of range.\n")
                .addModifiers(PUBLIC)
                .returns(name)
                .addStatement("return new $T($L)", name, Snippets.arguments(values))
                .build());
        type.addType(builder.build())
                .addMethod(MethodSpec.methodBuilder("builder")
                        .addJavadoc("A builder with no field set.\n")
                        .addModifiers(PUBLIC, STATIC)
                        .returns(builderName)
                        .addStatement("return new $T()", builderName)
                        .build());
    }

    private TypeName typeOf(Field field) {
        return forms.of(field.type()).javaType();
    }

    private String component(Field field) {
        return requireNonNull(components.get(field));
    }

    private String fomName(Field field) {
        return record.name() + "." + field.name();
    }
}
