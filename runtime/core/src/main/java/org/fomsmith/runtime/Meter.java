package org.fomsmith.runtime;

import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.status.Status;

/** Counts the messages of one class. */
final class Meter {
    private long sent;
    private long sentBytes;
    private long received;
    private long receivedBytes;

    void countSent(MemberValues values) {
        sent++;
        sentBytes += values.bytes();
    }

    void countReceived(MemberValues values) {
        received++;
        receivedBytes += values.bytes();
    }

    Status.Traffic read() {
        return new Status.Traffic(sent, sentBytes, received, receivedBytes);
    }
}
