package org.fomsmith.rpr;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fomsmith.rpr.internal.entities.EmbeddedSystems;
import org.fomsmith.rpr.internal.entities.EntityIndex;
import org.fomsmith.rpr.internal.entities.OwnEntities;
import org.fomsmith.rpr.internal.entities.Publications;
import org.fomsmith.rpr.internal.management.Freezer;
import org.fomsmith.rpr.internal.management.OrderReceiver;
import org.fomsmith.rpr.internal.management.RequestSender;
import org.fomsmith.rpr.internal.message.Interactions;
import org.fomsmith.rpr.internal.parts.Parts;
import org.fomsmith.rpr.internal.warfare.EntityWeapon;
import org.fomsmith.rpr.internal.warfare.EventNumbers;
import org.fomsmith.rpr.internal.warfare.ShotPairing;
import org.fomsmith.rpr.internal.wire.Members;
import org.fomsmith.rpr.management.Freeze;
import org.fomsmith.rpr.management.Manager;
import org.fomsmith.rpr.part.Metric;
import org.fomsmith.rpr.part.Part;
import org.fomsmith.rpr.value.EntityId;
import org.fomsmith.rpr.value.EntityType;
import org.fomsmith.rpr.warfare.Shot;
import org.fomsmith.rpr.warfare.Weapon;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.Subscription;
import org.fomsmith.runtime.codec.Checks;
import org.fomsmith.runtime.internal.access.Internals;
import org.fomsmith.runtime.internal.hooks.Hooks;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.Moving;
import org.fomsmith.runtime.model.MovingUpdater;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.ObjectUpdater;
import org.fomsmith.runtime.motion.Motion;
import org.fomsmith.runtime.motion.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * An Ambassador as one application of an RPR exercise. It makes complete entities, fires and detonations, and obeys simulation managers.
 *
 * <p>It works within the Ambassador's ticks, belongs to the same thread, and ends with it.
 *
 * @since 1.1
 */
public final class RprFederate {
    private static final Duration LONGEST_FLIGHT = Duration.ofMinutes(2);
    private static final Set<Ambassador> TAKEN =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final Ambassador ambassador;
    private final EntityId id;
    private final Hooks hooks;
    private final Interactions interactions;
    private final EntityIndex index;
    private final OwnEntities entities;
    private final EmbeddedSystems systems;
    private final Parts parts;
    private final Freezer freezer;
    private final OrderReceiver orders;
    private final EventNumbers events = new EventNumbers();
    private @Nullable Manager manager;

    private RprFederate(Ambassador ambassador, EntityId id) {
        this.ambassador = ambassador;
        this.id = id;
        hooks = Internals.of(ambassador, Hooks.class);
        interactions = new Interactions(ambassador, hooks.fom());
        Publications publications = new Publications(ambassador);
        index = new EntityIndex(hooks);
        entities = new OwnEntities(id, publications, index, hooks);
        systems = new EmbeddedSystems(publications, hooks);
        parts = new Parts(ambassador, hooks);
        freezer = new Freezer(ambassador, hooks, systems);
        orders = new OrderReceiver(ambassador, hooks, id, interactions, entities, freezer);
        // In this order, the update that freezes an entity has its parts where they stop.
        Stream.<Runnable>of(
                        orders::carryOutDue,
                        systems::deleteOrphans,
                        freezer::pin,
                        parts::noteStandstills,
                        freezer::withhold)
                .forEach(hooks::beforeSending);
    }

    /**
     * Gives a federate that has joined on an RPR FOM its site and application numbers. The pair must be unique in the exercise.
     *
     * @throws IllegalArgumentException if a number is not from 1 to 65534
     * @throws IllegalStateException if the Ambassador has an RprFederate already
     */
    public static RprFederate of(Ambassador ambassador, int site, int application) {
        EntityId id = new EntityId(
                Checks.range(site, 1, EntityId.ANY - 1, "The site"),
                Checks.range(application, 1, EntityId.ANY - 1, "The application"),
                0);
        if (!TAKEN.add(ambassador)) {
            throw new IllegalStateException(
                    "\"" + ambassador.name() + "\" has an RprFederate already. Share that one.");
        }
        return new RprFederate(ambassador, id);
    }

    /** The application's own address, with the entity number 0. */
    public EntityId id() {
        return id;
    }

    /**
     * Registers an entity with the next free identifier, a marking, a type and a motion. On NETN it also gets a random UniqueId, the Status Active, and its
     * marking as its Callsign. It is sent with the next tick.
     *
     * @throws IllegalArgumentException if the class is no BaseEntity, or the marking is not up to 11 printable ASCII characters
     */
    public <U extends MovingUpdater> U create(
            ObjectClass<?, U> objectClass, String marking, EntityType type, Motion motion) {
        U entity = entities.create(objectClass, marking, type, motion);
        freezer.set(entity, freezer.ofApplication());
        return entity;
    }

    /**
     * Treats an entity of your own publication like one that {@link #create} has made. Use it for an entity that needs an
     * instance name or a region, or that you have taken over or restored.
     * Set its type, marking and motion first.
     *
     * @return its identifier: the one that it had, or else the next free one
     * @throws IllegalArgumentException if the entity is gone, or another of this federate's has its identifier
     */
    public EntityId adopt(MovingUpdater entity) {
        EntityId given = entities.adopt(entity);
        parts.adopt(entity);
        freezer.set(entity, freezer.ofApplication());
        return given;
    }

