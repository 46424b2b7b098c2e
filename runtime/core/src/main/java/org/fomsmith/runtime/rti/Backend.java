package org.fomsmith.runtime.rti;

/** An RTI to run on. The back-end artifacts supply the implementations; it is not for users to implement. */
public interface Backend {
    /** The name by which the system property {@code fomsmith.rti} chooses it. */
    String name();
}
