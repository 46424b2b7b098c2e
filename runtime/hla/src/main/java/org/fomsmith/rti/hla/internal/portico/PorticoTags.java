package org.fomsmith.rti.hla.internal.portico;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import org.fomsmith.rti.hla.internal.callbacks.Tagging;
import org.fomsmith.runtime.internal.port.TimePort;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;

/**
 * Tags on Portico. It drops the timestamps of a federate that does not regulate, so those travel behind the tag: a zero, which ends the
 * tag for a peer that reads it as a C string, then "t=" and the nanoseconds in 16 hexadecimal digits.
 */
record PorticoTags(boolean inOneJvm) implements Tagging {
    private static final String MARK = "\0t=";
    private static final int DIGITS = 16;
    private static final int TRAILER = MARK.length() + DIGITS;

    /** Portico writes a tag with writeUTF, which takes 65,535 bytes and up to three for each of ours. The rest is for timestamps. */
    private static final int LONGEST_ON_NETWORK = 21_000;

    @Override
    public boolean carriesBinary() {
        return inOneJvm;
    }

    @Override
    public byte[] withTime(byte[] tag, long nanos) {
        byte[] whole = Arrays.copyOf(tag, tag.length + TRAILER);
        System.arraycopy(
                (MARK + HexFormat.of().toHexDigits(nanos)).getBytes(ISO_8859_1), 0, whole, tag.length, TRAILER);
        return whole;
    }

    @Override
    public long timeIn(byte[] tag) {
        int start = tag.length - TRAILER;
        if (start < 0 || tag[start] != 0) {
            return TimePort.NONE;
        }
        String trailer = new String(tag, start, TRAILER, ISO_8859_1);
        String digits = trailer.substring(MARK.length());
        long nanos = trailer.startsWith(MARK) && digits.chars().allMatch(HexFormat::isHexDigit)
                ? HexFormat.fromHexDigitsToLong(digits)
                : TimePort.NONE;
        return nanos < 0 ? TimePort.NONE : nanos;
    }

    @Override
    public byte[] withoutTime(byte[] tag) {
        return Arrays.copyOf(tag, tag.length - TRAILER);
    }

    @Override
    public void check(Bytes tag) {
        if (!inOneJvm) {
            checkForNetwork(tag);
        }
    }

    /** Between processes Portico sends a tag as a String in the default charset, which would silently change other bytes. */
    private static void checkForNetwork(Bytes tag) {
        Charset charset = Charset.defaultCharset();
        byte[] bytes = tag.toArray();
        if (bytes.length > LONGEST_ON_NETWORK) {
            throw refusal("of " + bytes.length + " bytes: between processes it carries " + LONGEST_ON_NETWORK);
        }
        if (!Arrays.equals(new String(bytes, charset).getBytes(charset), bytes)) {
            throw refusal(
                    tag + ": between processes it carries only text in " + charset + ". Send the bytes in hexadecimal");
        }
    }

    private static RtiException refusal(String what) {
        return new RtiException(RtiException.Reason.UNSUPPORTED, "Portico cannot send the tag " + what + ".", null);
    }
}
