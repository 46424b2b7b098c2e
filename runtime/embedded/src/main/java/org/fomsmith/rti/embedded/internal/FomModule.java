package org.fomsmith.rti.embedded.internal;

import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an RTI needs of a FOM module. It does not look at data types.
 *
 * @param classes object and interaction classes, parents first
 * @param conveysSender whether the switch conveyProducingFederate is on
 */
record FomModule(
        URL source, List<ClassDeclaration> classes, List<DimensionDeclaration> dimensions, boolean conveysSender) {
    /**
     * A class and its parent under their qualified names, with the members that it adds. A root's parent is empty.
     *
     * @param delivery that of an interaction class
     */
    record ClassDeclaration(String name, String parent, Map<String, Delivery> members, Delivery delivery) {}

    /** A dimension, and the range that a region without it has in it, if any. */
    record DimensionDeclaration(String name, long upperBound, Optional<Interval> unspecified) {}
}
