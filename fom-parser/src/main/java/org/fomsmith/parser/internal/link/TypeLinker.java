package org.fomsmith.parser.internal.link;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.Diagnostic;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.diagnostic.Setting;
import org.fomsmith.parser.internal.diagnostic.Suggestion;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.ArrayEncoding;
import org.fomsmith.parser.internal.model.DataType.Field;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.model.Types;
import org.fomsmith.parser.internal.module.MemberDefinition;
import org.fomsmith.parser.internal.module.StandardTypes;
import org.fomsmith.parser.internal.module.Text;
import org.fomsmith.parser.internal.module.TypeDefinition;
import org.jspecify.annotations.Nullable;

/** Links each data type by itself. One that has a fault becomes opaque. */
final class TypeLinker {
    private static final Pattern PADDING_NAME = Pattern.compile("Padding_?\\d*");

    private final Map<String, TypeDefinition> definitions;
    private final Counts counts;
    private final Faults faults;
    private final Encodings encodings;
    private final Map<String, DataType> linked = new TreeMap<>();

    TypeLinker(Map<String, TypeDefinition> definitions, Counts counts, Faults faults) {
        this.definitions = definitions;
        this.counts = counts;
        this.faults = faults;
        this.encodings = new Encodings(faults);
    }

    Map<String, DataType> linkAll() {
        linked.put(Types.UNTYPED, new DataType.Opaque(new Declaration(Types.UNTYPED, "", StandardTypes.LOCATION)));
        // Each kind looks only into the kinds before it.
        linkEach(TypeDefinition.Undefined.class, TypeLinker::onlyEncoded);
        linkEach(TypeDefinition.Basic.class, basic -> Primitives.basic(basic, faults));
        linkEach(TypeDefinition.Simple.class, this::simple);
        linkEach(TypeDefinition.Enumerated.class, this::enumeration);
        linkEach(TypeDefinition.Array.class, this::array);
        linkEach(TypeDefinition.FixedRecord.class, this::fixedRecord);
        linkEach(TypeDefinition.Variant.class, variant -> Variants.link(variant, encodings.variant(variant), linked));
        return linked;
    }

    private interface Step<D> {
        DataType link(D definition) throws FaultException;
    }

    private <D extends TypeDefinition> void linkEach(Class<D> kind, Step<D> step) {
        for (TypeDefinition definition : definitions.values()) {
            if (kind.isInstance(definition)) {
                DataType type = new DataType.Opaque(definition.declaration());
                try {
                    if (referencesResolve(definition)) {
                        type = step.link(kind.cast(definition));
                    }
                } catch (FaultException e) {
                    faults.inType(definition.name(), e.diagnostic());
                }
                linked.put(definition.name(), type);
            }
        }
    }

    private boolean referencesResolve(TypeDefinition definition) {
        boolean resolved = true;
        for (Text reference : definition.references()) {
            // Only a variant's alternative may go without a type.
            boolean optional = definition instanceof TypeDefinition.Variant variant
                    && !reference.equals(variant.discriminantType());
            if (definitions.containsKey(reference.value()) || (reference.isAbsent() && optional)) {
                continue;
            }
            resolved = false;
            String what = "The data type " + definition.name();
            faults.inType(
                    definition.name(),
                    reference.isAbsent()
                            ? Diagnostic.warning(
                                    Code.NO_TYPE,
                                    reference.location(),
                                    what + " names no type for this part, so its values are raw bytes.")
                            : undefined(what, reference, definitions.keySet()));
        }
        return resolved;
    }

    static Diagnostic undefined(String what, Text reference, Collection<String> defined) {
        return Diagnostic.error(
                        Code.UNDEFINED_TYPE,
                        reference.location(),
                        what + " refers to the type " + reference + ", which no module defines.")
                .followedBy(() -> Suggestion.nearest(reference.value(), defined)
                        + " Correct the name, add the module that defines it, or map it in " + Setting.ALIASES + " or "
                        + Setting.CODECS + ".");
    }

    static void checkNamed(Declaration declaration, String what) throws FaultException {
        if (declaration.name().isEmpty()) {
            throw new FaultException(Code.MISSING_NAME, declaration.location(), what + " has no <name>. Give it one.");
        }
    }

