package org.fomsmith.runtime.internal.model;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.Member;

/** The saved form of values, which is their encoding in the FOM. */
public final class ValuesFormat {
    private ValuesFormat() {}

    /** A peer's value that the encoder refuses is left out. */
    public static void write(SaveOutput out, Values values) {
        Map<Integer, byte[]> encoded = new LinkedHashMap<>();
        for (Member<?> member : values.owner().members()) {
            encode(member, values).ifPresent(bytes -> encoded.put(member.index(), bytes));
        }
        out.writeMap(encoded, (index, bytes) -> {
            out.writeInt(index);
            out.writeBytes(bytes);
        });
    }

    private static <V> Optional<byte[]> encode(Member<V> member, Values values) {
        try {
            return Optional.ofNullable(values.find(member)).map(member.codec()::encode);
        } catch (IllegalArgumentException onlyDecodable) {
            return Optional.empty();
        }
    }

    public static Values read(SaveInput in, HlaClass<?> type) {
        Values values = new Values(type);
        in.readEach(() -> decode(type.members().get(in.readInt()), in.readBytes(), values));
        return values;
    }

    private static <V> void decode(Member<V> member, byte[] bytes, Values values) {
        try {
            values.set(member, member.codec().decode(bytes));
        } catch (DecodeException e) {
            throw new SaveException("its value of " + member + " does not fit this FOM. " + e.getMessage(), e);
        }
    }
}
