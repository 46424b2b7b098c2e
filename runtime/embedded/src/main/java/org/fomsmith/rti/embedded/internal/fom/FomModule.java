package org.fomsmith.rti.embedded.internal.fom;

import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an RTI needs of a FOM module. It does not look at data types.
 *
 * @param classes object and interaction classes, parents first
 * @param isExempt whether release 1.0 generated it. Those modules left classes undefined, and repeated others with another delivery
 */
record FomModule(
        URL source,
        List<ClassDeclaration> classes,
        List<DimensionDeclaration> dimensions,
        Optional<Switches> switches,
        boolean isExempt) {
    /**
     * A class and its parent under their qualified names, with the members that it adds. A root's parent is empty.
     *
     * @param delivery that of an interaction class
     * @param isScaffolding whether it is only a name, to hang subclasses on
     */
    record ClassDeclaration(
            String name, String parent, Map<String, Delivery> members, Delivery delivery, boolean isScaffolding) {}

    /** A dimension, and the range that a region without it has in it, if any. */
    record DimensionDeclaration(String name, long upperBound, Optional<Interval> unspecified) {}
}
