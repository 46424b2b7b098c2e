package org.fomsmith.rti.embedded.internal.objects;

import static org.fomsmith.runtime.internal.port.Logging.LOG;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fomsmith.rti.embedded.internal.fom.Delivery;
import org.fomsmith.rti.embedded.internal.fom.FomClass;
import org.fomsmith.rti.embedded.internal.mail.Network;
import org.fomsmith.rti.embedded.internal.member.DeclaredClass;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.member.Region;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.View;
import org.fomsmith.runtime.internal.port.Callback;
import org.fomsmith.runtime.internal.port.Envelope;
import org.fomsmith.runtime.internal.port.MemberValues;
import org.jspecify.annotations.Nullable;

/** Passes updates, interactions and requests for values on to the federates that they are for. */
public final class MessageServices {
    private final List<Federate> federates;
    private final Network network;
    private final Set<String> warnedOf = new HashSet<>();

    public MessageServices(List<Federate> federates, Network network) {
        this.federates = federates;
        this.network = network;
    }

    public void update(View sender, MemberValues values, byte[] tag, long time) {
        for (int i = 0; i < values.size(); i++) {
            sender.checkOwns(sender.knownAs().member(values.member(i)));
        }
        Envelope envelope = sender.federate().envelope(tag, time);
        List<View> views = sender.object().views();
        for (int i = 0; i < views.size(); i++) {
            View receiver = views.get(i);
            if (!receiver.equals(sender) && !sender.federate().isSilenced()) {
                reflect(sender.federate(), receiver, receiver.knownAs().receive(sender.knownAs(), values), envelope);
            }
        }
        network.countUpdate();
    }

    /** An update falls into parts where its attributes travel in different ways. */
    private void reflect(Federate sender, View receiver, MemberValues values, Envelope envelope) {
        DeclaredClass type = receiver.knownAs();
        MemberValues inScope = type.regions().isEmpty()
                ? values
                : type.select(values, each -> receiver.object().reaches(each, type));
        Federate.Way first = null;
        boolean mixed = false;
        for (int i = 0; i < inScope.size(); i++) {
            Federate.Way way = sender.wayOf(type.member(inScope.member(i)).delivery(), envelope);
            mixed |= first != null && way != first;
            first = way;
        }
        if (mixed) {
            for (Federate.Way way : Federate.Way.values()) {
                reflect(
                        sender,
                        receiver,
                        type.select(inScope, each -> sender.wayOf(each.delivery(), envelope) == way),
                        envelope);
            }
        } else if (first != null) {
            if (receiver.federate().missesAsEvent(sender, first, envelope)) {
                warnOfOrder(
                        type.type().name() + "."
                                + type.member(inScope.member(0)).name(),
                        receiver.federate());
            }
            receiver.federate().receive(sender, first, envelope, new Callback.Reflected(receiver, inScope, envelope));
        }
    }

    public void send(
            Federate sender,
            DeclaredClass sentAs,
            MemberValues values,
            byte[] tag,
            long time,
            @Nullable Region region) {
        sentAs.checkPublishedBy(sender.name());
        Envelope envelope = sender.envelope(tag, time);
        Delivery delivery = sentAs.type().delivery();
        for (Federate receiver : federates) {
            DeclaredClass receivedAs = receiver.equals(sender) || sender.isSilenced()
                    ? null
                    : receiver.interactionClasses()
                            .promote(sentAs.type(), each -> Region.reaches(region, each.regions(), delivery));
            if (receivedAs != null) {
                Callback message =
                        new Callback.Received(receivedAs.number(), receivedAs.receive(sentAs, values), envelope);
                Federate.Way way = sender.wayOf(delivery, envelope);
                if (receiver.missesAsEvent(sender, way, envelope)) {
                    warnOfOrder(sentAs.type().name(), receiver);
                }
                receiver.receive(sender, way, envelope, message);
            }
        }
    }

    /** Nothing else would show this: the receiver's clock just runs past what the message would have caused. */
    private void warnOfOrder(String name, Federate receiver) {
        if (warnedOf.add(name)) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    () -> name + " is not in timestamp order, so the event-driven federate \"" + receiver.name()
                            + "\" can be granted a time beyond it. Give it <order>TimeStamp</order> in the FOM, or call disableTimestamps() on its publication.");
        }
    }

    /** One request, which tells each other owner of some objects' attributes about its share of them. */
    public void requestUpdate(Federate asker, List<FederationObject> objects, List<FomClass.Member> attributes) {
        network.countRequest();
        for (FederationObject object : objects) {
            for (View view : object.views()) {
                BitSet owned = view.knownAs()
                        .numbersOf(attributes.stream().filter(view::owns).toList());
                if (!owned.isEmpty() && !view.federate().equals(asker)) {
                    view.federate()
                            .inbox()
                            .add(new Callback.Notice(Callback.Notice.Kind.UPDATE_REQUESTED, view, owned));
                }
            }
        }
    }
}
