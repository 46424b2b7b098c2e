package org.fomsmith.rti.embedded.internal.fom;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.fomsmith.rti.embedded.internal.fom.FomModule.ClassDeclaration;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** The rules of IEEE 1516.1-2010, 4.1.4.1, for adding modules to a federation's FOM. Modules that break one are refused together. */
final class ModuleRules {
    private static final String ADVICE =
            " To use a running federation's FOM as it is, join with fomModules(List.of()).";

    /** The roots and the management classes, which every RTI defines itself. */
    private static final Pattern PREDEFINED = Pattern.compile("HLA\\w+Root(\\.HLA\\w+)*");

    /** The first full definition of a class. */
    private record Definition(ClassDeclaration declaration, boolean isExempt) {}

    private Map<String, Definition> definitions = Map.of();

    /** Null until the federation has been created. */
    private @Nullable Switches switches;

    Switches switches() {
        return requireNonNullElse(switches, Switches.DEFAULT);
    }

    /** Takes all modules or none. */
    void admit(List<FomModule> modules) {
        Switches table = switches;
        Map<String, Definition> defined = new HashMap<>(definitions);
        for (FomModule module : modules) {
            Switches given = module.switches().orElse(table);
            if (table != null && !table.equals(given)) {
                throw new RtiException(
                        "The FOM module %s differs from the federation in %s. Switch tables must be equal.%s"
                                .formatted(
                                        module.source(), requireNonNull(given).differencesFrom(table), ADVICE));
            }
            table = given;
            module.classes().stream()
                    .filter(each -> !each.isScaffolding())
                    .forEach(each -> define(each, module, defined));
        }
        for (FomModule module : modules) {
            module.classes().forEach(each -> checkDefined(each, module, defined));
        }
        definitions = defined;
        switches = requireNonNullElse(table, Switches.DEFAULT);
    }

    private static void define(ClassDeclaration given, FomModule module, Map<String, Definition> defined) {
        Definition first = defined.get(given.name());
        boolean lenient =
                module.isExempt() || PREDEFINED.matcher(given.name()).matches() || (first != null && first.isExempt());
        if (first == null || (lenient && first.declaration().members().isEmpty())) {
            defined.put(given.name(), new Definition(given, module.isExempt()));
        } else if (!(lenient && given.members().isEmpty())) {
            checkSameMembers(first.declaration(), given, module);
            if (!lenient) {
                checkSameDelivery(first.declaration(), given, module);
            }
        }
    }

    private static void checkSameMembers(ClassDeclaration known, ClassDeclaration given, FomModule module) {
        if (!known.members().keySet().equals(given.members().keySet())) {
            throw disagreement(
                    module,
                    "the members of %s: only the module has %s, and only the federation %s"
                            .formatted(given.name(), membersOnlyIn(given, known), membersOnlyIn(known, given)));
        }
    }

    private static Set<String> membersOnlyIn(ClassDeclaration one, ClassDeclaration other) {
        Set<String> members = new TreeSet<>(one.members().keySet());
        members.removeAll(other.members().keySet());
        return members;
    }

    private static void checkSameDelivery(ClassDeclaration known, ClassDeclaration given, FomModule module) {
        if (!known.delivery().travelsAs(given.delivery())) {
            throw disagreement(module, "the order or the transportation of " + given.name());
        }
        given.members().forEach((member, delivery) -> {
            if (!delivery.travelsAs(requireNonNull(known.members().get(member)))) {
                throw disagreement(module, "the order or the transportation of " + given.name() + "." + member);
            }
        });
    }

    private static void checkDefined(ClassDeclaration type, FomModule module, Map<String, Definition> defined) {
        if (module.isExempt()) {
            defined.putIfAbsent(type.name(), new Definition(type, true));
        } else if (!defined.containsKey(type.name())
                && !PREDEFINED.matcher(type.name()).matches()) {
            throw new RtiException("The FOM module " + module.source() + " gives only the name of " + type.name()
                    + ", and no module defines that class. Add the module that does, or give the class a <sharing>.");
        }
    }

    private static RtiException disagreement(FomModule module, String subject) {
        return new RtiException(
                "The FOM module " + module.source() + " and the federation disagree on " + subject + "." + ADVICE);
    }
}
