package org.fomsmith.rti.embedded.internal;

import java.net.URL;
import java.util.List;
import java.util.Set;

/**
 * What an RTI needs of a FOM module. It does not look at data types.
 *
 * @param classes object and interaction classes, parents first
 * @param conveysSender whether the switch conveyProducingFederate is on
 */
record FomModule(URL source, List<ClassDeclaration> classes, boolean conveysSender) {
    /** A class and its parent under their qualified names, with the members that it adds. A root's parent is empty. The best-effort set has attributes, or for an interaction class the empty name. */
    record ClassDeclaration(String name, String parent, List<String> members, Set<String> bestEffort) {}
}
