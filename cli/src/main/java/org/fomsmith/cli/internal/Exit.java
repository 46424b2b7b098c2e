package org.fomsmith.cli.internal;

/** The command's exit statuses. */
final class Exit {
    static final int DONE = 0;
    static final int FAULTS = 1;
    static final int WRONG_CALL = 2;

    private Exit() {}
}
