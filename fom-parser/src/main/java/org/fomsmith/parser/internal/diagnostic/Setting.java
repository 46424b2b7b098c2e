package org.fomsmith.parser.internal.diagnostic;

import java.util.function.UnaryOperator;

/** The settings that messages name. A message has each in angle brackets, until a front puts its own spelling there. */
public enum Setting {
    PACKAGE_NAME("packageName"),
    MODULES("modules"),
    DEPENDENCY_MODULES("dependencyModules"),
    LIBRARIES("libraries"),
    ENCODING("encoding"),
    INCLUDES("includes"),
    EXCLUDES("excludes"),
    ALIASES("aliases"),
    RENAMES("renames"),
    CODECS("codecs"),
    COUNTS("counts"),
    MEMBERS("members"),
    MOTIONS("motions"),
    MAPPING_FILE("mappingFile"),
    FAIL_ON_WARNING("failOnWarning"),
    BASELINE("baseline"),
    CLASSES("classes"),
    FEDERATE_CLASS("federateClass");

    private final String key;

    Setting(String key) {
        this.key = key;
    }

    /** A message in which each setting is spelt as the function gives it, from a key such as {@code packageName}. */
    public static String respell(String message, UnaryOperator<String> spelling) {
        String respelt = message;
        for (Setting each : values()) {
            if (message.contains(each.toString())) {
                respelt = respelt.replace(each.toString(), spelling.apply(each.key));
            }
        }
        return respelt;
    }

    /** The place of a fault in this setting. */
    public Location location() {
        return Location.whole(toString());
    }

    @Override
    public String toString() {
        return "<" + key + ">";
    }
}
