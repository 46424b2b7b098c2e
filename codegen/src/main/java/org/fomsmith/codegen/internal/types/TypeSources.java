package org.fomsmith.codegen.internal.types;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import java.util.List;
import org.fomsmith.codegen.internal.codecs.ArrayCodec;
import org.fomsmith.codegen.internal.codecs.RecordCodec;
import org.fomsmith.codegen.internal.codecs.VariantCodec;
import org.fomsmith.codegen.internal.form.Form;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.model.DataType;

/** All source files of one data type. */
public final class TypeSources {
    private TypeSources() {}

    public static List<SourceFile> of(DataType type, Forms forms) {
        if (type instanceof DataType.Enumeration enumeration && !enumeration.isBoolean()) {
            return EnumerationSource.sources(enumeration, forms.names());
        }
        if (type instanceof DataType.FixedRecord record) {
            return List.of(RecordSource.source(record, forms), RecordCodec.source(record, forms));
        }
        if (type instanceof DataType.Variant variant) {
            return List.of(VariantSource.source(variant, forms), VariantCodec.source(variant, forms));
        }
        return type instanceof DataType.Array array ? List.of(ArrayCodec.source(array, forms)) : List.of();
    }

    static FieldSpec codecConstant(ClassName type, CodeBlock initializer) {
        return FieldSpec.builder(Snippets.generic(Api.CODEC, type), "CODEC", PUBLIC, STATIC, FINAL)
                .addJavadoc("Encodes and decodes a whole value.\n")
                .initializer(initializer)
                .build();
    }

    /** Adds a compact constructor's check of one component, if it needs one. */
    static void addCheck(MethodSpec.Builder constructor, Form form, String component, String fomName) {
        form.check(CodeBlock.of("$L", component), CodeBlock.of("$S", fomName))
                .ifPresent(check ->
                        constructor.addStatement("$L$L", form.checkReplaces() ? component + " = " : "", check));
    }
}
