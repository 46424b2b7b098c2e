package org.fomsmith.runtime.model;

import java.net.URL;
import java.util.List;

/** A FOM that code was generated from, to give to {@code Ambassador.builder}. The generated package has it as the constant {@code FOM}. */
public interface Fom {
    /**
     * The packed modules, as an RTI takes them.
     *
     * @throws IllegalStateException if one is not on the class path
     */
    List<URL> modules();

    /**
     * Its object and interaction classes, each after its superclass. Those of its libraries come first. A mapped FOM gives the native ones.
     *
     * @throws IllegalStateException if release 1.0 generated it, which listed none
     * @since 1.1
     */
    List<HlaClass<?>> classes();
}
