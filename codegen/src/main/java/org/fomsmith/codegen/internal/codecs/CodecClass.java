package org.fomsmith.codegen.internal.codecs;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static org.fomsmith.codegen.internal.source.Snippets.code;
import static org.fomsmith.codegen.internal.source.Snippets.override;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.regex.Pattern;
import org.fomsmith.codegen.internal.form.ConstructedForm;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;

/**
 * What all codec classes share: an instance for whole values, over static methods that other codecs call directly. These are public for the codecs of an extension. A type of
 * fixed size has {@code write} and {@code read} at an offset; any other has {@code end}, {@code write} and a {@code read}
 * that takes a reader.
 */
final class CodecClass {
    static final CodeBlock VALUE = code("value");

    private static final Pattern USES_BYTES = Pattern.compile("[( ]bytes,");

    private final Layout layout;
    private final TypeName javaType;
    private final ClassName name;
    private final TypeSpec.Builder type;

    CodecClass(DataType dataType, Forms forms) {
        this.layout = forms.layouts().of(dataType.name());
        this.javaType = forms.generated(dataType.name()).javaType();
        this.name = forms.names().codec(dataType);
        TypeName codec = Snippets.generic(Api.CODEC, javaType);
        FieldSpec.Builder instance = FieldSpec.builder(codec, "CODEC", PUBLIC, STATIC, FINAL)
                .addJavadoc("Encodes and decodes a whole value.\n")
                .initializer("new $T()", name);
        this.type = TypeSpec.classBuilder(name).addModifiers(PUBLIC, FINAL).superclass(codec);
        type.addField(instance.build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(PRIVATE)
                        .addStatement(
                                layout.fixed()
                                        ? code("super($S, $L)", dataType.name(), layout.stride())
                                        : code("super($S)", dataType.name()))
                        .build())
                .addMethod(override("sizeOf", PROTECTED, TypeName.INT)
                        .addParameter(javaType, "value")
                        .addStatement("return $L", layout.fixed() ? layout.minSize() : "end(value, 0)")
                        .build())
                .addMethod(override("encodeInto", PROTECTED, TypeName.VOID)
                        .addParameter(javaType, "value")
                        .addParameter(byte[].class, "bytes")
                        .addStatement("write(value, bytes, 0)")
                        .build())
                .addMethod(override("decodeFrom", PROTECTED, javaType)
                        .addParameter(Api.WIRE_READER, "in")
                        .addStatement("return read($L)", wholeValue(dataType))
                        .build());
    }

    private CodeBlock wholeValue(DataType dataType) {
        return layout.fixed() ? code("in.bytes(), $L", ConstructedForm.take(dataType, layout, name)) : code("in");
    }

    /** Adds a method, which is public unless it is private. */
    void add(MethodSpec.Builder method) {
        MethodSpec built = method.build();
        type.addMethod(
                built.modifiers().contains(PRIVATE)
                        ? built
                        : method.addModifiers(PUBLIC).build());
    }

    void addEnd(CodeBlock body) {
        add(helper("end", TypeName.INT)
                .addParameter(javaType, "value")
                .addParameter(int.class, "at")
                .addCode(body));
    }

    void addWrite(CodeBlock body) {
        add(writer("write").addCode(body));
    }

    MethodSpec.Builder writer(String methodName) {
        return helper(methodName, layout.fixed() ? TypeName.VOID : TypeName.INT)
                .addParameter(javaType, "value")
                .addParameter(byte[].class, "bytes")
                .addParameter(int.class, "at");
    }

    void addReadAt(CodeBlock body) {
        add(helper("read", javaType)
                .addParameter(byte[].class, "bytes")
                .addParameter(int.class, "at")
                .addCode(body));
    }

    /** A method that reads from {@code in}, with {@code bytes} at hand if the body uses it. */
    MethodSpec.Builder reader(CodeBlock body) {
        MethodSpec.Builder method = helper("read", javaType).addParameter(Api.WIRE_READER, "in");
        if (USES_BYTES
                .matcher(body.toString().replaceAll("\"(\\\\.|[^\"])*\"", ""))
                .find()) {
            method.addStatement("byte[] bytes = in.bytes()");
        }
        return method.addCode(body);
    }

    static MethodSpec.Builder helper(String methodName, TypeName result) {
        return MethodSpec.methodBuilder(methodName).addModifiers(STATIC).returns(result);
    }

    /** Runs some reading, and adds a step to the path of its faults. A guarded one also counts how deep values nest. */
    static CodeBlock locatingFaults(CodeBlock reading, CodeBlock step, boolean guarded) {
        CodeBlock.Builder block = CodeBlock.builder();
        if (guarded) {
            block.addStatement("in.enter()");
        }
        block.beginControlFlow("try")
                .add(reading)
                .nextControlFlow("catch ($T e)", Api.DECODE_EXCEPTION)
                .addStatement("throw e.$L", step);
        if (guarded) {
            block.nextControlFlow("finally").addStatement("in.leave()");
        }
        return block.endControlFlow().build();
    }

    static CodeBlock aligned(CodeBlock at, int boundary) {
        return boundary == 1 ? at : code("$T.align($L, $L)", Api.WIRE, at, boundary);
    }

    SourceFile build(Javadoc javadoc) {
        return new SourceFile(
                name,
                type.addJavadoc(javadoc.sentence("Its static methods are for generated code alone.")
                                .build())
                        .build());
    }

    /** The size and boundary, in words. */
    String layoutInWords() {
        return (layout.fixed() ? layout.minSize() + " bytes" : "Of varying size") + ", on a boundary of "
                + layout.boundary() + ".";
    }

    Layout layout() {
        return layout;
    }

    TypeName javaType() {
        return javaType;
    }
}
