package org.fomsmith.runtime.internal.reckoning;

import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.motion.Algorithm;
import org.fomsmith.runtime.motion.Motion;
import org.jspecify.annotations.Nullable;

/** The last motion that an owner has given to {@code move}. Its time is kept beside it, so that dating it makes no copy. */
public final class Truth {
    private Motion motion;
    private double time;

    /** Null until a move has been sent. */
    private @Nullable Algorithm sentAlgorithm;

    private boolean sentFrozen;

    public Truth(Motion motion, double time) {
        this.motion = motion;
        this.time = time;
    }

    /** Whatever time the motion has itself does not count. */
    public void set(Motion newMotion, double newTime) {
        motion = newMotion;
        time = newTime;
    }

    public boolean is(Motion other, double otherTime) {
        return time == otherTime && dated().equals(other.withTime(time));
    }

    public void redate(double newTime) {
        time = newTime;
    }

    Motion undated() {
        return motion;
    }

    public double time() {
        return time;
    }

    public Motion dated() {
        return motion.withTime(time);
    }

    public void noteSent() {
        sentAlgorithm = motion.algorithm();
        sentFrozen = motion.isFrozen();
    }

    /** Whether a move has been sent, and the last had the same algorithm and frozen state. */
    public boolean isOfSentKind() {
        return sentAlgorithm == motion.algorithm() && sentFrozen == motion.isFrozen();
    }

    public void save(SaveOutput out) {
        MotionFormat.write(out, dated());
        out.writeNullable(sentAlgorithm, out::writeEnum);
        out.writeBoolean(sentFrozen);
    }

    public static Truth read(SaveInput in) {
        Motion dated = MotionFormat.read(in);
        Truth read = new Truth(dated, dated.time().orElseThrow());
        read.sentAlgorithm = in.readNullable(() -> in.readEnum(Algorithm.class));
        read.sentFrozen = in.readBoolean();
        return read;
    }
}
