package org.fomsmith.parser.internal.diagnostic;

import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Makes a message fit for the front that shows it. */
public record Wording(UnaryOperator<String> settingNames) {
    /** A terminal would obey these, and a FOM may hold them. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}&&[^\\n\\t]]");

    public String of(String message) {
        return CONTROL.matcher(Setting.respell(message, settingNames))
                .replaceAll(found -> "<U+%04X>".formatted(found.group().codePointAt(0)));
    }
}
