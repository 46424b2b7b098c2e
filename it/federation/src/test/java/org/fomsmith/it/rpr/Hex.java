package org.fomsmith.it.rpr;

import java.util.HexFormat;
import org.fomsmith.rpr.internal.message.Parameters;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.ObjectUpdater;

/** The members of classes that the tests know only by name, in hexadecimal. Spaces are for the reader. */
final class Hex {
    private Hex() {}

    static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    static String of(HlaObject object, String attribute) {
        return Members.read(object, Members.attribute(object.objectClass(), attribute))
                .map(HexFormat.of()::formatHex)
                .orElse("absent");
    }

    static String of(Interaction interaction, String parameter) {
        return Parameters.bytes(interaction, parameter)
                .map(HexFormat.of()::formatHex)
                .orElse("absent");
    }

    static void set(ObjectUpdater object, String attribute, String hex) {
        Members.write(object, Members.attribute(object.objectClass(), attribute), bytes(hex));
    }
}
