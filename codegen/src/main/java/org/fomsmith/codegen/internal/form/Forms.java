package org.fomsmith.codegen.internal.form;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Map;
import org.fomsmith.codegen.internal.names.TypeNames;
import org.fomsmith.codegen.internal.source.Api;
import org.fomsmith.codegen.internal.source.Snippets;
import org.fomsmith.parser.internal.layout.Layouts;
import org.fomsmith.parser.internal.model.Cardinality;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.Primitive;
import org.fomsmith.parser.internal.model.Types;
import org.fomsmith.parser.internal.path.Shapes;

/** The data types of one FOM, with their layouts, names and Java forms. */
public final class Forms implements Shapes {
    private final Types types;
    private final Layouts layouts;
    private final TypeNames names;

    private final Map<String, OwnCodec> ownCodecs;

    public Forms(Types types, TypeNames names, Map<String, OwnCodec> ownCodecs) {
        this.ownCodecs = ownCodecs;
        this.types = types;
        this.layouts = new Layouts(types);
        this.names = names;
    }

    @Override
    public Types types() {
        return types;
    }

    public Layouts layouts() {
        return layouts;
    }

    public TypeNames names() {
        return names;
    }

    /** The Java type of an attribute or parameter, which alone can be opaque. */
    public TypeName memberType(String typeName) {
        OwnCodec own = ownCodecs.get(typeName);
        if (own != null) {
            return own.javaType();
        }
        return types.get(typeName) instanceof DataType.Opaque
                ? Api.BYTES
                : of(typeName).javaType();
    }

    public CodeBlock memberCodec(String typeName) {
        OwnCodec own = ownCodecs.get(typeName);
        if (own != null) {
            return own.codec();
        }
        return types.get(typeName) instanceof DataType.Opaque
                ? CodeBlock.of("$T.RAW", Api.CODECS)
                : of(typeName).codec();
    }

    @Override
    public boolean hasOwnCodec(String typeName) {
        return ownCodecs.containsKey(typeName);
    }

    public ArrayShape shapeOf(DataType.Array array) {
        return ArrayShape.of(array, types, hasOwnCodec(array.element()));
    }

    /** The form of any type but an opaque one, as the types that hold it see it. */
    public Form of(String typeName) {
        OwnCodec own = ownCodecs.get(typeName);
        return own == null ? generated(typeName) : new OwnCodecForm(own, generated(typeName));
    }

    /** The form that is generated for a type, even where the user has another. */
    public Form generated(String typeName) {
        DataType type = types.get(typeName);
        if (type instanceof DataType.Scalar scalar) {
            return switch (scalar.primitive().kind()) {
                case CHARACTER -> new CharacterForm(scalar.primitive());
                case RAW -> new RawForm(scalar.primitive());
                case SIGNED, UNSIGNED, FLOAT -> new NumberForm(scalar.primitive());
            };
        }
        if (type instanceof DataType.Enumeration enumeration) {
            return enumeration.isBoolean()
                    ? new BooleanForm(enumeration.primitive())
                    : new EnumerationForm(enumeration.primitive(), names.of(type));
        }
        TypeName javaType = type instanceof DataType.Array array ? arrayType(array) : names.of(type);
        return new ConstructedForm(type, layouts.of(typeName), javaType, names.codec(type));
    }

    private TypeName arrayType(DataType.Array array) {
        return switch (shapeOf(array)) {
            case TEXT -> ClassName.get(String.class);
            case OCTETS -> Api.BYTES;
            case NUMBERS -> ((NumberForm) of(array.element())).arrayType();
            case LIST ->
                Snippets.generic(ClassName.get(List.class), of(array.element()).javaType());
        };
    }

    /** What a reader cannot tell from the Java type, as plain text: the FOM's type, its units and its bounds. Often nothing. */
    public String remark(String typeName) {
        DataType type = types.get(typeName);
        if (hasOwnCodec(typeName)) {
            return "";
        }
        if (type instanceof DataType.Opaque) {
            return typeName.equals(Types.UNTYPED)
                    ? "The FOM gives no type, so these are raw bytes."
                    : "The raw bytes of a " + typeName + ".";
        }
        if (type instanceof DataType.Scalar scalar) {
            boolean unsigned64 = scalar.primitive().kind() == Primitive.Kind.UNSIGNED
                    && scalar.primitive().size() == 8;
            return "Type " + typeName + units(scalar) + (unsigned64 ? ", as the bits of an unsigned number." : ".");
        }
        if (type instanceof DataType.Array array) {
            String facts = bounds(array.cardinality()) + units(types.get(array.element()));
            return facts.isEmpty() ? "" : "Type " + typeName + facts + ".";
        }
        return "";
    }

    private static String units(DataType type) {
        return type instanceof DataType.Scalar scalar && !scalar.units().isEmpty() ? ", in " + scalar.units() : "";
    }

    private static String bounds(Cardinality cardinality) {
        return cardinality.equals(Cardinality.ANY) ? "" : ", of length " + cardinality;
    }
}
