package org.fomsmith.codegen;

/**
 * A FOM or a setting has faults. The message lists them, each with its place and what to do.
 *
 * @since 1.1
 */
public final class CodegenException extends Exception {
    private static final long serialVersionUID = 1L;

    /** Whether the settings alone are at fault. */
    private final boolean badSetting;

    CodegenException(String message, boolean badSetting) {
        super(message);
        this.badSetting = badSetting;
    }

    /** Whether the settings alone are at fault, and no file. */
    public boolean isBadSetting() {
        return badSetting;
    }
}
