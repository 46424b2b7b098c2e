package org.fomsmith.runtime.internal.port;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Where a FOM only names a class, the generator defines it without members, as a new federation needs a definition. A running federation may
 * have the true one. A joiner that is refused therefore tries again with the bare names.
 */
public final class AssumedClasses {
    private static final Pattern DEFINITION = Pattern.compile(
            "<sharing>PublishSubscribe</sharing>(\\s*<(transportation|order)>\\w+</\\2>)*\\s*<semantics>The FOM only names this class\\.</semantics>");

    private AssumedClasses() {}

    /** It is empty where no module has such a class. */
    public static Optional<List<HandedModule>> asScaffolding(List<HandedModule> modules) {
        List<HandedModule> bare = modules.stream()
                .map(module -> module.isGenerated()
                        ? module.withText(DEFINITION.matcher(module.text()).replaceAll(""))
                        : module)
                .toList();
        return bare.equals(modules) ? Optional.empty() : Optional.of(bare);
    }
}
