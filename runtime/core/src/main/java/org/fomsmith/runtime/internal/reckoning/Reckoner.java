package org.fomsmith.runtime.internal.reckoning;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import org.fomsmith.runtime.internal.model.MotionBinding;
import org.fomsmith.runtime.internal.model.MotionNumbers;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.fomsmith.runtime.support.motion.MotionField;
import org.jspecify.annotations.Nullable;

/** One object's motion as its updates give it. All parts hold at one time, to which each update moves the rest. */
public final class Reckoner {
    /** What is left of a correction, which fades from a time on. */
    private record Correction(double since, Vector3 offset, Vector3 turn) {}

    private final DeadReckoning settings;
    private final MotionBinding binding;

    /** The value of the one attribute that has all the motion. It stands for the numbers, which saves a fifth of an entity's memory. */
    private @Nullable Object whole;

    /** Null while there is no motion, or the whole has it. */
    private @Nullable MotionNumbers numbers;

    /** What the numbers stand for. It is worked out when it is first needed, as that takes six sines and cosines. */
    private @Nullable Motion last;

    /** The same for {@link Nearness}, which only an owner needs. */
    private double @Nullable [] screen;

    private double validAt;
    private double stoppedAt = Double.NaN;
    private @Nullable Correction correction;

    public Reckoner(MotionBinding binding, DeadReckoning settings) {
        this.binding = binding;
        this.settings = settings;
    }

    public MotionBinding binding() {
        return binding;
    }

    public boolean isOneAttribute() {
        return binding.parts().size() == 1;
    }

    public DeadReckoning settings() {
        return settings;
    }

    /** Takes the parts of one update, which have been read from an object's values, and hold at a time that may not be now. */
    public void accept(MotionNumbers parts, Values values, double time, double now) {
        Motion shown = settings.smoothing().isZero() ? null : shown(now);
        if (isOneAttribute() && parts.contains(MotionField.POSITION_X)) {
            whole = values.find(binding.position());
            numbers = null;
        } else {
            MotionNumbers fields = fields();
            if (settings.isEnabled() && !parts.covers(fields)) {
                fields.advance((isStopped() ? stoppedAt : time) - validAt, settings.rvbAcceleration());
            }
            parts.dropNonFinite();
            fields.putAll(parts);
            whole = null;
            numbers = fields;
        }
        restart(shown, time, now);
    }

    /** As {@link #accept}, for some attributes that this federate has sent. Nothing is read that may never be needed. */
    public void acceptOwn(Values values, BitSet sent, double time, double now) {
        if (isOneAttribute() && settings.smoothing().isZero()) {
            whole = values.find(binding.position());
            numbers = null;
            restart(null, time, now);
        } else {
            accept(binding.read(values, sent), values, time, now);
        }
    }

    private MotionNumbers fields() {
        if (numbers != null) {
            return numbers;
        }
        MotionNumbers fields = new MotionNumbers();
        if (whole != null) {
            read(binding.parts().get(0), whole, fields);
        }
        return fields;
    }

    @SuppressWarnings("unchecked") // The value is one of that part's attribute.
    private static <V> void read(MotionBinding.Part<V> part, Object value, MotionNumbers fields) {
        part.reader().accept((V) value, fields);
    }

    private void restart(@Nullable Motion shown, double time, double now) {
        validAt = time;
        forgetLast();
        stoppedAt = Double.NaN;
        if (shown != null) {
            Motion corrected = requireNonNull(exact(now));
            correction = new Correction(
                    now,
                    shown.position().minus(corrected.position()),
                    corrected.orientation().turnTo(shown.orientation()));
        }
    }

    /** Says anew at which time the last update holds. */
    public void redate(double time) {
        validAt = time;
        forgetLast();
        stoppedAt = isStopped() ? time : stoppedAt;
        correction = null;
    }

    /** Keeps the object where it is now, until the next update. */
    public void stop(double now) {
        stoppedAt = now;
        correction = null;
    }

