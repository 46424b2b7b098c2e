package org.fomsmith.codegen.internal.codecs;

import static javax.lang.model.element.Modifier.PUBLIC;
import static org.fomsmith.codegen.internal.codecs.CodecClass.VALUE;
import static org.fomsmith.codegen.internal.source.Snippets.at;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import org.fomsmith.codegen.internal.form.ArrayShape;
import org.fomsmith.codegen.internal.form.Form;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Javadoc;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.codegen.internal.source.SourceFile;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.Cardinality;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.ArrayEncoding;

/** Writes the codec of an array: its bounds, its count or terminator, and its size. {@link Elements} does the rest. */
public final class ArrayCodec {
    private final DataType.Array array;
    private final Forms forms;
    private final CodecClass codec;
    private final Elements elements;
    private final Layout element;
    private final Cardinality cardinality;
    private final int first;

    private ArrayCodec(DataType.Array array, Forms forms) {
        this.array = array;
        this.forms = forms;
        this.codec = new CodecClass(array, forms);
        this.elements = new Elements(array, forms);
        this.element = forms.layouts().of(array.element());
        this.cardinality = array.cardinality();
        this.first = forms.layouts().firstElementOffset(array);
    }

    public static SourceFile source(DataType.Array array, Forms forms) {
        return new ArrayCodec(array, forms).source();
    }

    private SourceFile source() {
        codec.add(Snippets.override("checked", PUBLIC, codec.javaType())
                .addParameter(codec.javaType(), "value")
                .addParameter(String.class, "name")
                .addStatement("return check(value, name)"));
        codec.add(CodecClass.helper("check", codec.javaType())
                .addParameter(codec.javaType(), "value")
                .addParameter(String.class, "name")
                .addCode(check()));
        if (array.encoding().padsTo() > 0) {
            addPadding(array.encoding().padsTo());
        } else if (codec.layout().fixed()) {
            codec.addWrite(elements.write(0));
            codec.addReadAt(elements.readAt(code("$L", cardinality.min())));
        } else {
            codec.addEnd(end());
            codec.addWrite(write());
            addReaders();
        }
        return codec.build(Javadoc.saying("The codec of the array %s. %s", array.name(), codec.layoutInWords())
                .semantics(array.declaration().semantics())
                .semantics(forms.remark(array.name())));
    }

    private CodeBlock check() {
        if (array.encoding().padsTo() > 0) {
            return statement("return $T.exactly(value, 0, name)", Api.CHECKS);
        }
        CodeBlock.Builder body = CodeBlock.builder().addStatement("$T.present(value, name)", Api.CHECKS);
        boolean fixed = array.encoding() == ArrayEncoding.FIXED;
        if (fixed && elements.shape() == ArrayShape.TEXT) {
            body.addStatement("value = $T.unpadded(value)", Api.WIRE);
        }
        if (fixed && elements.shape() != ArrayShape.TEXT) {
            body.addStatement("$T.exactly($L, $L, name)", Api.CHECKS, elements.size(), cardinality.max());
        } else if (cardinality.hasUpperBound()) {
            body.addStatement("$T.atMost($L, $L, name)", Api.CHECKS, elements.size(), cardinality.max());
        }
        if (array.encoding() == ArrayEncoding.NULL_TERMINATED) {
            body.addStatement("$T.noZero(value.indexOf(0), name)", Api.CHECKS);
        }
        return body.addStatement("return $L", elements.checked()).build();
    }

    private void addPadding(int boundary) {
        CodeBlock end = statement("return $L", CodecClass.aligned(at(0), boundary));
        codec.addEnd(end);
        codec.addWrite(end);
        codec.add(codec.reader(CodeBlock.builder()
                .addStatement("in.skipPadding($L)", boundary)
                .addStatement("return $T.EMPTY", Api.BYTES)
                .build()));
    }

    /** Peers send empty arrays where a FOM asks for an element, so the lower bound is checked only on the way out. */
    private CodeBlock end() {
        CodeBlock.Builder body = CodeBlock.builder();
        if (cardinality.min() > 0 && array.encoding() != ArrayEncoding.FIXED) {
            body.addStatement("$T.atLeast($L, $L, $S)", Api.CHECKS, elements.size(), cardinality.min(), array.name());
        }
        return body.add(element.fixed() ? statement("return $L", endOfFixedElements()) : eachElement(false))
                .build();
    }

    private CodeBlock write() {
        CodeBlock.Builder body = CodeBlock.builder();
        if (array.encoding() == ArrayEncoding.VARIABLE) {
            body.addStatement("$T.putInt32BE($L, bytes, at)", Api.WIRE, elements.size());
        }
        return element.fixed()
                ? body.add(elements.write(first))
                        .addStatement("return $L", endOfFixedElements())
                        .build()
                : body.add(eachElement(true)).build();
    }

    private int header() {
        return array.encoding() == ArrayEncoding.VARIABLE ? 4 : 0;
    }

    /** No padding comes before the elements of an empty array, or after the last. */
    private CodeBlock endOfFixedElements() {
        int terminator = array.encoding() == ArrayEncoding.NULL_TERMINATED ? 1 : 0;
        int tail = element.stride() - element.minSize();
        CodeBlock end =
                code("$T.skip($L, $L, $L)", Api.WIRE, at(first + (long) terminator), elements.size(), element.stride());
        return tail == 0 && first == header()
                ? end
                : code("$L == 0 ? $L : $L$L", elements.size(), at(header()), end, tail == 0 ? "" : " - " + tail);
    }

    private CodeBlock eachElement(boolean writing) {
        Form form = forms.of(array.element());
        CodeBlock start = CodecClass.aligned(at(0), element.boundary());
        CodeBlock each = code("$L.get(i)", VALUE);
        return CodeBlock.builder()
                .add(header() == 0 ? code("") : statement("at += $L", header()))
                .beginControlFlow("for (int i = 0; i < value.size(); i++)")
                .addStatement("at = $L", writing ? form.write(each, start) : form.end(each, start))
                .endControlFlow()
                .addStatement("return at")
                .build();
    }

    private void addReaders() {
        CodeBlock max =
                cardinality.hasUpperBound() ? code("$L", cardinality.max()) : code("$T.MAX_VALUE", Integer.class);
        CodeBlock limits = code("$L, $L, $L", codec.layout().boundary(), element.minSize(), max);
        switch (array.encoding()) {
            case VARIABLE -> codec.add(counted(code("in.count($L)", limits)));
            case FIXED -> codec.add(counted(code("in.expect($L, $L)", max, limits)));
            case NULL_TERMINATED ->
                codec.add(codec.reader(CodeBlock.builder()
                        .addStatement("int count = in.countToZero($L)", max)
                        .addStatement("int at = in.take(1, count + 1)")
                        .add(elements.readAt(code("count")))
                        .build()));
            default -> {
                codec.add(
                        elements.shape() == ArrayShape.LIST
                                ? codec.reader(elements.readToEnd(max))
                                : counted(code("in.countToEnd($L)", limits)));
                codec.add(
                        counted(code("in.expect(siblingCount, $L)", limits)).addParameter(long.class, "siblingCount"));
            }
        }
    }

    private MethodSpec.Builder counted(CodeBlock count) {
        return codec.reader(CodeBlock.builder()
                .addStatement("int count = $L", count)
                .add(elements.readCounted())
                .build());
    }

    private static CodeBlock statement(String format, Object... arguments) {
        return CodeBlock.builder().addStatement(format, arguments).build();
    }
}
