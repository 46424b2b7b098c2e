package org.fomsmith.rti.hla.internal.callbacks;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an RTI's management objects say of a federate. Each default is what the standard says. */
public interface ManagementFormat {
    String NAME = "HLAfederateName";
    String REGULATING = "HLAtimeRegulating";
    String LOGICAL_TIME = "HLAlogicalTime";
    String LOOKAHEAD = "HLAlookahead";
    String ADVANCING_TIME = "HLAtimeAdvancingTime";

    ManagementFormat STANDARD = new ManagementFormat() {};

    /** Those of the attributes above that can be read. */
    default List<String> attributes() {
        return List.of(NAME, REGULATING, LOGICAL_TIME, LOOKAHEAD);
    }

    /** The federate that a management object is of, where its instance name tells. */
    default @Nullable String federateNameIn(String instanceName) {
        return null;
    }

    /** Whether the roster must subscribe although the user has subscribed to the class. */
    default boolean subscribesBesideUser() {
        return true;
    }
}
