package org.fomsmith.codegen.internal.form;

import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.parser.internal.model.Primitive;

/** A basic type of which only the size is known, as that many bytes. */
final class RawForm extends FixedForm {
    RawForm(Primitive primitive) {
        super(primitive);
    }

    @Override
    public TypeName javaType() {
        return Api.BYTES;
    }

    @Override
    public CodeBlock codec() {
        return code("$T.raw($L)", Api.CODECS, primitive().size());
    }

    @Override
    public Optional<CodeBlock> check(CodeBlock value, CodeBlock name) {
        return Optional.of(
                code("$T.exactly($L, $L, $L)", Api.CHECKS, value, primitive().size(), name));
    }

    @Override
    public CodeBlock write(CodeBlock value, CodeBlock at) {
        return code("$L.copyTo(bytes, $L)", value, at);
    }

    @Override
    public CodeBlock readAt(CodeBlock at) {
        return code("$T.copyOf(bytes, $L, $L)", Api.BYTES, at, primitive().size());
    }
}
