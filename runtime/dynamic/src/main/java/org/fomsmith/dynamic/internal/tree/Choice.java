package org.fomsmith.dynamic.internal.tree;

import java.util.List;
import java.util.Optional;
import org.fomsmith.parser.internal.model.DataType;
import org.jspecify.annotations.Nullable;

/**
 * The tree of a variant.
 *
 * @param data the alternative's tree, or the bytes of one that the FOM does not list, or null
 */
public record Choice(long discriminant, @Nullable Object data) {
    public Optional<DataType.Alternative> alternativeIn(DataType.Variant variant) {
        int index = indexIn(variant, discriminant);
        return index < 0 ? Optional.empty() : Optional.of(variant.alternatives().get(index));
    }

    /** It is -1 where a discriminant selects no alternative. */
    static int indexIn(DataType.Variant variant, Long discriminant) {
        List<DataType.Alternative> alternatives = variant.alternatives();
        for (int i = 0; i < alternatives.size(); i++) {
            if (alternatives.get(i).values().contains(discriminant)
                    != alternatives.get(i).other()) {
                return i;
            }
        }
        return -1;
    }
}
