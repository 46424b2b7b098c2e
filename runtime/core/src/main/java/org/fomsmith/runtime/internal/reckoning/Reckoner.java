package org.fomsmith.runtime.internal.reckoning;

import java.util.Optional;
import org.fomsmith.runtime.internal.time.Clocks;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.MotionField;
import org.fomsmith.runtime.motion.MotionFields;
import org.fomsmith.runtime.motion.Vector3;
import org.jspecify.annotations.Nullable;

/** One object's motion as its updates give it. All parts hold at one time, to which each update moves the rest. */
public final class Reckoner {
    /** What is left of a correction, which fades from a time on. */
    private record Correction(double since, Vector3 offset, Vector3 turn) {}

    private final DeadReckoning settings;
    private final MotionFields fields = new MotionFields();
    private double validAt;
    private double stoppedAt = Double.NaN;
    private @Nullable Correction correction;

    public Reckoner(DeadReckoning settings) {
        this.settings = settings;
    }

    public DeadReckoning settings() {
        return settings;
    }

    /** Takes the parts of one update, which hold at a time that may be before now. */
    public void accept(MotionFields parts, double time, double now) {
        Motion shown = settings.smoothing().isZero() ? null : shown(now).orElse(null);
        if (settings.isEnabled()) {
            fields.advance((isStopped() ? stoppedAt : time) - validAt, settings.rvbAcceleration());
        }
        fields.putAll(parts);
        validAt = time;
        stoppedAt = Double.NaN;
        if (shown != null) {
            Motion corrected = exact(now).orElseThrow();
            correction = new Correction(
                    now,
                    shown.position().minus(corrected.position()),
                    corrected.orientation().turnTo(shown.orientation()));
        }
    }

    /** Keeps the object where it is now, until the next update. */
    public void stop(double now) {
        stoppedAt = now;
        correction = null;
    }

    private boolean isStopped() {
        return !Double.isNaN(stoppedAt);
    }

    /** The motion without smoothing. It is empty until there is a position. */
    public Optional<Motion> exact(double now) {
        if (!fields.contains(MotionField.POSITION_X)) {
            return Optional.empty();
        }
        Motion last = fields.toMotion(validAt, settings.rvbAcceleration());
        if (!settings.isEnabled()) {
            return Optional.of(last.withTime(now));
        }
        return Optional.of(isStopped() ? last.at(stoppedAt).withFrozen(true).withTime(now) : last.at(now));
    }

    /** The motion to draw. */
    public Optional<Motion> shown(double now) {
        Correction fading = correction;
        double left = fading == null ? 0 : 1 - (now - fading.since()) / Clocks.seconds(settings.smoothing());
        if (fading == null || left <= 0) {
            return exact(now);
        }
        double share = Math.min(1, left);
        return exact(now)
                .map(motion -> motion.withPosition(
                                motion.position().plus(fading.offset().times(share)))
                        .withOrientation(
                                motion.orientation().turned(fading.turn().times(share))));
    }

    /** The numbers as they would be sent now. */
    public MotionFields fieldsAt(double now) {
        MotionFields copy = new MotionFields();
        copy.putAll(fields);
        if (settings.isEnabled() && !isStopped()) {
            copy.advance(now - validAt, settings.rvbAcceleration());
        }
        return copy;
    }

    /** Whether this model has strayed from the truth by more than a threshold. A FOM without orientation has no error in it. */
    public boolean isOff(Motion truth, boolean hasOrientation) {
        Motion model = exact(truth.time()).orElse(null);
        return model == null
                || !settings.isEnabled()
                || model.position().minus(truth.position()).length() > settings.positionThreshold()
                || (hasOrientation
                        && model.orientation().angleTo(truth.orientation()) > settings.orientationThreshold());
    }
}
