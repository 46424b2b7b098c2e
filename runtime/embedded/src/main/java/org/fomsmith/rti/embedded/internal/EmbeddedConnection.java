package org.fomsmith.rti.embedded.internal;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import org.fomsmith.rti.embedded.internal.FederationObject.View;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Instance;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.fomsmith.runtime.internal.port.Membership;
import org.fomsmith.runtime.internal.port.Rti;
import org.fomsmith.runtime.rti.ResignAction;
import org.fomsmith.runtime.rti.RtiException;
import org.jspecify.annotations.Nullable;

/** The port on the embedded RTI. It finds the caller's federate and takes the federation's lock for each service. */
final class EmbeddedConnection implements Rti {
    private final Executions executions;
    private @Nullable Federate member;

    EmbeddedConnection(Executions executions) {
        this.executions = executions;
    }

    @Override
    public boolean join(Membership membership, boolean create) {
        checkNotJoined();
        Executions.Joined joined = executions.join(membership, create);
        member = joined.federate();
        return joined.created();
    }

    @Override
    public void resign(ResignAction action) {
        if (member == null || !member.crashed) {
            run(federate -> federate.execution.resign(federate, action));
        }
        member = null;
    }

    @Override
    public boolean destroy(String federation) {
        return executions.destroy(federation);
    }

    @Override
    public void disconnect() {
        checkNotJoined();
    }

    @Override
    public @Nullable BitSet resolveObjectClass(int objectClass, String name, List<String> attributes) {
        Federate federate = joined();
        synchronized (federate.execution) {
            return federate.resolve(federate.objectClasses, objectClass, name, attributes);
        }
    }

    @Override
    public @Nullable BitSet resolveInteractionClass(int interactionClass, String name, List<String> parameters) {
        Federate federate = joined();
        synchronized (federate.execution) {
            return federate.resolve(federate.interactionClasses, interactionClass, name, parameters);
        }
    }

    @Override
    public void publishObjectClass(int objectClass, @Nullable BitSet attributes) {
        run(federate -> {
            DeclaredClass type = declared(federate.objectClasses, objectClass);
            BitSet before = type.published;
            type.published = type.checked(attributes);
            if (before != null) {
                before.andNot(attributes == null ? new BitSet() : attributes);
                federate.execution.objects.unpublish(federate, type, before, attributes == null);
            }
        });
    }

    @Override
    public void subscribeObjectClass(int objectClass, @Nullable BitSet attributes) {
        run(federate -> {
            DeclaredClass type = declared(federate.objectClasses, objectClass);
            type.subscribed = type.checked(attributes);
            federate.execution.objects.discoverAll(federate);
        });
    }

    @Override
    public void publishInteractionClass(int interactionClass, boolean published) {
        run(federate -> {
            DeclaredClass type = declared(federate.interactionClasses, interactionClass);
            type.published = published ? type.defined() : null;
        });
    }

    @Override
    public void subscribeInteractionClass(int interactionClass, boolean subscribed) {
        run(federate -> {
            DeclaredClass type = declared(federate.interactionClasses, interactionClass);
            type.subscribed = subscribed ? type.defined() : null;
        });
    }

    @Override
    public Instance register(int objectClass, @Nullable String name) {
        Federate federate = joined();
        synchronized (federate.execution) {
            return federate.execution.objects.register(federate, declared(federate.objectClasses, objectClass), name);
        }
    }

    @Override
    public void update(Instance object, MemberValues values, byte[] tag) {
        onObject(object, view -> view.federate.execution.objects.update(view, values, tag));
    }

    @Override
    public void delete(Instance object, byte[] tag) {
        run(federate -> federate.execution.objects.delete((View) object, tag));
    }

    @Override
    public void forget(Instance object) {
        run(federate -> federate.execution.objects.forget((View) object));
    }

    @Override
    public void send(int interactionClass, MemberValues values, byte[] tag) {
        run(federate -> federate.execution.send(
                federate, declared(federate.interactionClasses, interactionClass), values, tag));
    }

    @Override
    public void poll(Queue<Callback> queue) {
        run(federate -> federate.deliver(queue));
    }

    @Override
    public void requestUpdate(Instance object, BitSet attributes) {
        onObject(object, view -> view.federate.execution.objects.requestUpdate(view, attributes));
    }

    @Override
    public void requestClassUpdate(int objectClass, BitSet attributes) {
        run(federate -> federate.execution.objects.requestClassUpdate(
                federate, declared(federate.objectClasses, objectClass), attributes));
    }

    @Override
    public void acquire(Instance object, BitSet attributes) {
        onObject(object, view -> OwnershipServices.acquire(view, attributes));
    }

    @Override
    public void cancelAcquisition(Instance object, BitSet attributes) {
        onObject(object, view -> OwnershipServices.cancel(view, attributes));
    }

    @Override
    public void divest(Instance object, BitSet attributes) {
        onObject(object, view -> OwnershipServices.divest(view, attributes));
    }

    /** A federate cannot know that an object has been deleted until it has been told. */
    private void onObject(Instance object, Consumer<View> service) {
        View view = (View) object;
        run(federate -> {
            if (!view.object.views.isEmpty()) {
                service.accept(view);
            }
        });
    }

    private void run(Consumer<Federate> service) {
        Federate federate = joined();
        synchronized (federate.execution) {
            service.accept(federate);
        }
    }

    private Federate joined() {
        if (member == null) {
            throw new RtiException("This federate is not a member of a federation");
        }
        if (member.crashed) {
            throw new RtiException("The connection of \"" + member.name + "\" is lost: it has been crashed");
        }
        return member;
    }

    private void checkNotJoined() {
        if (member != null) {
            throw new RtiException("\"" + member.name + "\" is still a member of a federation");
        }
    }

    private static DeclaredClass declared(Map<Integer, DeclaredClass> table, int number) {
        return requireNonNull(table.get(number), "The class has not been resolved");
    }
}
