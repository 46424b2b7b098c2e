package org.fomsmith.rti.hla.internal.api;

import java.util.List;
import java.util.stream.Stream;
import org.fomsmith.runtime.rti.RtiException;

/** An exception of an RTI. The editions have different classes for the same fault, so those that matter are told apart by a kind. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    /** Each kind has the names of its classes in both editions. */
    public enum Kind {
        CONNECTION_FAILED("ConnectionFailed"),
        NOT_CONNECTED("NotConnected"),
        NOT_A_MEMBER("FederateNotExecutionMember"),
        INTERNAL_ERROR("RTIinternalError"),
        FEDERATION_EXISTS("FederationExecutionAlreadyExists"),
        NO_SUCH_FEDERATION("FederationExecutionDoesNotExist"),
        FEDERATION_HAS_MEMBERS("FederatesCurrentlyJoined"),
        FEDERATE_NAME_IN_USE("FederateNameAlreadyInUse FederateAlreadyExecutionMember"),
        NO_SUCH_FEDERATE("FederateHandleNotKnown InvalidFederateHandle"),
        INCONSISTENT_FOM("InconsistentFDD"),
        NO_SUCH_NAME("NameNotFound"),
        NO_SUCH_SPACE("SpaceNotDefined"),
        NO_SUCH_OBJECT("ObjectInstanceNotKnown ObjectNotKnown"),
        OBJECT_NAME_IN_USE("ObjectInstanceNameInUse ObjectAlreadyRegistered"),
        NAME_NOT_RESERVED("ObjectInstanceNameNotReserved"),
        OWNS_ATTRIBUTES("FederateOwnsAttributes"),
        REQUEST_ANSWERED("AttributeAlreadyOwned AttributeAcquisitionWasNotRequested"),
        NO_TAKER("NoAcquisitionPending AttributeDivestitureWasNotRequested FederateWasNotAskedToReleaseAttribute"),
        SWITCH_IS_ON("AttributeScopeAdvisorySwitchIsOn"),
        SAVE_UNDER_WAY("SaveInProgress RestoreInProgress"),
        NO_SAVE_UNDER_WAY("SaveNotInitiated FederateHasNotBegunSave RestoreNotRequested"),
        OTHER("");

        private final String classNames;

        Kind(String classNames) {
            this.classNames = classNames;
        }

        private static Kind of(Class<?> type) {
            return Stream.of(values())
                    .filter(kind -> List.of(kind.classNames.split(" ")).contains(type.getSimpleName()) && kind != OTHER)
                    .findFirst()
                    .orElseGet(() -> type.getSuperclass() == null ? OTHER : of(type.getSuperclass()));
        }
    }

    private final Kind kind;
    private final Exception original;

    public Refusal(Exception original) {
        super(original.getClass().getSimpleName() + ": " + original.getMessage(), original, false, false);
        this.kind = Kind.of(original.getClass());
        this.original = original;
    }

    /** The RTI's own exception. */
    public Exception original() {
        return original;
    }

    public boolean is(Kind... kinds) {
        return List.of(kinds).contains(kind);
    }

    /** Narrows a catch clause to some kinds. */
    public void rethrowUnless(Kind... kinds) throws Refusal {
        if (!is(kinds)) {
            throw this;
        }
    }

    /** As the runtime's exception. A federate that an operator has resigned is as lost as one without a connection. */
    public RtiException toFailure(String what) {
        return toFailure(
                is(Kind.NOT_CONNECTED, Kind.NOT_A_MEMBER)
                        ? RtiException.Reason.CONNECTION_LOST
                        : RtiException.Reason.REFUSED,
                what);
    }

    /** What has failed completes "Cannot". */
    public RtiException toFailure(RtiException.Reason reason, String what) {
        return new RtiException(reason, "Cannot " + what + ": " + getMessage(), original);
    }
}
