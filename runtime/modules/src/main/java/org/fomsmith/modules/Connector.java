package org.fomsmith.modules;

/** A named end of a module: an input, an output or a target. */
public abstract sealed class Connector permits Input, Output, Target {
    final SimModule module;
    final String name;
    final Class<?> type;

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
}
