package org.fomsmith.parser.internal.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.module.TypeDefinition;

/**
 * Faults in data types and members. How grave one is depends on whether a selected class reaches it, which is known
 * only after linking, so they are kept by their owner until then.
 */
public final class Faults {
    private final Map<String, List<Diagnostic>> byType = new TreeMap<>();
    private final Map<String, List<Diagnostic>> byClass = new TreeMap<>();
    private final Map<String, TypeDefinition> definitions;

    Faults(Map<String, TypeDefinition> definitions) {
        this.definitions = definitions;
    }

    void inType(String type, Diagnostic fault) {
        byType.computeIfAbsent(type, name -> new ArrayList<>()).add(fault);
    }

    void inClass(String qualifiedName, Diagnostic fault) {
        byClass.computeIfAbsent(qualifiedName, name -> new ArrayList<>()).add(fault);
    }

    /**
     * Reports every fault. An error stays one only where one of the given classes reaches it, or where definitions conflict.
     *
     * @param ownCodecs the types that the user encodes, whose faults do not matter unless another type holds them
     */
    public void report(List<FomClass> selected, Set<String> ownCodecs, Diagnostics diagnostics) {
        Set<String> excused = new HashSet<>(ownCodecs);
        definitions.values().forEach(type -> type.references().forEach(part -> excused.remove(part.value())));
        Set<String> classes = selected.stream().map(FomClass::qualifiedName).collect(Collectors.toSet());
        Map<String, String> users = usersOfTypes(selected, excused);
        byClass.forEach((name, faults) -> faults.forEach(fault -> {
            if (classes.contains(name)) {
                diagnostics.add(fault);
            } else if (fault.isError()) {
                diagnostics.add(unreached(fault));
            }
        }));
        byType.forEach((name, faults) -> faults.forEach(fault -> {
            String user = users.get(name);
            if (!excused.contains(name)) {
                diagnostics.add(user == null ? unreached(fault) : reached(fault, user));
            }
        }));
    }

    /** For each type that the classes reach, one member that does. */
    private Map<String, String> usersOfTypes(List<FomClass> classes, Set<String> excused) {
        Map<String, String> users = new HashMap<>();
        for (FomClass owner : classes) {
            for (Member member : owner.members()) {
                Deque<String> pending = new ArrayDeque<>(List.of(member.type()));
                while (!pending.isEmpty()) {
                    TypeDefinition type = definitions.get(pending.pop());
                    if (type != null
                            && !excused.contains(type.name())
                            && users.putIfAbsent(type.name(), owner.name() + "." + member.name()) == null) {
                        type.references().forEach(reference -> pending.add(reference.value()));
                    }
                }
            }
        }
        return users;
    }

    private static Diagnostic reached(Diagnostic fault, String user) {
        return fault.followedBy(() -> " It is used by " + user + ".");
    }

    private static Diagnostic unreached(Diagnostic fault) {
        if (fault.code() == Code.CONFLICTING_DEFINITION || fault.code() == Code.BAD_SETTING) {
            return fault;
        }
        return fault.asWarning().followedBy(() -> " No generated class uses it.");
    }
}
