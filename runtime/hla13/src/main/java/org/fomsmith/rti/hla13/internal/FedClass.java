package org.fomsmith.rti.hla13.internal;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A class of a FED file, gathered from all the modules that name it. */
final class FedClass {
    static final String RELIABLE_AND_UNORDERED = "reliable receive";

    private final String name;
    /** Each with what follows its name: for an attribute its transportation, order and space. */
    private final Map<String, String> members = new LinkedHashMap<>();

    private final Map<String, FedClass> subclasses = new LinkedHashMap<>();
    /** The same for an interaction class, once a module has defined it. */
    private @Nullable String delivery;

    FedClass(String name) {
        this.name = name;
    }

    FedClass subclass(String subclassName) {
        return subclasses.computeIfAbsent(subclassName, FedClass::new);
    }

    void addMember(String memberName, String itsDelivery) {
        members.putIfAbsent(memberName, itsDelivery);
    }

    void define(String itsDelivery) {
        delivery = delivery == null ? itsDelivery : delivery;
    }

    /** The format has no place for a member that repeats an inherited one, which some modules do. */
    void write(StringBuilder fed, String indent, boolean isObjectClass, Set<String> inherited) {
        fed.append(indent).append("(class ").append(name);
        fed.append(isObjectClass ? "" : " " + Objects.requireNonNullElse(delivery, RELIABLE_AND_UNORDERED))
                .append('\n');
        Set<String> visible = new HashSet<>(inherited);
        members.forEach((member, itsDelivery) -> {
            if (visible.add(member)) {
                fed.append(indent)
                        .append(isObjectClass ? "  (attribute " + member + " " + itsDelivery : "  (parameter " + member)
                        .append(")\n");
            }
        });
        subclasses.values().forEach(subclass -> subclass.write(fed, indent + "  ", isObjectClass, visible));
        fed.append(indent).append(")\n");
    }
}
