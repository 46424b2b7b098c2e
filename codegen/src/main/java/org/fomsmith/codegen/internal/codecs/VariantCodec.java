package org.fomsmith.codegen.internal.codecs;

import static javax.lang.model.element.Modifier.PRIVATE;
import static org.fomsmith.codegen.internal.source.Snippets.at;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.List;
import org.fomsmith.codegen.internal.codecs.VariantCases.Case;
import org.fomsmith.codegen.internal.form.Form;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.names.TypeNames;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.VariantEncoding;

/** Writes the codec of a variant record. */
public final class VariantCodec {
    /** The codec's method that tells whether a discriminant selects no alternative. */
    public static final String SELECTS_NO_DATA = "selects" + TypeNames.NO_DATA;

    private final DataType.Variant variant;
    private final Forms forms;
    private final CodecClass codec;
    private final VariantCases cases;
    private final ClassName type;
    private final boolean statesLength;
    private final int dataOffset;

    private VariantCodec(DataType.Variant variant, Forms forms) {
        this.variant = variant;
        this.forms = forms;
        this.codec = new CodecClass(variant, forms);
        this.cases = new VariantCases(variant, forms);
        this.type = forms.names().of(variant);
        this.statesLength = variant.encoding().statesLength();
        this.dataOffset = forms.layouts().alternativeOffset(variant);
    }

    public static SourceFile source(DataType.Variant variant, Forms forms) {
        return new VariantCodec(variant, forms).source();
    }

    private SourceFile source() {
        codec.addEnd(eachCase(false, dataOffset));
        CodeBlock.Builder write =
                CodeBlock.builder().addStatement(cases.discriminantForm().write(code("value.discriminant()"), at(0)));
        if (statesLength) {
            codec.addWrite(write.addStatement("int end = writeAlternative(value, bytes, $L)", at(dataOffset))
                    .addStatement(
                            "$T.putInt32BE(end - at - $L, bytes, $L)",
                            Api.WIRE,
                            dataOffset,
                            at(forms.layouts().lengthOffset(variant)))
                    .addStatement("return end")
                    .build());
            codec.add(codec.writer("writeAlternative").addModifiers(PRIVATE).addCode(eachCase(true, 0)));
        } else {
            codec.addWrite(write.add(eachCase(true, dataOffset)).build());
        }
        addRead();
        cases.withData().stream()
                .filter(each -> !each.selector().isSingle())
                .forEach(each -> addPredicate(each.predicate(), each.selector()));
        cases.noData().ifPresent(selector -> addPredicate(SELECTS_NO_DATA, selector));
        return codec.build(Javadoc.saying("The codec of %s. %s", variant.name(), codec.layoutInWords()));
    }

    /** Returns the offset behind the data. A case without data is padded like the others, as Pitch's encoders do. */
    private CodeBlock eachCase(boolean writing, int offset) {
        CodeBlock.Builder body = CodeBlock.builder();
        CodeBlock value = code("alternative.value()");
        for (Case each : cases.withData()) {
            Form form = forms.of(each.alternative().type());
            Layout layout = forms.layouts().of(each.alternative().type());
            body.beginControlFlow(
                    "if (value instanceof $T$L)", each.type(), writing || !layout.fixed() ? " alternative" : "");
            if (layout.fixed()) {
                if (writing) {
                    body.addStatement(form.write(value, at(offset)));
                }
                body.addStatement("return $L", at(offset + (long) layout.minSize()));
            } else {
                body.addStatement("return $L", writing ? form.write(value, at(offset)) : form.end(value, at(offset)));
            }
            body.endControlFlow();
        }
        if (cases.hasUnknown()) {
            body.beginControlFlow("if (value instanceof $T unknown)", type.nestedClass(TypeNames.UNKNOWN_ALTERNATIVE));
            if (writing) {
                body.addStatement("unknown.bytes().copyTo(bytes, $L)", at(offset));
            }
            body.addStatement("return $L + unknown.bytes().size()", at(offset)).endControlFlow();
        }
        return body.addStatement("return $L", at(offset)).build();
    }

