package org.fomsmith.spacefom.internal.control;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.rti.RtiException;
import org.fomsmith.spacefom.control.Master;
import org.fomsmith.spacefom.control.Mode;
import org.fomsmith.spacefom.internal.wire.Members;
import org.jspecify.annotations.Nullable;

/** The execution configuration object. The Master writes it, and all read it. */
final class Exco {
    static final String NAME = "ExCO";

    /** By their numbers, from 1. */
    private static final List<Mode> MODES = List.of(Mode.INITIALIZING, Mode.RUNNING, Mode.FREEZE, Mode.SHUTDOWN);

    /** It stands for the lack of a shared hardware clock. */
    private static final double NO_CLOCK = -Double.MAX_VALUE;

    private final ObjectClass<?, ?> type;
    private final Attribute<?, ?> rootFrame;
    private final Attribute<?, ?> epoch;
    private final Attribute<?, ?> currentMode;
    private final Attribute<?, ?> nextMode;
    private final Attribute<?, ?> nextTime;
    private final Attribute<?, ?> nextClockTime;
    private final Attribute<?, ?> commonStep;
    private @Nullable HlaObject object;

    Exco(Fom fom) {
        this.type = Members.objectClass(fom, "ExecutionConfiguration");
        this.rootFrame = Members.member(type, "root_frame_name");
        this.epoch = Members.member(type, "scenario_time_epoch");
        this.currentMode = Members.member(type, "current_execution_mode");
        this.nextMode = Members.member(type, "next_execution_mode");
        this.nextTime = Members.member(type, "next_mode_scenario_time");
        this.nextClockTime = Members.member(type, "next_mode_cte_time");
        this.commonStep = Members.member(type, "least_common_time_step");
    }

    /** It goes without timestamps, as it must reach clocks that stand still. */
    void register(Ambassador ambassador) {
        try {
            object = ambassador
                    .publish(type)
                    .alwaysSendAllAttributes()
                    .disableTimestamps()
                    .register(NAME);
        } catch (RtiException e) {
            throw new RtiException(
                    e.reason(),
                    "\"" + ambassador.name() + "\" cannot register the ExCO. Is there another Master? "
                            + e.getMessage(),
                    e);
        }
    }

    void subscribe(Ambassador ambassador) {
        ambassador.subscribe(type).onDiscover(found -> object = object == null ? found : object);
    }

    boolean isDiscovered() {
        return object != null;
    }

    boolean isRemoved() {
        return object != null && object.isRemoved();
    }

    boolean hasValues() {
        return object != null
                && Stream.of(epoch, currentMode, nextMode, nextTime, commonStep).allMatch(object::contains);
    }

    private ByteBuffer read(Attribute<?, ?> attribute) {
        return Members.read(Objects.requireNonNull(object), attribute);
    }

    /** It is empty until the Master has found the root frame. */
    String rootFrame() {
        return object != null && object.contains(rootFrame) ? Members.unicode(read(rootFrame)) : "";
    }

    double epoch() {
        return read(epoch).getDouble();
    }

    Duration commonStep() {
        return Duration.of(read(commonStep).order(ByteOrder.BIG_ENDIAN).getLong(), ChronoUnit.MICROS);
    }

    Mode currentMode() {
        return modeOf(read(currentMode));
    }

    Mode nextMode() {
        return hasValues() ? modeOf(read(nextMode)) : Mode.INITIALIZING;
    }

    /** The logical time of the next change. Today's scenario times are exact to a quarter of a microsecond, so the nearest one is meant. */
    Duration nextTime() {
        return Duration.of(Math.round(Math.max(0, read(nextTime).getDouble() - epoch()) * 1e6), ChronoUnit.MICROS);
    }

    /** A number that is no mode counts as initializing, and so changes nothing. */
    static Mode modeOf(ByteBuffer bytes) {
        int number = bytes.getShort();
        return number >= 1 && number <= MODES.size() ? MODES.get(number - 1) : Mode.INITIALIZING;
    }

    static ByteBuffer bytesOf(Mode mode) {
        return Members.littleEndian(Short.BYTES).putShort((short) (MODES.indexOf(mode) + 1));
    }

    void initialize(Master master) {
        setRootFrame("");
        write(epoch, bytesOf(master.epoch()));
        write(
                commonStep,
                ByteBuffer.allocate(Long.BYTES).putLong(master.commonStep().toNanos() / 1000));
        write(nextClockTime, bytesOf(NO_CLOCK));
        setCurrentMode(Mode.INITIALIZING);
        setNext(Mode.INITIALIZING, Duration.ZERO);
    }

    void setRootFrame(String name) {
        write(rootFrame, Members.unicode(name));
    }

    void setCurrentMode(Mode mode) {
        write(currentMode, bytesOf(mode));
    }

    void setNext(Mode mode, Duration time) {
        write(nextMode, bytesOf(mode));
        write(nextTime, bytesOf(epoch() + time.toNanos() / 1e9));
    }

    private static ByteBuffer bytesOf(double number) {
        return Members.littleEndian(Double.BYTES).putDouble(number);
    }

    private void write(Attribute<?, ?> attribute, ByteBuffer bytes) {
        Members.write((ObjectUpdater) Objects.requireNonNull(object), attribute, bytes);
    }
}
