package org.fomsmith.recording.internal.event;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.fomsmith.dynamic.internal.tree.TreeCodec;
import org.fomsmith.dynamic.internal.tree.Trees;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;

/** An object class or an interaction class, with its members worked out once. There is one instance for each class of a FOM. */
public final class EventClass {
    /** An attribute or a parameter. Its codec gives trees. */
    public record Member(int index, String name, DataType type, TreeCodec codec, boolean isRequired) {}

    private final FomClass definition;
    private final List<Member> members = new ArrayList<>();

    EventClass(FomClass definition, Trees trees) {
        this.definition = definition;
        definition.allMembers().forEach(each -> {
            DataType type = trees.type(each.type());
            members.add(new Member(
                    members.size(),
                    each.name(),
                    type,
                    new TreeCodec(trees, type),
                    each.presence().isRequired()));
        });
    }

    public FomClass definition() {
        return definition;
    }

    /** The qualified name. */
    public String name() {
        return definition.qualifiedName();
    }

    public boolean isObjectClass() {
        return definition.kind() == ClassKind.OBJECT;
    }

    /** Whether this is the other class, or a subclass of it. */
    public boolean isA(EventClass other) {
        return equals(other) || name().startsWith(other.name() + ".");
    }

    /** Inherited ones first. */
    public List<Member> members() {
        return Collections.unmodifiableList(members);
    }

    /** The last part of the name. */
    @Override
    public String toString() {
        return definition.name();
    }
}
