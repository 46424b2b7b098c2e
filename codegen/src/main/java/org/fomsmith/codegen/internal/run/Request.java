package org.fomsmith.codegen.internal.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fomsmith.codegen.internal.GeneratorOptions;
import org.jspecify.annotations.Nullable;

/**
 * What a run reads, and how.
 *
 * @param places folders, jars and single modules
 * @param earlier the resource root of each package that the same build has generated already
 */
public record Request(
        List<Path> places,
        List<Path> classPath,
        List<String> dependencyModules,
        List<String> libraries,
        Map<String, Path> earlier,
        GeneratorOptions options,
        @Nullable Path mappingFile) {}
