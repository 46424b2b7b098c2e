package org.fomsmith.parser.internal.motion;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostics;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;
import org.fomsmith.parser.internal.model.ObjectModel;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.motion.MotionLayout.Slot;
import org.fomsmith.parser.internal.path.Shapes;
import org.fomsmith.parser.internal.path.ValuePath;
import org.fomsmith.parser.internal.prune.ClassPattern;
import org.jspecify.annotations.Nullable;

/** The motion of each object class that has one: as the user's rules name it, or else as RPR and most FOMs have it. */
public final class Motions {
    private static final Location SETTING = Setting.MOTIONS.location();

    private final Shapes shapes;
    /** The classes that have been looked at, here or by a library. */
    private final Set<String> settled = new HashSet<>();

    private final Set<String> switchedOff = new HashSet<>();
    private final List<MotionLayout> own = new ArrayList<>();
    private final Map<String, MotionLayout> byClass = new LinkedHashMap<>();

    private Motions(Shapes shapes) {
        this.shapes = shapes;
    }

    /** A rule is {@code Class: none}, {@code Class: RecordAttribute}, or {@code Class: position = Path; velocity = Path ...}. */
    public static Motions find(
            ObjectModel model, List<String> rules, Shapes shapes, List<Motions> libraries, Diagnostics diagnostics) {
        Map<String, String> configured = new HashMap<>();
        for (String rule : rules) {
            String[] sides = rule.split(":", 2);
            if (sides.length < 2) {
                diagnostics.error(
                        Code.BAD_SETTING,
                        SETTING,
                        "\"" + rule + "\" is no rule. Write Class: position = Attribute.Field; velocity = ...");
            } else {
                new ClassPattern(sides[0])
                        .select(model.objectClasses(), Setting.MOTIONS, diagnostics)
                        .forEach(each -> {
                            if (configured.putIfAbsent(each.qualifiedName(), sides[1].strip()) != null) {
                                diagnostics.error(
                                        Code.BAD_SETTING,
                                        SETTING,
                                        "There are two rules for " + each.name() + ". Remove one.");
                            }
                        });
            }
        }
        Motions motions = new Motions(shapes);
        for (Motions library : libraries) {
            motions.settled.addAll(library.settled);
            motions.switchedOff.addAll(library.switchedOff);
            motions.byClass.putAll(library.byClass);
        }
        for (FomClass each : model.objectClasses()) {
            try {
                motions.settle(each, configured.get(each.qualifiedName()), diagnostics);
            } catch (FaultException e) {
                diagnostics.add(e.diagnostic());
            }
        }
        return motions;
    }

    private void settle(FomClass type, @Nullable String rule, Diagnostics diagnostics) throws FaultException {
        if (type.hasCode() && !settled.add(type.qualifiedName())) {
            if (rule != null) {
                throw misfit("A library has generated " + type.name() + ". Put the rule there, or on a subclass.");
            }
        } else if (rule != null && of(type).isPresent()) {
            throw misfit(type.name() + " inherits its motion from "
                    + of(type).orElseThrow().owner().name() + ". Put the rule on that class.");
        } else if ("none".equals(rule)) {
            switchedOff.add(type.qualifiedName());
        } else if (rule != null) {
            add(configured(type, rule));
        } else if (of(type).isEmpty()
                && type.lineage().stream().noneMatch(each -> switchedOff.contains(each.qualifiedName()))) {
            recognised(type, diagnostics).ifPresent(this::add);
        }
    }

    private void add(MotionLayout layout) {
        own.add(layout);
        byClass.put(layout.owner().qualifiedName(), layout);
    }

