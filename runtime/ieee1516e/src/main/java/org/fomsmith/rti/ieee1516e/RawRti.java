package org.fomsmith.rti.ieee1516e;

import static java.util.Objects.requireNonNull;

import hla.rti1516e.AttributeHandle;
import hla.rti1516e.FederateAmbassador;
import hla.rti1516e.InteractionClassHandle;
import hla.rti1516e.ObjectClassHandle;
import hla.rti1516e.ObjectInstanceHandle;
import hla.rti1516e.ParameterHandle;
import hla.rti1516e.RTIambassador;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.fomsmith.rti.hla.internal.api.Gate;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.fomsmith.rti.hla.internal.connect.Binding;
import org.fomsmith.rti.ieee1516e.internal.FederationCalls;
import org.fomsmith.runtime.Ambassador;
import org.fomsmith.runtime.ListenerRegistration;
import org.fomsmith.runtime.internal.access.Internals;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.model.Attribute;
import org.fomsmith.runtime.model.HlaObject;
import org.fomsmith.runtime.model.InteractionClass;
import org.fomsmith.runtime.model.ObjectClass;
import org.fomsmith.runtime.model.Parameter;
import org.fomsmith.runtime.rti.RtiException;

/**
 * The standard API behind an Ambassador: for a service that the runtime lacks, and for an old federate that is moved over in parts. Use it on
 * the Ambassador's thread. The manual lists the calls that would upset the runtime.
 *
 * @since 1.1
 */
public final class RawRti {
    private final Ambassador ambassador;

    private RawRti(Ambassador ambassador) {
        this.ambassador = ambassador;
    }

    /**
     * The standard API behind an Ambassador that has joined.
     *
     * @throws RtiException if it runs on another back end than 1516e
     */
    public static RawRti of(Ambassador ambassador) {
        if (!(Internals.of(requireNonNull(ambassador, "ambassador"), Rti.class) instanceof Binding binding
                && binding.api().ambassador() instanceof RTIambassador)) {
            throw new RtiException(
                    RtiException.Reason.UNSUPPORTED,
                    "\"" + ambassador.name() + "\" does not run on the back end 1516e, so it has no RTIambassador.",
                    null);
        }
        return new RawRti(ambassador);
    }

    /** The RTI's ambassador, connected with evoked callbacks and joined. */
    public RTIambassador rtiAmbassador() {
        return (RTIambassador) binding().api().ambassador();
    }

    /** The federation's handle of a class. */
    public ObjectClassHandle handleOf(ObjectClass<?, ?> type) {
        return lookUp(type.name(), () -> rtiAmbassador().getObjectClassHandle(type.name()));
    }

    /** The federation's handle of an attribute, which the class may have inherited. */
    public AttributeHandle handleOf(ObjectClass<?, ?> type, Attribute<?, ?> attribute) {
        return lookUp(
                attribute + " in " + type.name(),
                () -> rtiAmbassador().getAttributeHandle(handleOf(type), attribute.name()));
    }

    /** The federation's handle of a class. */
    public InteractionClassHandle handleOf(InteractionClass<?> type) {
        return lookUp(type.name(), () -> rtiAmbassador().getInteractionClassHandle(type.name()));
    }

    /** The federation's handle of a parameter, which the class may have inherited. */
    public ParameterHandle handleOf(InteractionClass<?> type, Parameter<?, ?> parameter) {
        return lookUp(
                parameter + " in " + type.name(),
                () -> rtiAmbassador().getParameterHandle(handleOf(type), parameter.name()));
    }

    /**
     * The federation's handle of the object behind a proxy or an updater.
     *
     * @throws IllegalStateException if the object has been removed
     */
    public ObjectInstanceHandle handleOf(HlaObject object) {
        if (object.isRemoved()) {
            throw new IllegalStateException("\"" + object.name() + "\" has been removed, and has no handle");
        }
        return lookUp("\"" + object.name() + "\"", () -> rtiAmbassador().getObjectInstanceHandle(object.name()));
    }

    /** The proxy or updater of an object, if the Ambassador has one. */
    public Optional<HlaObject> find(ObjectInstanceHandle handle) {
        return binding().nameOf(handle).flatMap(ambassador::find);
    }

    /**
     * Passes each of the RTI's callbacks to a listener too, as the RTI makes it. As in any federate, the listener must call neither the RTI nor the
     * Ambassador. Leave that to {@link Ambassador#execute}. What it throws is reported as a problem.
     */
    public ListenerRegistration onCallback(FederateAmbassador listener) {
        return ((FederationCalls) binding().api().federation())
                .audience()
                .add(requireNonNull(listener, "listener"), this::report);
    }

    private void report(RuntimeException failure) {
        if (ambassador.isConnected()) {
            ambassador.execute(() -> {
                throw failure;
            });
        }
    }

    private Binding binding() {
        return (Binding) Internals.of(ambassador, Rti.class);
    }

    private static <H> H lookUp(String subject, Callable<H> lookUp) {
        try {
            return Gate.callOnce(lookUp);
        } catch (Refusal e) {
            throw e.toFailure("look up " + subject);
        }
    }
}
