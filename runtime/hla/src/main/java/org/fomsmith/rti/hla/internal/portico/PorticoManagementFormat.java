package org.fomsmith.rti.hla.internal.portico;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.rti.hla.internal.callbacks.ManagementFormat;
import org.jspecify.annotations.Nullable;

/** Portico's management objects have the federate's name in their own, and report its last request in place of its regulation. */
final class PorticoManagementFormat implements ManagementFormat {
    private static final Pattern FEDERATE_OBJECT = Pattern.compile("MOM\\.Federate\\((.*)\\)", Pattern.DOTALL);

    @Override
    public List<String> attributes() {
        return List.of(ADVANCING_TIME, LOGICAL_TIME, LOOKAHEAD);
    }

    @Override
    public @Nullable String federateNameIn(String instanceName) {
        Matcher name = FEDERATE_OBJECT.matcher(instanceName);
        return name.matches() ? name.group(1) : null;
    }

    /** The user's subscription has all attributes, and would be replaced. */
    @Override
    public boolean subscribesBesideUser() {
        return false;
    }
}
