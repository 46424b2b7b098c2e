package org.fomsmith.it.support;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What some RTIs lack. A test that needs one of these is skipped there, and for no other reason. */
public enum Ability {
    /** A joiner can add modules to the FOM. */
    FURTHER_MODULES,
    REGIONS,
    /** An object outside the regions is not discovered. Without this only its values are kept back. */
    DISCOVERY_BY_REGION,
    /** Without these nobody learns that an object has left a region, or has come back. */
    SCOPE_ADVISORIES,
    MANAGEMENT_OBJECTS,
    INTEGER_TIME,
    /** Next-message requests that work, also without lookahead. */
    NEXT_MESSAGE,
    SAVE_AND_RESTORE,
    /** It names the sender of a message although that federate has resigned since. */
    NAMES_OF_RESIGNED;

    /** As it is written in the property other.rti.lacks, such as "integer-time". */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Ability named(String name) {
        return Stream.of(values())
                .filter(each -> each.toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "other.rti.lacks names \"" + name + "\", which is none of " + List.of(values())));
    }
}
