package org.fomsmith.rti.embedded.internal.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fomsmith.rti.embedded.internal.fom.FomClass;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.View;
import org.fomsmith.runtime.internal.port.Callback.Notice;
import org.fomsmith.runtime.value.Bytes;

/** Gathers what federates are to be told of single attributes, so that those of one kind and tag come in one notice. */
final class Notices {
    private record Key(Notice.Kind kind, View receiver, Bytes tag) {}

    private final Map<Key, List<FomClass.Member>> attributes = new LinkedHashMap<>();

    void add(Notice.Kind kind, View receiver, Bytes tag, FomClass.Member attribute) {
        attributes
                .computeIfAbsent(new Key(kind, receiver, tag), key -> new ArrayList<>())
                .add(attribute);
    }

    void send() {
        attributes.forEach((key, members) -> key.receiver()
                .federate()
                .inbox()
                .add(new Notice(
                        key.kind(), key.receiver(), key.receiver().knownAs().numbersOf(members), key.tag())));
        attributes.clear();
    }

    /** Tells each federate that could take an offer, and has neither heard of it nor asked already. */
    static void tellOffers(FederationObject object) {
        if (object.offers().isEmpty()) {
            return;
        }
        Notices notices = new Notices();
        object.offers()
                .forEach((attribute, offer) -> object.views().stream()
                        .filter(view -> view.knownAs().publishedMembers().contains(attribute)
                                && !view.awaits(attribute)
                                && offer.told().add(view))
                        .forEach(view -> notices.add(Notice.Kind.OFFERED, view, offer.tag(), attribute)));
        notices.send();
    }
}
