package org.fomsmith.parser.internal.diagnostic;

import java.util.Locale;

/** The kinds of fault. Their identifiers are stable, and docs/diagnostics.md explains each. */
public enum Code {
    UNREADABLE_FILE,
    MALFORMED_FILE,
    UNDECODABLE_TEXT,
    NOT_A_FOM,
    LIMIT_EXCEEDED,
    MISSING_NAME,
    CONFLICTING_DEFINITION,
    REDECLARED,
    CHANGES_LIBRARY,
    BAD_LIBRARY,
    UNDEFINED_TYPE,
    UNDECLARED_DEPENDENCY,
    INVALID_TYPE,
    NO_TYPE,
    UNKNOWN_ENCODING,
    UNKNOWN_LENGTH,
    BAD_SETTING,
    UNBOUND_MOTION,
    BAD_MAPPING;

    /** The identifier as messages show it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
