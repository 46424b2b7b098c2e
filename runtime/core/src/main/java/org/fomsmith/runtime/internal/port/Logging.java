package org.fomsmith.runtime.internal.port;

/** The one logger of the runtime and the RTIs. Users configure it by its name. */
public final class Logging {
    public static final System.Logger LOG = System.getLogger("org.fomsmith");

    private Logging() {}
}
