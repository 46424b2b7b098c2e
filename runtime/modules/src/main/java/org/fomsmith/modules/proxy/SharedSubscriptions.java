package org.fomsmith.modules.proxy;

import static java.util.Objects.requireNonNull;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.ObjectClass;

/** One subscription to each class for all readers of a federate. With one each, every reader would be told of every object. */
final class SharedSubscriptions {
    private record Shared(Subscription<?> subscription, int readers) {}

    /** Only the readers keep each alive, so that a federate which is not closed can still be collected. */
    private static final Map<Ambassador, WeakReference<SharedSubscriptions>> OF_FEDERATES = new WeakHashMap<>();

    private final Ambassador ambassador;
    private final Map<ObjectClass<?, ?>, Shared> byClass = new HashMap<>();

    private SharedSubscriptions(Ambassador ambassador) {
        this.ambassador = ambassador;
    }

    static synchronized SharedSubscriptions of(Ambassador ambassador) {
        WeakReference<SharedSubscriptions> known = OF_FEDERATES.get(ambassador);
        SharedSubscriptions shared = known == null ? null : known.get();
        if (shared == null) {
            shared = new SharedSubscriptions(ambassador);
            OF_FEDERATES.put(ambassador, new WeakReference<>(shared));
        }
        return shared;
    }

    @SuppressWarnings("unchecked") // Each subscription is kept under its own class.
    <T extends HlaObject> Subscription<T> open(ObjectClass<T, ?> objectClass) {
        Shared known = byClass.get(objectClass);
        Shared shared = known == null
                ? new Shared(ambassador.subscribe(objectClass), 1)
                : new Shared(known.subscription(), known.readers() + 1);
        byClass.put(objectClass, shared);
        return (Subscription<T>) shared.subscription();
    }

    void close(ObjectClass<?, ?> objectClass) {
        Shared shared = requireNonNull(byClass.remove(objectClass));
        if (shared.readers() == 1) {
            shared.subscription().close();
        } else {
            byClass.put(objectClass, new Shared(shared.subscription(), shared.readers() - 1));
        }
    }
}
