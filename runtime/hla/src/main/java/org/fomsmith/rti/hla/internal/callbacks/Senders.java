package org.fomsmith.rti.hla.internal.callbacks;

import java.util.Optional;
import org.fomsmith.rti.hla.internal.api.Api;
import org.fomsmith.rti.hla.internal.api.Refusal;
import org.jspecify.annotations.Nullable;

/** How an RTI tells who has sent a message, and which federate has which name. Each default is what the standard says. */
public interface Senders {
    Senders STANDARD = new Senders() {};

    /** Whether supplemental information names the sender, given what its own hasProducingFederate() says. */
    default boolean isConveyed(boolean claimed) {
        return claimed;
    }

    /** Who has registered an object whose discovery does not say so, where that can be had. */
    default @Nullable Object registrarOf(Object object) {
        return null;
    }

    /** Who has sent the message whose callback is being made, where that does not say so and it can be had. */
    default @Nullable Object ofCurrentCallback() {
        return null;
    }

    /** It is empty where the RTI does not tell. One that has resigned may be refused. */
    default Optional<String> nameOf(Api api, Object federate) throws Refusal {
        return api.federation().nameOf(federate);
    }

    /** It is empty where no federate of that name has joined. */
    default Optional<Object> handleOf(Api api, String name) throws Refusal {
        try {
            return Optional.of(api.federation().federateNamed(name));
        } catch (Refusal absent) {
            absent.rethrowUnless(Refusal.Kind.NO_SUCH_NAME);
            return Optional.empty();
        }
    }

    /** Whether a synchronization point for some federates also takes in the one that registers it. */
    default boolean includesRegistrar() {
        return false;
    }

    /** Whether a federate has resigned, where the RTI may still name it as an owner. */
    default boolean hasResigned(Object federate) {
        return false;
    }
}
