package org.fomsmith.modules;

/** A named end of a module: an input, an output or a target. */
public abstract sealed class Connector permits Input, Output, Target {
    private final SimModule module;
    private final String name;
    private final Class<?> type;

    Connector(SimModule module, String name, Class<?> type) {
        this.module = module;
        this.name = name;
        this.type = type;
    }

    /** Its path, such as {@code Robot|Arm:angle}. */
    @Override
    public final String toString() {
        return module + ":" + name;
    }

    SimModule module() {
        return module;
    }

    String name() {
        return name;
    }

    Class<?> type() {
        return type;
    }
}
