package org.fomsmith.codegen.internal.form;

import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.parser.internal.model.Primitive;

/** HLAboolean or RPRboolean, as a boolean. */
final class BooleanForm extends FixedForm {
    private final NumberForm number;

    BooleanForm(Primitive primitive) {
        super(primitive);
        this.number = new NumberForm(primitive);
    }

    @Override
    public TypeName javaType() {
        return TypeName.BOOLEAN;
    }

    @Override
    public CodeBlock codec() {
        return code("$T.BOOLEAN$L", Api.CODECS, 8 * primitive().size());
    }

    @Override
    public Optional<CodeBlock> check(CodeBlock value, CodeBlock name) {
        return Optional.empty();
    }

    @Override
    public CodeBlock write(CodeBlock value, CodeBlock at) {
        return number.write(code("$L ? 1 : 0", value), at);
    }

    @Override
    public CodeBlock readAt(CodeBlock at) {
        return code("$L != 0", number.readAt(at));
    }
}
