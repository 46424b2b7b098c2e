package org.fomsmith.rpr.value;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The names of entity types, from the XML edition of SISO-REF-010. It is immutable.
 *
 * @since 1.1
 */
public final class EntityTypeNames {
    private final Map<List<Integer>, String> names;

    private EntityTypeNames(Map<List<Integer>, String> names) {
        this.names = names;
    }

    /**
     * Reads the file's table of entity types.
     *
     * @throws IOException if the file cannot be read, is not XML or has no such table. The message gives the place
     */
    public static EntityTypeNames read(Path file) throws IOException {
        return new EntityTypeNames(TypeTableReader.read(file));
    }

    /** The type's own name, or else that of its specific, subcategory or category: the first that the file lists. */
    public Optional<String> nameOf(EntityType type) {
        List<Integer> numbers = type.numbers();
        return IntStream.iterate(numbers.size(), length -> length > 0, length -> length - 1)
                .boxed()
                .flatMap(length -> Stream.ofNullable(names.get(numbers.subList(0, length))))
                .findFirst();
    }
}
