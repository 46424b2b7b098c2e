package org.fomsmith.dynamic.internal.classes;

import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules that a FOM is read with at run time. They are those of the generator that concern bytes and motion. */
public record FomSettings(
        List<String> aliases,
        List<String> counts,
        List<String> members,
        List<String> motions,
        @Nullable Charset encoding) {
    public static final FomSettings NONE = new FomSettings(List.of(), List.of(), List.of(), List.of(), null);
}
