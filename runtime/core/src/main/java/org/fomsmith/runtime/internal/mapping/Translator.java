package org.fomsmith.runtime.internal.mapping;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import org.fomsmith.runtime.internal.model.MappedClass;
import org.fomsmith.runtime.internal.model.MotionBinding;
import org.fomsmith.runtime.internal.model.MotionNumbers;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.internal.model.ValuesFormat;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.store.SaveInput;
import org.fomsmith.runtime.internal.store.SaveOutput;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.motion.DeadReckoning;
import org.fomsmith.runtime.support.motion.MotionField;

/** Translates the values of one object or interaction, both ways. It remembers them, as a record may be filled a part at a time. */
final class Translator {
    private static final DeadReckoning.RvbAcceleration AS_SENT = DeadReckoning.RvbAcceleration.WITH_TURN;

    private final Correspondence members;

    private final MappedClass mapping;
    private final Values nativeValues;
    private final Values fomValues;
    private final BitSet received = new BitSet();

    private final DoubleSupplier time;
    private MotionNumbers fomMotion = new MotionNumbers();
    private double fomMotionTime;

    Translator(Correspondence members, DoubleSupplier time) {
        this.time = time;
        this.members = members;
        this.mapping = members.mapping();
        this.nativeValues = Values.sparse(mapping.nativeClass());
        this.fomValues = Values.sparse(mapping.fomClass());
    }

    Correspondence members() {
        return members;
    }

    /** A value that cannot be converted is reported and left out. */
    MemberValues toFom(MemberValues sent, BiConsumer<Member<?>, RuntimeException> faults) {
        BitSet given = store(sent, nativeValues, faults);
        BitSet written = new BitSet();
        for (MappedClass.Link<?, ?> link : mapping.links()) {
            if (given.get(link.nativeMember().index()) && attempt(link.nativeMember(), () -> toFom(link), faults)) {
                written.set(link.fomMember().index());
            }
        }
        mapping.nativeMotion()
                .filter(motion -> motion.isIn(given))
                .ifPresent(motion -> attempt(motion.position(), () -> sendMotion(motion, given, written), faults));
        return encode(fomValues, written, faults);
    }

    /** A native member that several of the FOM's make up appears only once all of those have come. */
    MemberValues toNative(MemberValues arrived, BiConsumer<Member<?>, RuntimeException> faults) {
        BitSet given = store(arrived, fomValues, faults);
        received.or(given);
        BitSet written = new BitSet();
        BitSet failed = new BitSet();
        for (MappedClass.Link<?, ?> link : mapping.links()) {
            if (given.get(link.fomMember().index())) {
                (attempt(link.fomMember(), () -> toNative(link), faults) ? written : failed)
                        .set(link.nativeMember().index());
            }
        }
        mapping.fomMotion()
                .filter(motion -> motion.isIn(given))
                .ifPresent(motion -> attempt(motion.position(), () -> receiveMotion(motion, given, written), faults));
        written.and(members.coveredBy(received));
        written.andNot(failed);
        return encode(nativeValues, written, faults);
    }

    private <N, F> void toFom(MappedClass.Link<N, F> link) {
        F present = Objects.requireNonNullElse(fomValues.find(link.fomMember()), link.fomBlank());
        fomValues.putChecked(
                link.fomMember(), link.toFom().apply(requireNonNull(nativeValues.find(link.nativeMember())), present));
    }

    private <N, F> void toNative(MappedClass.Link<N, F> link) {
        N present = Objects.requireNonNullElse(nativeValues.find(link.nativeMember()), link.nativeBlank());
        nativeValues.putChecked(
                link.nativeMember(), link.toNative().apply(requireNonNull(fomValues.find(link.fomMember())), present));
    }

    private void sendMotion(MotionBinding motion, BitSet given, BitSet written) {
        MotionNumbers read = new MotionNumbers();
        motion.parts().forEach(part -> part.read(nativeValues, read));
        merge(copyMotion(read, mapping.fomMotion().orElseThrow(), fomValues, members.toFom(given), written));
    }

