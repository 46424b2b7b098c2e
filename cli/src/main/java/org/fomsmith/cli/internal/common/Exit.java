package org.fomsmith.cli.internal.common;

/** The command's exit statuses. */
public final class Exit {
    public static final int DONE = 0;
    public static final int FAULTS = 1;
    public static final int WRONG_CALL = 2;

    private Exit() {}
}
