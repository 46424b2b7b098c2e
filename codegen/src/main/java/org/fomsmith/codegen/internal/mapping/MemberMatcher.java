package org.fomsmith.codegen.internal.mapping;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.path.ValuePath;
import org.fomsmith.parser.internal.xml.Element;

/** Turns a mapping's member element into pairs of values that can be converted into each other. */
final class MemberMatcher {
    private final Element element;
    private final Forms nativeForms;
    private final Forms fomForms;

    MemberMatcher(Element element, Forms nativeForms, Forms fomForms) {
        this.element = element;
        this.nativeForms = nativeForms;
        this.fomForms = fomForms;
    }

    List<MappedClass.Pair> pairs(FomClass nativeClass, FomClass fomClass) throws FaultException {
        List<MappedClass.Pair> pairs = new ArrayList<>();
        match(
                ValuePath.parse(
                        attribute(element, "native"), nativeClass, nativeForms, Code.BAD_MAPPING, element.location()),
                ValuePath.parse(attribute(element, "fom"), fomClass, fomForms, Code.BAD_MAPPING, element.location()),
                pairs);
        if (!element.children().isEmpty()
                && pairs.stream().allMatch(pair -> pair.enumerators().isEmpty())) {
            throw misfit("Only a member that is an enumeration can hold <enumerator>.");
        }
        return pairs;
    }

    static String attribute(Element element, String name) {
        return element.attributes().getOrDefault(name, "");
    }

    /** Records match by the names of their fields, and a record matches an array of its length in order. */
    private void match(ValuePath ours, ValuePath theirs, List<MappedClass.Pair> pairs) throws FaultException {
        List<ValuePath> ourParts = ours.children(nativeForms);
        List<ValuePath> theirParts = theirs.children(fomForms);
        if (ourParts.isEmpty() || theirParts.isEmpty()) {
            pairs.add(pair(ours, theirs));
            return;
        }
        boolean inOrder = ours.type() instanceof DataType.Array || theirs.type() instanceof DataType.Array;
        if (inOrder && ourParts.size() != theirParts.size()) {
            throw misfit(
                    ours + " has " + ourParts.size() + " parts, but " + theirs + " has " + theirParts.size() + ".");
        }
        for (int i = 0; i < ourParts.size(); i++) {
            ValuePath part = ourParts.get(i);
            Optional<ValuePath> counterpart = inOrder
                    ? Optional.of(theirParts.get(i))
                    : theirParts.stream()
                            .filter(each -> each.name().equalsIgnoreCase(part.name()))
                            .findFirst();
            match(
                    part,
                    counterpart.orElseThrow(() -> misfit(theirs + " has no field " + part.name()
                            + ". Map each field of " + ours + " to one of " + theirParts + ".")),
                    pairs);
        }
    }

    private MappedClass.Pair pair(ValuePath ours, ValuePath theirs) throws FaultException {
        if (isNumber(ours, nativeForms) && isNumber(theirs, fomForms)) {
            return new MappedClass.Pair(ours, theirs, scale(), List.of());
        }
        if (element.attributes().containsKey("scale")) {
            throw misfit("Only numbers have a scale, and " + ours + " and " + theirs + " are not both numbers.");
        }
        if (nativeForms
                .memberType(ours.type().name())
                .equals(fomForms.memberType(theirs.type().name()))) {
            return new MappedClass.Pair(ours, theirs, 1, List.of());
        }
        if (isEnumeration(ours, nativeForms) && isEnumeration(theirs, fomForms)) {
            return new MappedClass.Pair(
                    ours, theirs, 1, enumerators((DataType.Enumeration) ours.type(), (DataType.Enumeration)
                            theirs.type()));
        }
        throw misfit(ours + " (" + ours.type().name() + ") cannot be converted to " + theirs + " ("
                + theirs.type().name() + ").");
    }

    private static boolean isNumber(ValuePath path, Forms forms) {
        return !forms.hasOwnCodec(path.type().name())
                && path.type() instanceof DataType.Scalar scalar
                && (scalar.primitive().isInteger() || scalar.primitive().kind() == Primitive.Kind.FLOAT);
    }

    private static boolean isEnumeration(ValuePath path, Forms forms) {
        return !forms.hasOwnCodec(path.type().name())
                && path.type() instanceof DataType.Enumeration enumeration
                && !enumeration.isBoolean();
    }

    private double scale() throws FaultException {
        String text = element.attributes().getOrDefault("scale", "1");
        double scale = text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?") ? Double.parseDouble(text) : 0;
        if (scale == 0 || Double.isInfinite(scale)) {
            throw misfit("The scale must be a finite number other than 0, but is \"" + text + "\".");
        }
        return scale;
    }

    private List<Map.Entry<DataType.Enumerator, DataType.Enumerator>> enumerators(
            DataType.Enumeration ours, DataType.Enumeration theirs) throws FaultException {
        List<Map.Entry<DataType.Enumerator, DataType.Enumerator>> entries = new ArrayList<>();
        for (Element stated : element.children()) {
            entries.add(Map.entry(
                    enumerator(ours, attribute(stated, "native"), stated),
                    enumerator(theirs, attribute(stated, "fom"), stated)));
        }
        for (DataType.Enumerator each : ours.enumerators()) {
            if (entries.stream().noneMatch(entry -> entry.getKey().equals(each))) {
                entries.add(
                        Map.entry(each, enumerator(theirs, each.declaration().name(), element)));
            }
        }
        return entries;
    }

    private static DataType.Enumerator enumerator(DataType.Enumeration type, String name, Element place)
            throws FaultException {
        List<String> names = type.enumerators().stream()
                .map(each -> each.declaration().name())
                .toList();
        if (!names.contains(name)) {
            throw new FaultException(
                    Code.BAD_MAPPING,
                    place.location(),
                    type.name() + " has no enumerator " + name
                            + ". Pair the names with <enumerator native=\"...\" fom=\"...\"/>."
                            + Suggestion.nearest(name, names));
        }
        return type.enumerators().get(names.indexOf(name));
    }

    private FaultException misfit(String message) {
        return new FaultException(Code.BAD_MAPPING, element.location(), message);
    }
}
