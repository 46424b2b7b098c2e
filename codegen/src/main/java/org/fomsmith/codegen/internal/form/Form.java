package org.fomsmith.codegen.internal.form;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.Optional;

/**
 * The Java form of a data type. The expressions use the variables {@code bytes} and {@code in}. Whoever writes a value has
 * aligned its offset; reading from {@code in} aligns by itself.
 */
public interface Form {
    TypeName javaType();

    /** The codec of a whole attribute or parameter of this type. */
    CodeBlock codec();

    /** A call that checks a value and gives its immutable form, unless every value of the Java type is right. */
    Optional<CodeBlock> check(CodeBlock value, CodeBlock name);

    /** Whether the check may give back another object than it was given. */
    default boolean checkReplaces() {
        return false;
    }

    /** A call that writes a value. For a type of varying size it gives the offset behind the value. */
    CodeBlock write(CodeBlock value, CodeBlock at);

    /** The offset behind a value, found without writing it. */
    CodeBlock end(CodeBlock value, CodeBlock at);

    /** Reads a value of a fixed-size type, whose bytes are known to be there. */
    CodeBlock readAt(CodeBlock at);

    /** Reads the next value from {@code in}. */
    CodeBlock read();
}
