package org.fomsmith.cli.internal.common;

import java.util.Locale;
import java.util.Map;

/** Spells the names of settings in messages as flags. */
public final class Flags {
    /** The flag of each setting that is not simply its name in kebab case. */
    private static final Map<String, String> FLAGS = Map.ofEntries(
            Map.entry("modules", "--fom"),
            Map.entry("packageName", "--package"),
            Map.entry("dependencyModules", "--dependency-module"),
            Map.entry("libraries", "--library"),
            Map.entry("includes", "--include"),
            Map.entry("excludes", "--exclude"),
            Map.entry("aliases", "--alias"),
            Map.entry("renames", "--rename"),
            Map.entry("codecs", "--codec"),
            Map.entry("counts", "--count"),
            Map.entry("members", "--member"),
            Map.entry("motions", "--motion"),
            Map.entry("mappingFile", "--mapping"),
            Map.entry("classes", "--class"));

    private Flags() {}

    public static String of(String setting) {
        return FLAGS.getOrDefault(
                setting, "--" + setting.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT));
    }
}
