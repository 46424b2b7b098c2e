package org.fomsmith.rpr.internal.message;

import java.math.BigInteger;
import java.util.Optional;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.internal.wire.NameFormat;
import org.fomsmith.rpr.value.Conversion;
import org.fomsmith.runtime.model.Interaction;

/** Reads parameters by name. One that is not sent, or that the class lacks, is empty. */
public final class Parameters {
    private Parameters() {}

    public static <J> Optional<J> read(Interaction interaction, String name, Conversion<J> conversion) {
        return Members.find(interaction.interactionClass(), name)
                .flatMap(parameter -> conversion.read(interaction, parameter));
    }

    /** The empty name stands for no object. */
    public static Optional<String> objectName(Interaction interaction, String name) {
        return Members.find(interaction.interactionClass(), name)
                .flatMap(parameter -> Members.read(interaction, parameter).map(NameFormat.of(parameter)::decode))
                .filter(text -> !text.isEmpty());
    }

    public static Optional<byte[]> bytes(Interaction interaction, String name) {
        return Members.find(interaction.interactionClass(), name)
                .flatMap(parameter -> Members.read(interaction, parameter));
    }

    /** An unsigned integer, an enumerator or a boolean, of any width. */
    public static Optional<Long> number(Interaction interaction, String name) {
        return bytes(interaction, name).map(bytes -> new BigInteger(1, bytes).longValue());
    }
}
