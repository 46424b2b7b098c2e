package org.fomsmith.rti.embedded.internal.saves;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.fomsmith.rti.embedded.internal.fom.FomClass;
import org.fomsmith.rti.embedded.internal.member.Declarations;
import org.fomsmith.rti.embedded.internal.member.DeclaredClass;
import org.fomsmith.rti.embedded.internal.member.Federate;
import org.fomsmith.rti.embedded.internal.member.Region;
import org.fomsmith.rti.embedded.internal.objects.FederationObject;
import org.fomsmith.rti.embedded.internal.objects.FederationObject.View;
import org.fomsmith.runtime.internal.port.CallbackFormat;
import org.fomsmith.runtime.internal.port.ClassNumbers;
import org.fomsmith.runtime.internal.store.SaveException;
import org.fomsmith.runtime.internal.store.SaveFile;
import org.fomsmith.runtime.internal.store.SaveInput;

/** Checks a snapshot against a running federation, and later makes it that federation's state. */
final class SnapshotReader {
    private final FederationState federation;
    private final SaveInput in;
    private final long id;
    private final List<Federate> federates;
    private final List<FomClass> classes = new ArrayList<>();
    private final List<Region> regions = new ArrayList<>();

    /** Changes nothing. The federates check their own classes, before they accept. */
    SnapshotReader(FederationState federation, SaveFile file) {
        this.federation = federation;
        this.in = new SaveInput(file.read());
        this.id = in.readLong();
        List<String> saved = in.readAll(in::readString);
        Map<String, Federate> present = new TreeMap<>();
        federation.federates().forEach(federate -> present.put(federate.name(), federate));
        if (!present.keySet().equals(Set.copyOf(saved))) {
            throw new SaveException("it was made by the federates " + new TreeSet<>(saved) + ", but these have joined: "
                    + present.keySet());
        }
        this.federates =
                saved.stream().map(name -> requireNonNull(present.get(name))).toList();
        in.readEach(() -> {
            String name = in.readString();
            FomClass type = federation.fom().find(name);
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
        federation.objects().placements().clear();
        in.readEach(() -> regions.add(Region.read(in, federation.fom())));
        regions.forEach(round::numberOf);
        List<ClassNumbers> numbers = new ArrayList<>();
        for (Federate federate : federates) {
            federate.timeline().restore(in);
            numbers.add(new ClassNumbers(
                    readDeclarations(federate.objectClasses()), readDeclarations(federate.interactionClasses())));
        }
        federation.objects().replaceAll(classes, in.readLong(), in.readAll(this::readWhole));
        federation.objects().deletions().restore(in, this::readObject, this::readFederate);
        for (int i = 0; i < federates.size(); i++) {
            ClassNumbers ofFederate = numbers.get(i);
            federates.get(i).inbox().restore(in, () -> CallbackFormat.read(in, ofFederate, this::readView));
        }
        federation.syncPoints().restore(in);
        in.readEach(() -> round.numberOf(readView()));
    }

    private List<Integer> readDeclarations(Declarations declarations) {
        for (DeclaredClass declared : declarations.all()) {
            declared.publish(null);
            declared.subscribe(null, List.of());
        }
        return in.readAll(() -> {
            DeclaredClass declared = declarations.get(readClass());
            declared.restore(in, regions);
            return declared.number();
        });
    }

    private FederationObject readWhole() {
        FederationObject object = readObject();
        in.readEach(() -> object.setOwner(readAttribute(object), readFederate()));
        in.readAll(this::readView).forEach(object::add);
        in.readEach(() -> {
            Map<View, FederationObject.Wish> wishes = object.wishesFor(readAttribute(object));
            in.readEach(() -> wishes.put(readView(), new FederationObject.Wish(in.readBoolean(), in.readTag())));
        });
        in.readEach(() -> object.offer(
                readAttribute(object),
                new FederationObject.Divestiture(in.readTag(), new HashSet<>(in.readAll(this::readView)))));
        return object;
    }

    private FederationObject readObject() {
        return in.readShared(FederationObject.class, () -> {
            FederationObject object = new FederationObject(in.readString(), readClass(), readFederate(), Set.of());
            Region region = in.readNullable(() -> regions.get(in.readInt()));
            if (region != null) {
                federation.objects().placements().place(object, region);
            }

            return object;
        });
    }

    private View readView() {
        return in.readShared(View.class, () -> {
            FederationObject object = readObject();
            Federate federate = readFederate();
            return new View(object, federate, federate.objectClasses().get(readClass()));
        });
    }

    private FomClass.Member readAttribute(FederationObject object) {
        String name = in.readString();
        return name.equals(FomClass.PRIVILEGE.name())
                ? FomClass.PRIVILEGE
                : requireNonNull(object.type().member(name));
    }

    private FomClass readClass() {
        return requireNonNull(federation.fom().find(in.readString()));
    }

    private Federate readFederate() {
        return federates.get(in.readInt());
    }
}
