package org.fomsmith.codegen.internal.run;

/** Ends a run, with all that the user is to be told. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1L;

    private final boolean blamesSettings;

    Refusal(String message, boolean blamesSettings) {
        super(message);
        this.blamesSettings = blamesSettings;
    }

    static Refusal ofSetting(String message) {
        return new Refusal(message, true);
    }

    public boolean blamesSettings() {
        return blamesSettings;
    }
}
