package org.fomsmith.modules.proxy;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.runtime.value.Bytes;

/** The sender's two times of a message on a link, as the text of its tag. */
record LinkTag(double generated, double transmitted) {
    private static final Pattern FORM = Pattern.compile("link (-?\\d+\\.\\d+(?:E-?\\d+)?) (-?\\d+\\.\\d+(?:E-?\\d+)?)");

    static Optional<LinkTag> in(Bytes tag) {
        Matcher times = FORM.matcher(tag.toText());
        return times.matches()
                ? Optional.of(new LinkTag(Double.parseDouble(times.group(1)), Double.parseDouble(times.group(2))))
                : Optional.empty();
    }

    Bytes toBytes() {
        return Bytes.ofText("link " + generated + " " + transmitted);
    }
}
