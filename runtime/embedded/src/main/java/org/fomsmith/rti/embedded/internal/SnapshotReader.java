package org.fomsmith.rti.embedded.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.fomsmith.rti.embedded.internal.FederationObject.View;
import org.fomsmith.runtime.internal.port.CallbackFormat;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveFile;
import org.fomsmith.runtime.internal.store.SaveInput;

/** Checks a snapshot against a running federation, and later makes it that federation's state. */
final class SnapshotReader {
    private final Execution execution;
    private final SaveInput in;
    private final long id;
    private final List<Federate> federates;
    private final List<FomClass> classes = new ArrayList<>();
    private final List<EmbeddedRegion> regions = new ArrayList<>();

    /** Changes nothing. The federates check their own classes, before they accept. */
    SnapshotReader(Execution execution, SaveFile file) {
        this.execution = execution;
        this.in = new SaveInput(file.read());
        this.id = in.readLong();
        List<String> saved = in.readAll(in::readString);
        Map<String, Federate> present = new TreeMap<>();
        execution.federates.forEach(federate -> present.put(federate.name, federate));
        if (!present.keySet().equals(Set.copyOf(saved))) {
            throw new SaveException("it was made by the federates " + new TreeSet<>(saved) + ", but these have joined: "
                    + present.keySet());
        }
        this.federates =
                saved.stream().map(name -> requireNonNull(present.get(name))).toList();
        in.readEach(() -> {
            String name = in.readString();
            FomClass type = execution.fom.find(name);
            if (type == null || !type.memberNames().containsAll(in.<String>readAll(in::readString))) {
                throw new SaveException(
                        "it has objects of " + name + ", which the federation's FOM lacks or defines otherwise");
            }
            classes.add(type);
        });
    }

    long id() {
        return id;
    }

    /** Gives the round the views and regions that the federates' files refer to. */
    void restore(SaveRound round) {
        execution.objects.occupiedRegions().clear();
        in.readEach(() -> regions.add(EmbeddedRegion.read(in, readFederate())));
        regions.forEach(round::numberOf);
        List<ClassNumbers> numbers = new ArrayList<>();
        for (Federate federate : federates) {
            federate.timeline.restore(in);
            numbers.add(new ClassNumbers(
                    readDeclarations(federate, federate.objectClasses),
                    readDeclarations(federate, federate.interactionClasses)));
        }
        execution.objects.replaceAll(classes, in.readLong(), in.readAll(this::readWhole));
        execution.objects.deletions().restore(in, this::readObject, this::readFederate);
        for (int i = 0; i < federates.size(); i++) {
            ClassNumbers ofFederate = numbers.get(i);
            federates.get(i).inbox.restore(in, () -> CallbackFormat.read(in, ofFederate, this::readView));
        }
        execution.syncPoints.restore(in);
        in.readEach(() -> round.numberOf(readView()));
    }

    private List<Integer> readDeclarations(Federate federate, Map<Integer, DeclaredClass> classes) {
        for (DeclaredClass declared : classes.values()) {
            declared.declare(federate, null, null, List.of());
        }
        return in.readAll(() -> {
            DeclaredClass declared = federate.declared(readClass());
            declared.declare(
                    federate,
                    in.readNullable(in::readBits),
                    in.readNullable(in::readBits),
                    in.readAll(() -> regions.get(in.readInt())));
            return declared.number;
        });
    }

    private FederationObject readWhole() {
        FederationObject object = readObject();
        in.readEach(() -> object.changeOwners().put(readAttribute(object), readFederate()));
        object.views.addAll(in.readAll(this::readView));
        object.views.forEach(View::rescope);
        in.readEach(() -> {
            Map<View, FederationObject.Wish> wishes = object.wishesFor(readAttribute(object));
            in.readEach(() -> wishes.put(readView(), new FederationObject.Wish(in.readBoolean(), in.readTag())));
        });
        in.readEach(() -> object.offers.put(
                readAttribute(object),
                new FederationObject.Divestiture(in.readTag(), new HashSet<>(in.readAll(this::readView)))));
        return object;
    }

    private FederationObject readObject() {
        return in.readShared(FederationObject.class, () -> {
            FederationObject object = new FederationObject(
                    in.readString(),
                    readClass(),
                    readFederate(),
                    Map.of(),
                    in.readNullable(() -> regions.get(in.readInt())));
            Optional.ofNullable(object.region).ifPresent(region -> region.add(object));
            return object;
        });
    }

    private View readView() {
        return in.readShared(View.class, () -> {
            FederationObject object = readObject();
            Federate federate = readFederate();
            return object.newView(federate, federate.declared(readClass()));
        });
    }

    private FomClass.Member readAttribute(FederationObject object) {
        String name = in.readString();
        return name.equals(FederationObject.PRIVILEGE.name)
                ? FederationObject.PRIVILEGE
                : requireNonNull(object.type.member(name));
    }

    private FomClass readClass() {
        return requireNonNull(execution.fom.find(in.readString()));
    }

    private Federate readFederate() {
        return federates.get(in.readInt());
    }
}
