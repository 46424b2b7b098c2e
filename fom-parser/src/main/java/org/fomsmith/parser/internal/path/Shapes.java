package org.fomsmith.parser.internal.path;

import org.fomsmith.parser.internal.model.Types;

/** The data types of a FOM, and which of them are closed because the user encodes them. */
public interface Shapes {
    Types types();

    boolean hasOwnCodec(String typeName);

    /** Where every type is open. */
    static Shapes of(Types types) {
        return new Shapes() {
            @Override
            public Types types() {
                return types;
            }

            @Override
            public boolean hasOwnCodec(String typeName) {
                return false;
            }
        };
    }
}
