package org.fomsmith.dynamic.internal.classes;

import java.util.Optional;
import java.util.function.Function;
import org.fomsmith.runtime.codec.Codec;
import org.fomsmith.runtime.codec.DecodeException;

/** The Java form that the members of one data type take, and its way to and from trees. */
public record Form<V>(Codec<V> codec, Function<V, Object> toTree, Function<Object, V> fromTree) {
    /** It is empty for raw bytes that are no value of their type. */
    Optional<Object> treeOf(V value) {
        try {
            return Optional.of(toTree.apply(value));
        } catch (DecodeException e) {
            return Optional.empty();
        }
    }
}
