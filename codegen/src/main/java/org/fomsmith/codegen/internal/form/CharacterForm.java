package org.fomsmith.codegen.internal.form;

import static org.fomsmith.codegen.internal.source.Snippets.code;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.parser.internal.model.Primitive;

/** HLAASCIIchar or HLAunicodeChar, as a char. */
final class CharacterForm extends FixedForm {
    private final NumberForm number;

    CharacterForm(Primitive primitive) {
        super(primitive);
        this.number = new NumberForm(primitive.as(Primitive.Kind.UNSIGNED));
    }

    @Override
    public TypeName javaType() {
        return TypeName.CHAR;
    }

    @Override
    public CodeBlock codec() {
        return code("$T.$L", Api.CODECS, primitive().size() == 1 ? "ASCII_CHAR" : "UNICODE_CHAR");
    }

    @Override
    public Optional<CodeBlock> check(CodeBlock value, CodeBlock name) {
        return primitive().size() == 1
                ? Optional.of(code("$T.ascii($L, $L)", Api.CHECKS, value, name))
                : Optional.empty();
    }

    @Override
    public CodeBlock write(CodeBlock value, CodeBlock at) {
        return number.write(value, at);
    }

    @Override
    public CodeBlock readAt(CodeBlock at) {
        return code("(char) $L", number.readAt(at));
    }
}
