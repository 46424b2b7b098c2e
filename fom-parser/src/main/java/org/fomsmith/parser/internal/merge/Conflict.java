package org.fomsmith.parser.internal.merge;

import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.model.Declaration;

/** Words the error for two definitions of one name, with both places. */
final class Conflict {
    private Conflict() {}

    static Diagnostic between(String what, Declaration here, String isHere, Declaration there, String isThere) {
        return Diagnostic.error(
                Code.CONFLICTING_DEFINITION,
                here.location(),
                "%s is %s here, but %s at %s. Make the two agree, or remove one."
                        .formatted(what, isHere, isThere, there.location()));
    }
}
