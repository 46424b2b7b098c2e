package org.fomsmith.cli.internal.gateway;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.recording.internal.event.Event;
import org.fomsmith.rpr.internal.wire.NameFormat;
import org.fomsmith.runtime.value.Bytes;

/** The name that each passed object has on the other side. An RTI may not take a name as it is, and interactions refer to objects by name. */
final class Aliases {
    private final Map<String, String> passedOn = new HashMap<>();
    private final Map<String, String> originals = new HashMap<>();

    void add(String original, String alias) {
        passedOn.put(original, alias);
        originals.put(alias, original);
    }

    void remove(String original) {
        Optional.ofNullable(passedOn.remove(original)).ifPresent(originals::remove);
    }

    /** A parameter as the other side must get it. The other aliases are those of the objects that have come from there. */
    Event.Datum translate(Event.Datum parameter, Aliases back) {
        String type = parameter.member().type().name();
        boolean isEvent = type.equals("EventIdentifierStruct");
        if (!isEvent && !type.equals("RTIobjectId")) {
            return parameter;
        }
        byte[] bytes = parameter.bytes().toArray();
        NameFormat format = NameFormat.of(parameter.member().codec(), isEvent ? Long.BYTES : Integer.BYTES);
        String name = format.decode(isEvent ? format.issuerIn(bytes) : bytes);
        String other = passedOn.getOrDefault(name, back.originals.getOrDefault(name, name));
        return other.equals(name)
                ? parameter
                : new Event.Datum(
                        parameter.member(),
                        Bytes.copyOf(
                                isEvent
                                        ? format.event(ByteBuffer.wrap(bytes).getChar(), other)
                                        : format.encode(other)));
    }
}