    /** A class's motion, its own or inherited. */
    public Optional<MotionLayout> of(FomClass objectClass) {
        return objectClass.lineage().stream()
                .map(each -> byClass.get(each.qualifiedName()))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Those that no library has. */
    public Collection<MotionLayout> all() {
        return own;
    }

    private MotionLayout configured(FomClass owner, String rule) throws FaultException {
        if (!rule.contains("=")) {
            ValuePath whole = ValuePath.parse(rule, owner, shapes, Code.BAD_SETTING, SETTING);
            return whole.type() instanceof DataType.Variant && whole.steps().isEmpty()
                    ? spatial(owner, whole.member())
                    : layout(owner, usual(whole.children(shapes)));
        }
        Map<Quantity, List<ValuePath>> places = new EnumMap<>(Quantity.class);
        for (String clause : rule.split("\\s*;\\s*", 0)) {
            String[] sides = clause.split("\\s*=\\s*", 2);
            Quantity quantity = Stream.of(Quantity.values())
                    .filter(each -> sides.length == 2 && each.key().equals(sides[0]))
                    .findFirst()
                    .orElseThrow(() -> misfit("\"" + clause + "\" must start with one of "
                            + Stream.of(Quantity.values()).map(Quantity::key).toList() + " and \"=\"."));
            for (String path : sides[1].split("\\s+", 0)) {
                places.computeIfAbsent(quantity, key -> new ArrayList<>())
                        .add(ValuePath.parse(path, owner, shapes, Code.BAD_SETTING, SETTING));
            }
        }
        return layout(owner, places);
    }

    /** A position alone does not make a class move. What looks like motion and does not fit is left unbound, with a warning. */
    private Optional<MotionLayout> recognised(FomClass owner, Diagnostics diagnostics) {
        Optional<Member> spatial = owner.members().stream()
                .filter(member -> member.name().equals("Spatial")
                        && shapes.types().get(member.type()) instanceof DataType.Variant)
                .findFirst();
        Map<Quantity, List<ValuePath>> places = usual(owner.allMembers().stream()
                .map(member -> ValuePath.of(member, shapes))
                .filter(path -> !(path.type() instanceof DataType.Opaque))
                .toList());
        boolean separate = Stream.of(Quantity.POSITION, Quantity.VELOCITY)
                        .allMatch(each -> places.containsKey(each)
                                && places.get(each).get(0).children(shapes).size() == 3)
                && places.values().stream()
                        .anyMatch(paths -> owner.members().contains(paths.get(0).member()));
        try {
            return spatial.isPresent()
                    ? Optional.of(spatial(owner, spatial.get()))
                    : separate ? Optional.of(layout(owner, places)) : Optional.empty();
        } catch (FaultException e) {
            diagnostics.warning(
                    Code.UNBOUND_MOTION,
                    owner.declaration().location(),
                    owner.name() + " looks as if it moves, but gets no motion. "
                            + e.diagnostic().message() + " Name its motion in " + Setting.MOTIONS + ", or write \""
                            + owner.name()
                            + ": none\" there.");
            return Optional.empty();
        }
    }

    private static Map<Quantity, List<ValuePath>> usual(List<ValuePath> candidates) {
        Map<Quantity, List<ValuePath>> places = new EnumMap<>(Quantity.class);
        for (Quantity quantity : Quantity.values()) {
            candidates.stream()
                    .filter(path -> quantity.isUsuallyCalled(path.name()))
                    .findFirst()
                    .ifPresent(path -> places.put(quantity, List.of(path)));
        }
        return places;
    }

    private MotionLayout spatial(FomClass owner, Member attribute) throws FaultException {
        DataType.Variant variant = (DataType.Variant) shapes.types().get(attribute.type());
        SortedMap<Long, List<Slot>> alternatives = new TreeMap<>();
        for (DataType.Alternative each : variant.alternatives()) {
            if (!each.other() && each.values().size() == 1) {
                ValuePath data = ValuePath.of(attribute, each, shapes);
                alternatives.put(
                        each.values().get(0),
                        layout(owner, usual(data.children(shapes))).slots());
            }
        }
        if (shapes.hasOwnCodec(variant.name())
                || !alternatives
                        .keySet()
                        .equals(LongStream.rangeClosed(1, 9).boxed().collect(Collectors.toSet()))) {
            throw misfit(attribute.name()
                    + " must have one alternative for each of the algorithms 1 to 9, and no codec of your own.");
        }
        return new MotionLayout(owner, List.of(), attribute, alternatives);
    }

    private MotionLayout layout(FomClass owner, Map<Quantity, List<ValuePath>> places) throws FaultException {
        if (!places.containsKey(Quantity.POSITION)) {
            throw misfit("The motion of " + owner.name() + " has no position.");
        }
        List<Slot> slots = new ArrayList<>();
        for (Map.Entry<Quantity, List<ValuePath>> place : places.entrySet()) {
            Quantity quantity = place.getKey();
            List<ValuePath> given = place.getValue();
            List<ValuePath> numbers =
                    quantity.isVector() && given.size() == 1 ? given.get(0).children(shapes) : given;
            if (numbers.size() != (quantity.isVector() ? 3 : 1)) {
                throw misfit("The " + quantity.key() + " of " + owner.name() + " must be "
                        + (quantity.isVector() ? "three numbers" : "one value") + ", and " + given + " is not.");
            }
            for (int i = 0; i < numbers.size(); i++) {
                ValuePath number = numbers.get(i);
                if (slots.stream().anyMatch(slot -> slot.path().equals(number))) {
                    throw misfit(number + " is bound twice in the motion of " + owner.name() + ".");
                }
                slots.add(new Slot(quantity, i, number, factor(quantity, number)));
            }
        }
        return new MotionLayout(owner, slots, null, new TreeMap<>());
    }

    private double factor(Quantity quantity, ValuePath number) throws FaultException {
        DataType type = number.type();
        boolean plain = !shapes.hasOwnCodec(type.name());
        if (plain
                && quantity.isVector()
                && type instanceof DataType.Scalar scalar
                && scalar.primitive().kind() == Primitive.Kind.FLOAT) {
            return quantity.factor(scalar.units())
                    .orElseThrow(() -> misfit(number + " is in \"" + scalar.units()
                            + "\", which is not a known unit of " + quantity.key() + "."));
        }
        boolean whole = type instanceof DataType.Enumeration enumeration
                ? quantity == Quantity.FROZEN || !enumeration.isBoolean()
                : type instanceof DataType.Scalar scalar && scalar.primitive().isInteger();
        if (plain && !quantity.isVector() && whole) {
            return 1;
        }
        throw misfit(number + " is a " + type.name() + ", but the " + quantity.key() + " needs "
                + (quantity.isVector() ? "floating-point numbers." : "an enumeration or an integer."));
    }

    private static FaultException misfit(String message) {
        return new FaultException(Code.BAD_SETTING, SETTING, message);
    }
}
