package org.fomsmith.rti.dis.internal.exercise;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rti.dis.internal.pairing.EntityFields;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;

/** A remote entity as the runtime knows it. One that is forgotten and discovered again is another. */
final class RemoteEntity extends Instance {
    private final EntityId id;
    private final DeclaredClass type;
    private final Map<Integer, byte[]> told = new HashMap<>();

    RemoteEntity(EntityId id, DeclaredClass type) {
        this.id = id;
        this.type = type;
    }

    @Override
    public String name() {
        return id.toString();
    }

    EntityId id() {
        return id;
    }

    DeclaredClass type() {
        return type;
    }

    /** A PDU repeats everything, and an update of HLA only what has changed. The motion always counts, as it shows that the entity is alive. */
    MemberValues news(MemberValues all) {
        MemberValues news = new MemberValues(2);
        all.forEach((member, bytes) -> {
            if (!Arrays.equals(told.put(member, bytes), bytes)
                    || type.members().get(member).equals(EntityFields.SPATIAL)) {
                news.add(member, bytes);
            }
        });
        return news;
    }
}
