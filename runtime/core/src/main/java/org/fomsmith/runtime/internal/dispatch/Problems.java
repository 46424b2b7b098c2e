package org.fomsmith.runtime.internal.dispatch;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.util.ArrayDeque;
import java.util.HexFormat;
import java.util.Queue;
import java.util.function.Supplier;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.internal.status.RecentProblems;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.runtime.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Tells the problem listener what went wrong outside a call that could throw, and keeps the latest for the status page. */
public final class Problems {
    private static final int SHOWN_BYTES = 32;

    /** Makes a {@link Problem}, which only the public package can, and hands it to the user's listener. */
    public interface Listener {
        void accept(Problem.Kind kind, String message, @Nullable Throwable cause);
    }

    private record Noted(
            Problem.Kind kind, String message, @Nullable Throwable cause) {}

    private final Listener listener;
    private final RecentProblems recent;
    private final Queue<Noted> noted = new ArrayDeque<>();

    public Problems(Listener listener, RecentProblems recent) {
        this.recent = recent;
        this.listener = listener;
    }

    public void report(Problem.Kind kind, String whatHappened, @Nullable Throwable cause) {
        report(whatHappened, null, kind, whatHappened, cause);
    }

    private void report(
            String subject,
            @Nullable String sender,
            Problem.Kind kind,
            String whatHappened,
            @Nullable Throwable cause) {
        String message = cause instanceof DecodeException e ? whatHappened + ". " + inWords(e.bytes()) : whatHappened;
        recent.note(subject, kind, message, sender);
        try {
            listener.accept(kind, message, cause);
        } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.ERROR, "The problem listener threw while it was told: " + message, e);
        }
    }

    private static String inWords(Bytes bytes) {
        String shown = HexFormat.of().formatHex(bytes.toArray(), 0, Math.min(bytes.size(), SHOWN_BYTES));
        return bytes.size() == 0
                ? "No bytes came."
                : "The " + bytes.size() + " byte(s) " + (bytes.size() > SHOWN_BYTES ? "start with " : "are ") + shown
                        + ".";
    }

    /** Makes a call that no call of the user's is waiting on, and notes its refusal. Any other failure is thrown. */
    public void attempt(Supplier<String> whatFailed, Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            if (!isRefusal(e)) {
                throw e;
            }
            noteRefusal(whatFailed.get(), e);
        }
    }

    public void noteRefusal(String whatFailed, RuntimeException cause) {
        note(Problem.Kind.NOT_SENT, whatFailed + ". " + cause.getMessage(), cause);
    }

    /** It is reported at the end of the tick, as the problem listener may call anything and the caller is in the middle of its work. */
    public void note(Problem.Kind kind, String whatHappened, @Nullable Throwable cause) {
        noted.add(new Noted(kind, whatHappened, cause));
    }

    public void reportNoted() {
        for (Noted each = noted.poll(); each != null; each = noted.poll()) {
            report(each.kind(), each.message(), each.cause());
        }
    }

    /** Whether the same call would fail again. */
    public static boolean isRefusal(RuntimeException failure) {
        return failure instanceof RtiException e
                ? e.reason() == RtiException.Reason.REFUSED || e.reason() == RtiException.Reason.UNSUPPORTED
                : failure instanceof IllegalArgumentException;
    }

    /**
     * Decodes a peer's value. If that fails, the problem is reported and the result is null.
     *
     * @param owner the object that has the value, or null for an interaction
     */
    public <V> @Nullable V decode(Member<V> member, byte[] bytes, @Nullable HlaObject owner, MessageHeader message) {
        try {
            return member.codec().decode(bytes);
        } catch (RuntimeException e) {
            reportUndecodable(member, owner, message, e);
            return null;
        }
    }

    public void reportUndecodable(
            Member<?> member, @Nullable HlaObject owner, MessageHeader message, RuntimeException fault) {
        String sender = message.sender() == null ? "" : " from \"" + message.sender() + "\"";
        report(
                member + sender,
                message.sender(),
                Problem.Kind.UNDECODABLE_VALUE,
                "Dropped " + member + " of " + (owner == null ? "an interaction" : owner.name()) + sender + ". "
                        + fault.getMessage(),
                fault);
    }

    public RecentProblems recent() {
        return recent;
    }
}