    private boolean isStopped() {
        return !Double.isNaN(stoppedAt);
    }

    /** The motion of the last update. It is null until there is a position. */
    private @Nullable Motion last() {
        if (last == null) {
            last = readLast();
        }
        return last;
    }

    private void forgetLast() {
        last = null;
        screen = null;
    }

    private @Nullable Motion readLast() {
        MotionNumbers fields = fields();
        return fields.contains(MotionField.POSITION_X) ? fields.toMotion(validAt, settings.rvbAcceleration()) : null;
    }

    /** The motion without smoothing. It is null until there is a position. */
    public @Nullable Motion exact(double now) {
        Motion motion = last();
        if (motion == null) {
            return null;
        }
        if (!settings.isEnabled()) {
            return motion.withTime(now);
        }
        return isStopped() ? motion.at(stoppedAt).withFrozen(true).withTime(now) : motion.at(now);
    }

    /** How far from a position the last update puts the object some seconds later. It is NaN before the first. */
    public double distanceAfter(double seconds, Vector3 position) {
        Motion motion = last();
        return motion == null
                ? Double.NaN
                : motion.withTime(0).at(seconds).position().minus(position).length();
    }

    /** The motion to draw. It is null until there is a position. */
    public @Nullable Motion shown(double now) {
        Motion motion = exact(now);
        Correction fading = correction;
        if (motion == null || fading == null) {
            return motion;
        }
        double share = Math.min(1, 1 - (now - fading.since()) / Clocks.seconds(settings.smoothing()));
        return share <= 0
                ? motion
                : motion.withPosition(motion.position().plus(fading.offset().times(share)))
                        .withOrientation(
                                motion.orientation().turned(fading.turn().times(share)));
    }

    /** The numbers as they would be sent now. */
    public MotionNumbers fieldsAt(double now) {
        MotionNumbers copy = new MotionNumbers();
        copy.putAll(fields());
        if (settings.isEnabled() && !isStopped()) {
            copy.advance(now - validAt, settings.rvbAcceleration());
        }
        return copy;
    }

    /** Whether this model has strayed from the truth by more than a threshold at a time. */
    public boolean isOff(Truth truth, double time) {
        if (!settings.isEnabled()) {
            return true;
        }
        if (!isStopped() && isSurelyNear(truth, time)) {
            return false;
        }
        Motion model = exact(time);
        return model == null || isApart(model, truth.dated().at(time));
    }

    /** A FOM without orientation has no error in it. */
    private double angleThreshold() {
        return binding.carries(MotionField.ORIENTATION_X) ? settings.orientationThreshold() : Double.POSITIVE_INFINITY;
    }

    private boolean isSurelyNear(Truth truth, double time) {
        if (screen == null) {
            screen = Nearness.numbersOf(last());
        }
        return Nearness.isCertain(
                screen,
                time - validAt,
                truth.undated(),
                time - truth.time(),
                settings.positionThreshold(),
                angleThreshold());
    }

    private boolean isApart(Motion model, Motion truth) {
        return !model.isFinite()
                || model.position().minus(truth.position()).length() > settings.positionThreshold()
                || model.orientation().angleTo(truth.orientation()) > angleThreshold();
    }

    public void save(SaveOutput out) {
        fields().save(out);
        out.writeDouble(validAt);
        out.writeDouble(stoppedAt);
        out.writeNullable(correction, fading -> {
            out.writeDouble(fading.since());
            MotionFormat.write(out, fading.offset());
            MotionFormat.write(out, fading.turn());
        });
    }

    public void restore(SaveInput in) {
        whole = null;
        forgetLast();
        numbers = MotionNumbers.read(in);
        validAt = in.readDouble();
        stoppedAt = in.readDouble();
        correction = in.readNullable(
                () -> new Correction(in.readDouble(), MotionFormat.readVector(in), MotionFormat.readVector(in)));
    }
}