    private static DataType onlyEncoded(TypeDefinition.Undefined type) throws FaultException {
        throw new FaultException(
                Diagnostic.warning(
                        Code.UNKNOWN_ENCODING,
                        type.declaration().location(),
                        type.name()
                                + " has a codec but no definition, so a type that holds it is raw bytes. Give that one a codec too."));
    }

    private DataType simple(TypeDefinition.Simple simple) throws FaultException {
        if (definitions.get(simple.representation().value()) instanceof TypeDefinition.Enumerated) {
            faults.inType(
                    simple.name(),
                    Diagnostic.warning(
                            Code.INVALID_TYPE,
                            simple.representation().location(),
                            "The representation of " + simple.name()
                                    + " is an enumeration, not a basic type, so its values are plain numbers."));
        }
        String units = simple.units().isAbsent() ? "" : simple.units().value();
        return primitiveOf(simple)
                .<DataType>map(primitive -> new DataType.Scalar(simple.declaration(), primitive, units))
                .orElseGet(() -> new DataType.Opaque(simple.declaration()));
    }

    private DataType enumeration(TypeDefinition.Enumerated enumerated) throws FaultException {
        Optional<Primitive> primitive = primitiveOf(enumerated);
        return primitive.isPresent()
                ? Enumerations.link(enumerated, primitive.get())
                : new DataType.Opaque(enumerated.declaration());
    }

    /** Follows representations down to a basic type. Empty where one on the way has a fault of its own. */
    private Optional<Primitive> primitiveOf(TypeDefinition start) throws FaultException {
        boolean character = false;
        TypeDefinition current = start;
        for (int depth = 0; depth <= Limits.TYPE_DEPTH; depth++) {
            if (current instanceof TypeDefinition.Basic) {
                if (!(linked.get(current.name()) instanceof DataType.Scalar basic)) {
                    return Optional.empty();
                }
                return Optional.of(character ? basic.primitive().as(Primitive.Kind.CHARACTER) : basic.primitive());
            }
            if (!(current instanceof TypeDefinition.Simple || current instanceof TypeDefinition.Enumerated)) {
                break;
            }
            character |= current.name().equals("HLAASCIIchar") || current.name().equals("HLAunicodeChar");
            current = definitions.get(current.references().get(0).value());
            if (current == null) {
                return Optional.empty();
            }
        }
        Text representation = start.references().get(0);
        throw new FaultException(
                Code.INVALID_TYPE,
                representation.location(),
                "The representation of " + start.name() + " is " + representation
                        + ", which does not lead to a basic type. Name one, such as HLAinteger32BE.");
    }

    private DataType array(TypeDefinition.Array array) throws FaultException {
        List<DataType.Array> dimensions = ArrayTypes.link(
                array, encodings.array(array), linked.get(array.element().value()));
        dimensions.forEach(dimension -> linked.put(dimension.name(), dimension));
        return dimensions.get(0);
    }

    private DataType fixedRecord(TypeDefinition.FixedRecord record) throws FaultException {
        encodings.checkFixedRecord(record);
        Map<String, Field> fields = new LinkedHashMap<>();
        for (MemberDefinition field : record.fields()) {
            checkNamed(field.declaration(), "A field of " + record.name());
            String type = field.type().value();
            boolean padding = isPadding(field.name(), linked.get(type));
            DataType.Count count = counts.of(record.name(), field, fields.values(), linked);
            // Padding has no name in Java, so a FOM may repeat that name.
            String key = padding ? " " + fields.size() : field.name();
            Field earlier = fields.putIfAbsent(key, new Field(field.declaration(), type, padding, count));
            if (earlier != null) {
                throw new FaultException(
                        Code.CONFLICTING_DEFINITION,
                        field.declaration().location(),
                        "%s has two fields named %s; the other is at %s. Rename one."
                                .formatted(
                                        record.name(),
                                        field.name(),
                                        earlier.declaration().location()));
            }
        }
        return new DataType.FixedRecord(record.declaration(), List.copyOf(fields.values()));
    }

    private boolean isPadding(String fieldName, @Nullable DataType type) {
        if (type instanceof DataType.Array array && array.encoding().padsTo() > 0) {
            return true;
        }
        DataType unit = type instanceof DataType.Array array && array.encoding() == ArrayEncoding.FIXED
                ? linked.get(array.element())
                : type;
        return PADDING_NAME.matcher(fieldName).matches()
                && unit instanceof DataType.Scalar scalar
                && scalar.primitive().isOctet();
    }
}
