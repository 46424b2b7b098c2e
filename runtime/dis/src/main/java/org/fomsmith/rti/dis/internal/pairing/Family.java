package org.fomsmith.rti.dis.internal.pairing;

import edu.nps.moves.dis.EntityType;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of entity that are carried, each with its class and its own meaning of the appearance's bits. */
public enum Family {
    LAND(1, 1, "Platform.GroundVehicle"),
    AIR(1, 2, "Platform.Aircraft"),
    SURFACE(1, 3, "Platform.SurfaceVessel"),
    SUBSURFACE(1, 4, "Platform.SubmersibleVessel"),
    SPACE(1, 5, "Platform.Spacecraft"),
    MUNITION(2, 0, "Munition"),
    HUMAN(3, 1, "Lifeform.Human"),
    ANIMAL(3, 1, "Lifeform.NonHuman"),
    OTHER_PLATFORM(1, 0, "Platform");

    private static final String PHYSICAL = "HLAobjectRoot.BaseEntity.PhysicalEntity.";
    /** Life forms from this category on are not human. */
    private static final int FIRST_ANIMAL = 200;

    private final int kind;
    private final int domain;
    private final String className;

    Family(int kind, int domain, String className) {
        this.kind = kind;
        this.domain = domain;
        this.className = PHYSICAL + className;
    }

    public static Optional<Family> of(EntityType type) {
        return Optional.ofNullable(
                switch (type.getEntityKind()) {
                    case 1 ->
                        Stream.of(values())
                                .filter(each -> each.kind == 1 && each.domain == type.getDomain())
                                .findFirst()
                                .orElse(OTHER_PLATFORM);
                    case 2 -> MUNITION;
                    case 3 -> type.getCategory() < FIRST_ANIMAL ? HUMAN : ANIMAL;
                    default -> null;
                });
    }

    /** The first that a class belongs to, or that belongs to the class. */
    public static Optional<Family> ofClass(String name) {
        return Stream.of(values())
                .filter(each -> (name + ".").startsWith(each.className + "."))
                .findFirst()
                .or(() -> Stream.of(values())
                        .filter(each -> each.className.startsWith(name + "."))
                        .findFirst());
    }

    public String className() {
        return className;
    }

    /** For an entity that has not been given a type. */
    public void describe(EntityType type) {
        type.setEntityKind((short) kind);
        type.setDomain((short) domain);
        type.setCategory((short) (this == ANIMAL ? FIRST_ANIMAL : 0));
    }
}