    /**
     * Registers a radio or another embedded system on any entity. A radio gets the first index that this federate has not used on that host. The system
     * is deleted when its host is gone.
     *
     * @param offset from the host's centre, in metres along its axes
     * @throws IllegalArgumentException if the class is no EmbeddedSystem
     */
    public <U extends ObjectUpdater> U attach(ObjectClass<?, U> objectClass, Moving host, Vector3 offset) {
        return systems.attach(objectClass, host, offset);
    }

    /**
     * Subscribes to a class of entities. Each enters the subscription once it has its type, its identifier and its motion. From then on {@link #find} knows it,
     * and its parts are extrapolated.
     *
     * @throws IllegalArgumentException if the class is no BaseEntity
     */
    public <T extends Moving> Subscription<T> subscribe(ObjectClass<T, ?> objectClass) {
        Attribute<T, ?> identifier = attribute(objectClass, "EntityIdentifier");
        Attribute<T, ?> type = attribute(objectClass, "EntityType");
        Attribute<T, ?> spatial = attribute(objectClass, "Spatial");
        Subscription<T> subscription = ambassador.subscribe(objectClass).require(identifier, type, spatial);
        index.follow(subscription, identifier);
        parts.follow(subscription);
        return subscription;
    }

    @SuppressWarnings("unchecked") // It is one of that class's own members.
    private static <T extends HlaObject> Attribute<T, ?> attribute(ObjectClass<T, ?> objectClass, String name) {
        return (Attribute<T, ?>) Members.attribute(objectClass, name);
    }

    /** The live entity with an identifier, among this federate's own and those of {@link #subscribe}. */
    public Optional<Moving> find(EntityId entity) {
        return index.find(entity);
    }

    /**
     * Sets one metric of an articulated part, and counts the change. A gun is attached to the turret of its kind and number.
     *
     * @throws IllegalArgumentException if the entity is no PhysicalEntity, or the value is not finite
     */
    public void setPart(ObjectUpdater entity, Part part, Metric metric, double value) {
        parts.set(entity, part, metric, value);
    }

    /**
     * One metric of an articulated part, extrapolated by its rate. It is empty if the entity does not have it.
     *
     * @throws IllegalArgumentException if the entity is not known as a PhysicalEntity
     */
    public OptionalDouble part(HlaObject entity, Part part, Metric metric) {
        return parts.value(entity, part, metric);
    }

    /**
     * A weapon with which an entity fires one type of munition.
     *
     * @throws IllegalStateException if WeaponFire or MunitionDetonation has not been generated
     */
    public Weapon weapon(Moving shooter, EntityType munitionType) {
        return EntityWeapon.of(
                interactions, events, requireNonNull(shooter, "shooter"), requireNonNull(munitionType, "munitionType"));
    }

    /** As {@link #onShot(Duration, Consumer)}, with a longest flight of two minutes. */
    public ListenerRegistration onShot(Consumer<? super Shot> listener) {
        return onShot(LONGEST_FLIGHT, listener);
    }

    /**
     * Calls a listener for each detonation of another federate as it arrives, with its fire if that has come. A fire is passed on alone when no detonation has
     * followed within the longest flight, in simulation time.
     *
     * @throws IllegalStateException if WeaponFire or MunitionDetonation has not been generated
     */
    public ListenerRegistration onShot(Duration longestFlight, Consumer<? super Shot> listener) {
        if (longestFlight.isNegative() || longestFlight.isZero()) {
            throw new IllegalArgumentException("The longest flight must be positive, but is " + longestFlight);
        }
        return ShotPairing.start(
                interactions,
                hooks,
                ambassador::time,
                longestFlight.toSeconds() + longestFlight.toNanosPart() / 1e9,
                requireNonNull(listener, "listener"));
    }

    /** The freeze that a manager has put on this whole application. It is empty while the application runs. */
    public Optional<Freeze> currentFreeze() {
        return freezer.ofApplication();
    }

    /** Calls a listener when a StopFreeze has taken effect, with {@link #id()} or the identifier of the one entity that it was for. */
    public ListenerRegistration onFreeze(BiConsumer<? super EntityId, ? super Freeze> listener) {
        requireNonNull(listener, "listener");
        return orders.listen((who, freeze) -> freeze.ifPresent(how -> listener.accept(who, how)));
    }

    /** As {@link #onFreeze}, for a StartResume. */
    public ListenerRegistration onResume(Consumer<? super EntityId> listener) {
        requireNonNull(listener, "listener");
        return orders.listen((who, freeze) -> freeze.ifPresentOrElse(how -> {}, () -> listener.accept(who)));
    }

    /** The time in the exercise: the one that the last StartResume has stated, moved on with the Ambassador's clock. It is empty until one has. */
    public Optional<Instant> exerciseTime() {
        return orders.exerciseTime();
    }

    /**
     * This application as a simulation manager.
     *
     * @throws IllegalStateException if Acknowledge has not been generated
     */
    public Manager manager() {
        if (manager == null) {
            manager = new RequestSender(id, interactions);
        }
        return manager;
    }
}
