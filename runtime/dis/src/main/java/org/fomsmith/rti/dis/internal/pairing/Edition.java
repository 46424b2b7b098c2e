package org.fomsmith.rti.dis.internal.pairing;

import java.net.URL;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.rpr.internal.parts.ArrayFormat;
import org.fomsmith.rpr.internal.wire.NameFormat;
import org.fomsmith.runtime.internal.onlook.TagParts;
import org.fomsmith.runtime.internal.port.HandedModule;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.ValidityTime;

/** The two editions of the RPR FOM, which differ in names and in some encodings. */
public enum Edition {
    RPR_2(NameFormat.TERMINATED, ArrayFormat.RPR_2),
    RPR_3(NameFormat.COUNTED, ArrayFormat.RPR_3);

    private static final Pattern OBJECT_ID =
            Pattern.compile("<name[^>]*>\\s*RTIobjectId\\s*</name>\\s*<dataType[^>]*>\\s*(\\w+)");

    private final NameFormat names;
    private final ArrayFormat parts;

    Edition(NameFormat names, ArrayFormat parts) {
        this.names = names;
        this.parts = parts;
    }

    /** The characters of an object's name tell them apart. */
    public static Edition of(List<URL> modules) {
        for (URL module : modules) {
            Matcher found = OBJECT_ID.matcher(HandedModule.read(module).text());
            if (found.find()) {
                return found.group(1).equals("HLAunicodeChar") ? RPR_3 : RPR_2;
            }
        }
        throw new RtiException(
                "DIS carries only the RPR FOM, and this FOM lacks its type RTIobjectId. Generate from RPR 2 or 3, or map your FOM onto one of them.");
    }

    NameFormat names() {
        return names;
    }

    ArrayFormat parts() {
        return parts;
    }

    <T> T pick(T ofRpr2, T ofRpr3) {
        return this == RPR_2 ? ofRpr2 : ofRpr3;
    }

    public Bytes tagOf(ValidityTime time) {
        return TagParts.stamped(time, this == RPR_3);
    }

    /** A tag without a timestamp holds now. */
    public ValidityTime timeIn(byte[] tag, Instant now) {
        return Objects.requireNonNullElse(
                TagParts.of(Bytes.copyOf(tag), this == RPR_3, now).validity(), ValidityTime.relative(now));
    }
}
