package org.fomsmith.rti.embedded.internal.mail;

import org.fomsmith.runtime.internal.port.Instance;

/** A federate's handle on an object. One that discovers an object again gets a new handle on the same. */
public abstract class ObjectHandle extends Instance {
    protected ObjectHandle() {}

    /** What all handles on the object have in common. */
    public abstract Object object();
}
