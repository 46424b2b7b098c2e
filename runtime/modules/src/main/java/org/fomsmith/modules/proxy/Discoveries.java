package org.fomsmith.modules.proxy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.fomsmith.modules.Setup;
import org.fomsmith.modules.Simulation;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.HlaObject;

/** Gives each object of a subscription modules of its own. */
public final class Discoveries {
    private Discoveries() {}

    /**
     * Adds an {@link ObjectReader} for each object that is in the subscription or enters it, named after the object, and numbered if that name is taken, within a module that
     * exists or else at the top. When the object is removed or times out, the reader goes with all that is within it.
     *
     * @param parent the path of that module, or empty
     * @param modules adds an object's other modules, to a set-up that is seen from within its reader
     * @return what ends this, and removes the readers
     */
    public static <T extends HlaObject> ListenerRegistration follow(
            Simulation simulation,
            String parent,
            Subscription<T> subscription,
            BiConsumer<Setup, ObjectReader<T>> modules) {
        Map<T, String> paths = new LinkedHashMap<>();
        Consumer<T> enter = object -> {
            String path = freePath(parent, ValueTypes.nameOf(object.name()), simulation);
            ObjectReader<T> reader = new ObjectReader<>(subscription.objectClass(), object);
            simulation.edit(setup -> modules.accept(setup.add(path, reader).in(path), reader));
            paths.put(object, path);
        };
        Consumer<T> leave = object -> Optional.ofNullable(paths.remove(object))
                .filter(simulation::contains)
                .ifPresent(path -> simulation.edit(setup -> setup.remove(path)));
        List<ListenerRegistration> listeners = List.of(
                subscription.onDiscover(enter),
                subscription.onRevive(enter),
                subscription.onTimeout(leave),
                subscription.onRemove(leave));
        subscription.forEach(enter);
        return () -> {
            listeners.forEach(ListenerRegistration::close);
            List.copyOf(paths.keySet()).forEach(leave);
        };
    }

    /** Peers choose the names, so one may be taken. */
    private static String freePath(String parent, String name, Simulation simulation) {
        String first = parent.isEmpty() ? name : parent + "|" + name;
        String path = first;
        for (int number = 2; simulation.contains(path); number++) {
            path = first + " " + number;
        }
        return path;
    }
}
