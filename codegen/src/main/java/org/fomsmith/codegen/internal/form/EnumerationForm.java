package org.fomsmith.codegen.internal.form;

import static org.fomsmith.codegen.internal.source.Snippets.code;
import static org.fomsmith.codegen.internal.source.Snippets.qualifier;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.parser.internal.model.Primitive;

/** An enumeration, as its generated value class. */
final class EnumerationForm extends FixedForm {
    private final ClassName type;
    private final NumberForm number;

    EnumerationForm(Primitive primitive, ClassName type) {
        super(primitive);
        this.type = type;
        this.number = new NumberForm(primitive);
    }

    @Override
    public TypeName javaType() {
        return type;
    }

    @Override
    public CodeBlock codec() {
        return code("$L.CODEC", qualifier(type));
    }

    @Override
    public Optional<CodeBlock> check(CodeBlock value, CodeBlock name) {
        return Optional.of(code("$T.present($L, $L)", Api.CHECKS, value, name));
    }

    @Override
    public CodeBlock write(CodeBlock value, CodeBlock at) {
        return number.write(code("$L.value()", value), at);
    }

    @Override
    public CodeBlock readAt(CodeBlock at) {
        return code("$L.of($L)", qualifier(type), number.readAt(at));
    }
}
