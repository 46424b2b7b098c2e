package org.fomsmith.codegen.internal.run;

import java.util.List;
import java.util.function.Consumer;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.Setting;

/** Tells the user what a run finds. */
public record Reporter(Consumer<String> info, Consumer<String> warnings, boolean failOnWarning) {
    /** Gives out the warnings, and ends the run if there is an error. */
    void report(Diagnostics diagnostics) throws Refusal {
        diagnostics.warningLines().forEach(warnings);
        List<Diagnostic> errors =
                diagnostics.all().stream().filter(Diagnostic::isError).toList();
        if (!errors.isEmpty()) {
            throw new Refusal(
                    "The FOM or its settings have " + errors.size() + " error(s):\n"
                            + String.join("\n", diagnostics.errorLines()),
                    errors.stream().allMatch(each -> each.code() == Code.BAD_SETTING));
        }
        if (failOnWarning && !diagnostics.all().isEmpty()) {
            throw new Refusal(
                    Setting.FAIL_ON_WARNING + " is set, and the FOM has "
                            + diagnostics.all().size() + " warning(s).",
                    false);
        }
    }
}
