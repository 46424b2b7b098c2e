package org.fomsmith.codegen.internal.form;

import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import org.fomsmith.parser.internal.model.Primitive;

/** The form of a type that lies in one primitive. */
abstract class FixedForm implements Form {
    private final Primitive primitive;

    FixedForm(Primitive primitive) {
        this.primitive = primitive;
    }

    @Override
    public final CodeBlock end(CodeBlock value, CodeBlock at) {
        return code("$L + $L", at, primitive.size());
    }

    @Override
    public final CodeBlock read() {
        return readAt(code("in.take($L, $L)", primitive.boundary(), primitive.size()));
    }

    Primitive primitive() {
        return primitive;
    }
}