    /** A native attribute can hold more of the motion than has arrived, so the rest is first moved on to now. */
    private void receiveMotion(MotionBinding motion, BitSet given, BitSet written) {
        merge(motion.read(fomValues, given));
        if (received.get(motion.position().index())) {
            // A quantity that a peer never sends is zero, and holds nothing back.
            received.or(members.carriersOfMotionAlone());
        }

        copyMotion(fomMotion, mapping.nativeMotion().orElseThrow(), nativeValues, members.touchedBy(given), written);
    }

    /** Takes numbers that hold now. Those that they do not replace are moved on to now. */
    private void merge(MotionNumbers fresh) {
        double now = time.getAsDouble();
        if (!fresh.covers(fomMotion)) {
            fomMotion.dropNonFinite();
            fomMotion.advance(now - fomMotionTime, AS_SENT);
        }
        fomMotion.putAll(fresh);
        fomMotionTime = now;
    }

    /** Between two FOMs that can both say the algorithm and the frozen state, the numbers go over as they are. */
    private static MotionNumbers copyMotion(
            MotionNumbers read, MotionBinding to, Values target, BitSet wanted, BitSet written) {
        boolean asTheyAre = read.contains(MotionField.ALGORITHM)
                && to.carries(MotionField.ALGORITHM)
                && to.carries(MotionField.FROZEN);
        MotionNumbers fields = asTheyAre ? read : MotionNumbers.of(read.toMotion(0, AS_SENT), to::carries, AS_SENT);
        for (MotionBinding.Part<?> part : to.parts()) {
            boolean lacksPosition =
                    part.fields().contains(MotionField.POSITION_X) && !read.contains(MotionField.POSITION_X);
            if (wanted.get(part.attribute().index()) && !lacksPosition) {
                write(part, fields, target);
                written.set(part.attribute().index());
            }
        }
        return fields;
    }

    private static <V> void write(MotionBinding.Part<V> part, MotionNumbers fields, Values target) {
        target.set(part.attribute(), part.written(target, fields));
    }

    private static BitSet store(MemberValues encoded, Values values, BiConsumer<Member<?>, RuntimeException> faults) {
        BitSet stored = new BitSet();
        for (int i = 0; i < encoded.size(); i++) {
            Member<?> member = values.owner().members().get(encoded.member(i));
            byte[] bytes = encoded.value(i);
            stored.set(member.index(), attempt(member, () -> decode(member, bytes, values), faults));
        }
        return stored;
    }

    private static <V> void decode(Member<V> member, byte[] bytes, Values values) {
        values.set(member, member.codec().decode(bytes));
    }

    private static MemberValues encode(Values values, BitSet indexes, BiConsumer<Member<?>, RuntimeException> faults) {
        MemberValues encoded = new MemberValues(indexes.cardinality());
        for (int index = indexes.nextSetBit(0); index >= 0; index = indexes.nextSetBit(index + 1)) {
            Member<?> member = values.owner().members().get(index);
            attempt(member, () -> encoded.add(member.index(), bytesOf(member, values)), faults);
        }

        return encoded;
    }

    private static <V> byte[] bytesOf(Member<V> member, Values values) {
        return member.codec().encode(requireNonNull(values.find(member)));
    }

    private static boolean attempt(Member<?> member, Runnable step, BiConsumer<Member<?>, RuntimeException> faults) {
        try {
            step.run();
            return true;
        } catch (RuntimeException e) {
            faults.accept(member, e);
            return false;
        }
    }

    void save(SaveOutput out) {
        ValuesFormat.write(out, nativeValues);
        ValuesFormat.write(out, fomValues);
        out.writeBits(received);
        fomMotion.save(out);
        out.writeDouble(fomMotionTime);
    }

    void restore(SaveInput in) {
        nativeValues.replaceWith(ValuesFormat.read(in, mapping.nativeClass()));
        fomValues.replaceWith(ValuesFormat.read(in, mapping.fomClass()));
        in.readInto(received);
        fomMotion = MotionNumbers.read(in);
        fomMotionTime = in.readDouble();
    }
}
