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
}
