package org.fomsmith.parser.internal.module;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.xml.Element;

/** The classes through which an RTI describes and manages a federation (the MOM), as a module. */
public final class ManagementClasses {
    private final Deque<String> lines;

    private ManagementClasses(Deque<String> lines) {
        this.lines = lines;
    }

    public static FomModule module() {
        try (InputStream in = requireNonNull(ManagementClasses.class.getResourceAsStream("management-classes.txt"))) {
            ManagementClasses outline = new ManagementClasses(new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .collect(Collectors.toCollection(ArrayDeque::new)));
            Text none = new Text("", StandardTypes.LOCATION);
            Element document = Element.parent("objectModel", List.of(), StandardTypes.LOCATION);
            return new FomModule(
                    "MIM",
                    document,
                    List.of(outline.next("")),
                    List.of(outline.next("")),
                    List.of(),
                    List.of(),
                    none,
                    none,
                    none);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ClassDefinition next(String indent) {
        Declaration declaration = named(lines.remove().strip());
        List<MemberDefinition> members = new ArrayList<>();
        List<ClassDefinition> children = new ArrayList<>();
        while (!lines.isEmpty() && lines.element().startsWith(indent + "  ")) {
            if (lines.element().contains(":")) {
                String[] member = lines.remove().strip().split(": ", 2);
                members.add(new MemberDefinition(named(member[0]), new Text(member[1], StandardTypes.LOCATION)));
            } else {
                children.add(next(indent + "  "));
            }
        }
        return new ClassDefinition(declaration, members, children);
    }

    private static Declaration named(String name) {
        return new Declaration(name, "", StandardTypes.LOCATION);
    }
}