    private void addRead() {
        Form discriminant = cases.discriminantForm();
        CodeBlock.Builder reading =
                CodeBlock.builder().addStatement("$T discriminant = $L", discriminant.javaType(), discriminant.read());
        if (statesLength) {
            boolean used = cases.hasUnknown() || cases.withData().stream().anyMatch(this::readsWithinLength);
            reading.addStatement(used ? "int length = in.length()" : "in.length()");
        }
        if (dataOffset > forms.layouts().headerSize(variant)) {
            reading.addStatement(
                    "in.skipPadding($L)",
                    Integer.lowestOneBit(Math.min(dataOffset, codec.layout().boundary())));
        }
        List<Case> withData = cases.withData();
        for (int i = 0; i < withData.size(); i++) {
            Case each = withData.get(i);
            if (i == withData.size() - 1 && cases.noData().isEmpty()) {
                reading.add(read(each));
            } else {
                VariantCases.Selector selector = each.selector();
                CodeBlock test = selector.isSingle()
                        ? cases.is(selector.values().get(0))
                        : code("$L(discriminant)", each.predicate());
                reading.beginControlFlow("if ($L)", test).add(read(each)).endControlFlow();
            }
        }
        if (cases.hasUnknown()) {
            reading.beginControlFlow("if (length > 0)")
                    .addStatement(
                            "return new $T(discriminant, in.takeBytes(length))",
                            type.nestedClass(TypeNames.UNKNOWN_ALTERNATIVE))
                    .endControlFlow();
        }
        if (cases.noData().isPresent()) {
            reading.addStatement("return new $T(discriminant)", type.nestedClass(TypeNames.NO_DATA));
        }
        CodeBlock.Builder body = CodeBlock.builder();
        if (codec.layout().boundary()
                > forms.layouts().of(variant.discriminantType()).boundary()) {
            body.addStatement("in.skipPadding($L)", codec.layout().boundary());
        }
        body.addStatement("$T field = $S", String.class, variant.discriminantName())
                .add(CodecClass.locatingFaults(
                        reading.build(), code("in(field)"), codec.layout().recursive()));
        codec.add(codec.reader(body.build()));
        withData.forEach(this::addReadAlternative);
    }

    /** Some RPR peers state a wrong length, so there it counts only where nothing else ends the alternative. */
    private boolean readsWithinLength(Case each) {
        return variant.encoding() == VariantEncoding.HLA_EXTENDABLE
                || (statesLength
                        && forms.layouts().of(each.alternative().type()).openEnded());
    }

    /** A method for each alternative keeps the one that chooses among them small enough to be inlined, which saves its reader's allocation. */
    private CodeBlock read(Case each) {
        return CodeBlock.builder()
                .addStatement("field = $S", each.alternative().name())
                .addStatement(
                        "return $L(in$L$L)",
                        readerOf(each),
                        each.selector().isSingle() ? "" : ", discriminant",
                        readsWithinLength(each) ? ", length" : "")
                .build();
    }

    private static String readerOf(Case each) {
        return "read" + each.type().simpleName();
    }

    private void addReadAlternative(Case each) {
        Form form = forms.of(each.alternative().type());
        CodeBlock.Builder body = CodeBlock.builder();
        CodeBlock value = form.read();
        if (readsWithinLength(each)) {
            body.addStatement("int outer = in.narrow(length)")
                    .addStatement("$T value = $L", form.javaType(), value)
                    .addStatement("in.widen(outer)");
            value = CodecClass.VALUE;
        }
        List<CodeBlock> arguments = each.selector().isSingle() ? List.of(value) : List.of(code("discriminant"), value);
        body.addStatement("return new $T($L)", each.type(), Snippets.arguments(arguments));
        MethodSpec.Builder method =
                codec.reader(body.build()).setName(readerOf(each)).returns(type).addModifiers(PRIVATE);
        if (!each.selector().isSingle()) {
            method.addParameter(cases.discriminantForm().javaType(), "discriminant");
        }
        if (readsWithinLength(each)) {
            method.addParameter(int.class, "length");
        }
        codec.add(method);
    }

    private void addPredicate(String name, VariantCases.Selector selector) {
        codec.add(CodecClass.helper(name, TypeName.BOOLEAN)
                .addParameter(cases.discriminantForm().javaType(), "discriminant")
                .addCode(cases.predicate(selector)));
    }
}
