package org.fomsmith.codegen.internal.codecs;

import static org.fomsmith.codegen.internal.codecs.CodecClass.VALUE;
import static org.fomsmith.codegen.internal.source.Snippets.at;
import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import org.fomsmith.codegen.internal.form.ArrayShape;
import org.fomsmith.codegen.internal.form.Form;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.codegen.internal.form.NumberForm;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.model.DataType;

/** The code that checks, writes and reads the elements of an array in the variable {@code value}, for each Java shape. */
final class Elements {
    private final ArrayShape shape;
    private final DataType.Array array;
    private final Forms forms;
    private final Form form;
    private final Layout layout;

    Elements(DataType.Array array, Forms forms) {
        this.array = array;
        this.forms = forms;
        this.shape = forms.shapeOf(array);
        this.form = forms.of(array.element());
        this.layout = forms.layouts().of(array.element());
    }

    CodeBlock size() {
        return code(shape == ArrayShape.TEXT ? "value.length()" : "value.size()");
    }

    /** The array, once its elements have been checked under the variable {@code name}. */
    CodeBlock checked() {
        CodeBlock name = code("name");
        return switch (shape) {
            case OCTETS -> VALUE;
            // The checks of single numbers and characters have overloads for arrays of them.
            case TEXT, NUMBERS -> form.check(VALUE, name).orElse(VALUE);
            case LIST -> code("$T.each(value, $L, name)", Api.CHECKS, elementCheck());
        };
    }

    private CodeBlock elementCheck() {
        DataType type = forms.types().get(array.element());
        if (forms.hasOwnCodec(type.name())) {
            return code("$L::checked", form.codec());
        }
        if (type instanceof DataType.Array) {
            return code("$T::check", forms.names().codec(type));
        }
        return type instanceof DataType.Scalar
                ? code(
                        "(element, of) -> $L",
                        form.check(code("element"), code("of")).orElseThrow())
                : code("$T::present", Api.CHECKS);
    }

    /** Writes elements of a fixed size, the first at an offset from {@code at}. */
    CodeBlock write(int first) {
        CodeBlock.Builder body = CodeBlock.builder();
        switch (shape) {
            case TEXT -> body.addStatement("$T.put$L(value, bytes, $L)", Api.WIRE, charset(), at(first));
            case OCTETS -> body.addStatement("value.copyTo(bytes, $L)", at(first));
            case NUMBERS, LIST ->
                body.beginControlFlow("for (int i = 0; i < value.size(); i++)")
                        .addStatement(form.write(code("value.get(i)"), offsetOfI(first)))
                        .endControlFlow();
        }
        return body.build();
    }

    /** Returns elements of a fixed size that start at {@code at} and are known to be there. */
    CodeBlock readAt(CodeBlock count) {
        CodeBlock.Builder body = CodeBlock.builder();
        switch (shape) {
            case TEXT -> {
                CodeBlock text = code("$T.get$L(bytes, at, $L)", Api.WIRE, charset(), count);
                boolean padded = array.encoding() == DataType.ArrayEncoding.FIXED;
                body.addStatement("return $L", padded ? code("$T.unpadded($L)", Api.WIRE, text) : text);
            }
            case OCTETS -> body.addStatement("return $T.copyOf(bytes, at, $L)", Api.BYTES, count);
            case NUMBERS ->
                body.addStatement(
                        "return $T.generate($L, i -> $L)",
                        ((NumberForm) form).arrayType(),
                        count,
                        form.readAt(offsetOfI(0)));
            case LIST ->
                body.add(newList(count))
                        .beginControlFlow("for (int i = 0; i < $L; i++)", count)
                        .addStatement("elements.add($L)", form.readAt(offsetOfI(0)))
                        .endControlFlow()
                        .addStatement("return $T.copyOf(elements)", List.class);
        }
        return body.build();
    }

    /** Returns the next {@code count} elements from {@code in}. */
    CodeBlock readCounted() {
        if (shape == ArrayShape.LIST) {
            return readList(code("count"), code("elements.size() < count"));
        }
        return CodeBlock.builder()
                .addStatement("int at = in.takeElements($L, $L, count)", layout.boundary(), layout.minSize())
                .add(readAt(code("count")))
                .build();
    }

    /** Returns a list of all elements that are left in {@code in}. */
    CodeBlock readToEnd(CodeBlock maxCount) {
        return CodeBlock.builder()
                .add(layout.boundary() == 1 ? code("") : code("in.skipPadding($L);\n", layout.boundary()))
                .add(readList(code(""), code("in.hasElement($L, elements.size(), $L)", layout.boundary(), maxCount)))
                .build();
    }

    private CodeBlock readList(CodeBlock capacity, CodeBlock condition) {
        CodeBlock loop = CodeBlock.builder()
                .beginControlFlow("while ($L)", condition)
                .addStatement("elements.add($L)", form.read())
                .endControlFlow()
                .build();
        return CodeBlock.builder()
                .add(newList(capacity))
                .add(CodecClass.locatingFaults(
                        loop,
                        code("inElement(elements.size())"),
                        forms.layouts().of(array.name()).recursive()))
                .addStatement("return $T.copyOf(elements)", List.class)
                .build();
    }

    private CodeBlock newList(CodeBlock capacity) {
        return code(
                "$T elements = new $T<>($L);\n", forms.generated(array.name()).javaType(), ArrayList.class, capacity);
    }

    private CodeBlock offsetOfI(int first) {
        return layout.stride() == 1 ? code("$L + i", at(first)) : code("$L + $L * i", at(first), layout.stride());
    }

    private String charset() {
        return layout.minSize() == 1 ? "Ascii" : "Unicode";
    }

    ArrayShape shape() {
        return shape;
    }
}
