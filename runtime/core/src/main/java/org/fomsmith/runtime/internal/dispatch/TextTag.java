package org.fomsmith.runtime.internal.dispatch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HexFormat;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.value.Bytes;
import org.fomsmith.runtime.value.RprTimestamp;
import org.fomsmith.runtime.value.ValidityTime;

/** RPR 2's tag: eight hexadecimal digits of timestamp, the user's text, and a zero. */
final class TextTag {
    private static final int DIGITS = 8;
    private static final byte[] HEX = "0123456789ABCDEF".getBytes(ISO_8859_1);

    private TextTag() {}

    static byte[] write(ValidityTime time, Bytes userTag) {
        byte[] bytes = new byte[DIGITS + userTag.size() + 1];
        int bits = time.toRprTimestamp().bits();
        for (int i = 0; i < DIGITS; i++) {
            bytes[i] = HEX[(bits >>> (28 - 4 * i)) & 0xF];
        }
        userTag.copyTo(bytes, DIGITS);
        return bytes;
    }

    /** A peer may have left out the timestamp, or the zero. */
    static MessageHeader read(Envelope envelope) {
        Bytes tag = envelope.tag();
        int bits = 0;
        for (int i = 0; i < DIGITS; i++) {
            if (i >= tag.size() || !HexFormat.isHexDigit(tag.get(i))) {
                return MessageHeader.unstamped(envelope);
            }
            bits = bits << 4 | HexFormat.fromHexDigit(tag.get(i));
        }
        int end = tag.get(tag.size() - 1) == 0 ? tag.size() - 1 : tag.size();
        return new MessageHeader(envelope, new RprTimestamp(bits), null, DIGITS, end);
    }
}
