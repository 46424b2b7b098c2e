package org.fomsmith.codegen.internal.source;

import com.palantir.javapoet.ClassName;

/** The runtime's classes, by name: the generator does not depend on the runtime. */
public final class Api {
    public static final ClassName CODEC = codec("Codec");
    public static final ClassName CODECS = codec("Codecs");
    public static final ClassName CHECKS = codec("Checks");
    public static final ClassName DECODE_EXCEPTION = codec("DecodeException");
    public static final ClassName ENUMERATORS = codec("Enumerators");
    public static final ClassName WIRE = codec("Wire");
    public static final ClassName WIRE_READER = codec("WireReader");

    public static final ClassName BYTES = value("Bytes");
    public static final ClassName INTS = value("Ints");
    public static final ClassName LONGS = value("Longs");
    public static final ClassName FLOATS = value("Floats");
    public static final ClassName DOUBLES = value("Doubles");

    public static final ClassName ATTRIBUTE = model("Attribute");
    public static final ClassName DIMENSION = model("Dimension");
    public static final ClassName FOM = model("Fom");
    public static final ClassName HLA_CLASS = model("HlaClass");
    public static final ClassName HLA_OBJECT = model("HlaObject");
    public static final ClassName INTERACTION_CLASS = model("InteractionClass");
    public static final ClassName MOVING = model("Moving");
    public static final ClassName MOVING_UPDATER = model("MovingUpdater");
    public static final ClassName OBJECT_CLASS = model("ObjectClass");
    public static final ClassName OBJECT_UPDATER = model("ObjectUpdater");
    public static final ClassName PARAMETER = model("Parameter");

    public static final ClassName CLASS_MAPPING = support("ClassMapping");
    public static final ClassName DESCRIBE = support("Describe");
    public static final ClassName INTERACTION_BASE = support("InteractionBase");
    public static final ClassName MEMBER_MAPPING = support("MemberMapping");
    public static final ClassName MESSAGE_KIND = support("MessageKind");
    public static final ClassName MOTION_PART = support("MotionPart");
    public static final ClassName OBJECT_PROXY = support("ObjectProxy");
    public static final ClassName PARAMETER_VALUES = support("ParameterValues");
    public static final ClassName UPDATER_PROXY = support("UpdaterProxy");

    public static final ClassName MOTION_FIELD = ClassName.get("org.fomsmith.runtime.support.motion", "MotionField");
    public static final ClassName MOTION_FIELDS = MOTION_FIELD.peerClass("MotionFields");

    private Api() {}

    private static ClassName codec(String name) {
        return ClassName.get("org.fomsmith.runtime.codec", name);
    }

    private static ClassName value(String name) {
        return ClassName.get("org.fomsmith.runtime.value", name);
    }

    private static ClassName model(String name) {
        return ClassName.get("org.fomsmith.runtime.model", name);
    }

    private static ClassName support(String name) {
        return ClassName.get("org.fomsmith.runtime.support", name);
    }
}
