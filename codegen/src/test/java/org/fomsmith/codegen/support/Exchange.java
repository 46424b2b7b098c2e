package org.fomsmith.codegen.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.rti.embedded.EmbeddedRti;
import org.fomsmith.rti.ieee1516e.Ieee1516eRti;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.AmbassadorBuilder;
import org.fomsmith.runtime.Problem;
import org.fomsmith.runtime.codec.DecodeException;
import org.fomsmith.runtime.internal.model.InteractionClassDescriptor;
import org.fomsmith.runtime.internal.model.Values;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.Fom;
import org.fomsmith.runtime.model.HlaClass;
import org.fomsmith.runtime.model.Interaction;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.Member;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.rti.RtiBackend;

/** Two federates on a packed FOM declare every class, and one sends the other an object or interaction of each. */
public final class Exchange {
    private static final Pattern MISSING = Pattern.compile("has no (.+)\\. It reads");

    private Exchange() {}

    /** Portico inside this JVM. Where there is none, the calling test is skipped. */
    public static RtiBackend portico() {
        assumeTrue(
                !System.getProperty("rti.jar", "").isEmpty(),
                "No RTI: set RTI_HOME or the Maven property rti.home to Portico's folder");
        assertThat(System.getProperty("portico.connection"))
                .as("Portico must not use multicast")
                .isEqualTo("jvm");
        return Ieee1516eRti.find();
    }

    public static AmbassadorBuilder builder(Compiled fom, RtiBackend rti, String federation) {
        return Ambassador.builder((Fom) fom.constant(fom.names.fom(), "FOM"))
                .rti(rti)
                .federation(federation);
    }

    /** Gives the members that the RTI lacks, as they were reported. */
    public static Set<String> run(Compiled fom, RtiBackend rti) {
        Set<String> missing = new TreeSet<>();
        Consumer<Problem> onProblem = problem -> {
            Matcher member = MISSING.matcher(problem.message());
            assertThat(member.find())
                    .as("only a missing member is expected: %s", problem)
                    .isTrue();
            missing.add(member.group(1));
        };
        List<HlaClass<?>> classes = fom.model.allClasses().stream()
                .filter(FomClass::hasCode)
                // On Portico a root class's members exist only in its subclasses.
                .filter(each -> each.parent() != null || rti instanceof EmbeddedRti)
                .<HlaClass<?>>map(
                        each -> (HlaClass<?>) fom.constant(fom.names.tree(each).of(each), "CLASS"))
                .toList();
        String federation = "Corpus-" + UUID.randomUUID();
        try (Ambassador sender =
                        builder(fom, rti, federation).onProblem(onProblem).join();
                Ambassador receiver =
                        builder(fom, rti, federation).onProblem(onProblem).join()) {
            Set<Object> heard = new HashSet<>();
            for (HlaClass<?> each : classes) {
                if (each instanceof ObjectClass<?, ?> objectClass) {
                    receiver.subscribe(objectClass);
                } else {
                    receiver.subscribe((InteractionClass<?>) each, heard::add);
                }
            }
            receiver.tick();
            List<ObjectUpdater> objects = new ArrayList<>();
            List<Object> sent = new ArrayList<>();
            for (HlaClass<?> each : classes) {
                Values values = zeros(each, missing);
                if (each instanceof ObjectClass<?, ?> objectClass) {
                    ObjectUpdater object = sender.publish(objectClass).register();
                    objectClass.members().forEach(attribute -> copy(attribute, values, object));
                    objects.add(object);
                } else {
                    sent.add(send(sender, (InteractionClass<?>) each, values));
                }
            }
            sender.tick();
            for (int i = 0; i < 50; i++) {
                receiver.tick();
            }

            assertThat(heard).containsExactlyInAnyOrderElementsOf(sent);
            objects.forEach(object ->
                    assertThat(receiver.find(object.name()).orElseThrow()).hasToString(object.toString()));
        }
        return missing;
    }

    private static <T extends Interaction> T send(Ambassador sender, InteractionClass<T> type, Values values) {
        T interaction = InteractionClassDescriptor.create(type, values);
        sender.publish(type).send(interaction);
        return interaction;
    }

    private static <V> void copy(Attribute<?, V> attribute, Values from, ObjectUpdater to) {
        Optional.ofNullable(from.find(attribute)).ifPresent(value -> to.put(attribute, value));
    }

    /** For each member, the value that zeros decode to, where that is one that may be sent. */
    private static Values zeros(HlaClass<?> type, Set<String> missing) {
        Values values = new Values(type);
        type.members().stream()
                .filter(member -> !missing.contains(member.toString()))
                .forEach(member -> putZeros(member, values));
        return values;
    }

    /** A type of fixed size refuses more than its own bytes, and says where those end. */
    private static <V> V decodeZeros(Member<V> member) {
        try {
            return member.codec().decode(new byte[960]);
        } catch (DecodeException tooMany) {
            return member.codec().decode(new byte[tooMany.offset()]);
        }
    }

    private static <V> void putZeros(Member<V> member, Values values) {
        try {
            V value = decodeZeros(member);
            member.codec().encode(value);
            values.put(member, value);
        } catch (DecodeException | IllegalArgumentException outOfBounds) {
            values.remove(member);
        }
    }
}
