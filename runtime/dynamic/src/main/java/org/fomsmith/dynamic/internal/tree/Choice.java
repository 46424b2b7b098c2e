package org.fomsmith.dynamic.internal.tree;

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
        return variant.alternatives().stream()
                .filter(each -> each.values().contains(discriminant) != each.other())
                .findFirst();
    }
}
