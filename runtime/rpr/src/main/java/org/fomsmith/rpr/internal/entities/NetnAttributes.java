package org.fomsmith.rpr.internal.entities;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.internal.wire.NameFormat;
import org.fomsmith.rpr.value.Entities;
import org.fomsmith.runtime.codec.Codecs;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.ObjectUpdater;

/** What NETN requires of an object beyond RPR. */
final class NetnAttributes {
    private static final int ACTIVE = 1;

    private NetnAttributes() {}

    /** Sets those that the object's class has, and that have no value yet. */
    static void fillIn(ObjectUpdater object) {
        unset(object, "UniqueId", "UuidArrayOfHLAbyte16", "UUID")
                .ifPresent(id -> Members.write(object, id, Codecs.UUID.encode(UUID.randomUUID())));
        unset(object, "Status", "ActiveStatusEnum8")
                .ifPresent(status -> Members.write(object, status, Members.int8(ACTIVE)));
        unset(object, "Callsign", "HLAunicodeString")
                .filter(callsign -> Members.findMarking(object.objectClass()).isPresent())
                .ifPresent(callsign ->
                        Members.write(object, callsign, NameFormat.COUNTED.encode(Entities.markingOf(object))));
    }

    /** The type tells NETN's attribute from another FOM's of the same name. */
    private static Optional<Attribute<?, ?>> unset(ObjectUpdater object, String name, String... types) {
        return Members.find(object.objectClass(), name)
                .filter(attribute -> List.of(types).contains(attribute.typeName())
                        && object.owns(attribute)
                        && !object.contains(attribute));
    }
}
