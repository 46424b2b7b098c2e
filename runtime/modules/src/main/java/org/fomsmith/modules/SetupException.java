package org.fomsmith.modules;

import java.util.List;

/** A set-up has mistakes. Nothing of it has taken effect. */
public final class SetupException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SetupException(List<String> mistakes) {
        super(String.join("\n", mistakes));
    }

    /** Each mistake, with its file and line where it came from a file. */
    public List<String> mistakes() {
        return String.valueOf(getMessage()).lines().toList();
    }
}
