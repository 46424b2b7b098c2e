package org.fomsmith.parser.internal.module;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.model.Declaration;
import org.fomsmith.parser.internal.module.TypeDefinition.EnumeratorDefinition;

/** The data types of the standard MIM, which every FOM may use without declaring them. */
public final class StandardTypes {
    public static final Location LOCATION = Location.whole("the standard MIM");

    private final Map<String, TypeDefinition> types = new LinkedHashMap<>();

    private StandardTypes() {}

    /** The definitions, by name. */
    public static Map<String, TypeDefinition> all() {
        StandardTypes table = new StandardTypes();
        table.numbers();
        table.enumerations();
        table.arrays();
        table.records();
        return Collections.unmodifiableMap(table.types);
    }

    /** With the types that IEEE 1516-2025 adds. Unlike the others, a module may define these names as it likes. */
    public static Map<String, TypeDefinition> withLaterEditions() {
        StandardTypes table = new StandardTypes();
        table.types.putAll(all());
        table.basic("HLAunsignedInteger8", 8, "Big", "unsigned");
        for (int bits : List.of(16, 32, 64)) {
            table.basic("HLAunsignedInteger" + bits + "BE", bits, "Big", "unsigned");
            table.basic("HLAunsignedInteger" + bits + "LE", bits, "Little", "unsigned");
        }
        for (String kind : List.of(
                "federate",
                "objectClass",
                "attribute",
                "objectInstance",
                "interactionClass",
                "parameter",
                "dimension",
                "region",
                "messageRetraction",
                "transportationType")) {
            table.variableArrays("HLAbyte", "HLA" + kind + "Handle");
        }
        table.variableArrays("HLAbyte", "HLAfederateReference", "HLAobjectInstanceReference");
        table.variableArrays("HLAfederateReference", "HLAfederateReferenceList");
        for (String kind : List.of("federate", "attribute", "interactionClass")) {
            table.variableArrays("HLA" + kind + "Handle", "HLA" + kind + "HandleList");
        }
        for (String kind : List.of("ObjectClass", "InteractionClass", "ObjectInstance")) {
            table.simple("HLAinteger64BE", "HLAnormalized" + kind + "Handle");
        }
        return Collections.unmodifiableMap(table.types);
    }

    private void numbers() {
        basic("HLAoctet", 8, "Big", "unsigned");
        for (String endian : List.of("Big", "Little")) {
            String suffix = endian.charAt(0) + "E";
            basic("HLAoctetPair" + suffix, 16, endian, "unsigned");
            for (int bits : List.of(16, 32, 64)) {
                basic("HLAinteger" + bits + suffix, bits, endian, "signed");
            }
            basic("HLAfloat32" + suffix, 32, endian, "float");
            basic("HLAfloat64" + suffix, 64, endian, "float");
        }
        simple("HLAoctet", "HLAASCIIchar", "HLAbyte");
        simple("HLAoctetPairBE", "HLAunicodeChar");
        simple("HLAinteger32BE", "HLAcount", "HLAseconds", "HLAmsec", "HLAnormalizedFederateHandle", "HLAindex");
        simple("HLAinteger64BE", "HLAinteger64Time");
        simple("HLAfloat64BE", "HLAfloat64Time");
    }

    private void enumerations() {
        enumerated("HLAboolean", "HLAfalse=0", "HLAtrue=1");
        enumerated("HLAfederateState", "ActiveFederate=1", "FederateSaveInProgress=3", "FederateRestoreInProgress=5");
        enumerated("HLAtimeState", "TimeGranted=0", "TimeAdvancing=1");
        enumerated("HLAownership", "Unowned=0", "Owned=1");
        enumerated(
                "HLAresignAction",
                "DivestOwnership=1",
                "DeleteObjectInstances=2",
                "CancelPendingAcquisitions=3",
                "DeleteObjectInstancesThenDivestOwnership=4",
                "CancelPendingAcquisitionsThenDeleteObjectInstancesThenDivestOwnership=5",
                "NoAction=6");
        enumerated("HLAorderType", "Receive=0", "TimeStamp=1");
        enumerated("HLAswitch", "Enabled=1", "Disabled=0");
        enumerated(
                "HLAsynchPointStatus",
                "NoActivity=0",
                "AttemptingToRegisterSynchPoint=1",
                "MovingToSynchPoint=2",
                "WaitingForRestOfFederation=3");
        enumerated(
                "HLAnormalizedServiceGroup",
                "FederationManagement=0",
                "DeclarationManagement=1",
                "ObjectManagement=2",
                "OwnershipManagement=3",
                "TimeManagement=4",
                "DataDistributionManagement=5",
                "SupportServices=6");
    }

    private void arrays() {
        variableArrays("HLAASCIIchar", "HLAASCIIstring");
        variableArrays("HLAunicodeChar", "HLAunicodeString", "HLAtransportationName", "HLAupdateRateName");
        variableArrays("HLAbyte", "HLAopaqueData", "HLAhandle", "HLAlogicalTime", "HLAtimeInterval");
        variableArrays("HLAunicodeString", "HLAargumentList", "HLAsynchPointList", "HLAmoduleDesignatorList");
        variableArrays("HLAhandle", "HLAhandleList");
        variableArrays("HLAinteractionSubscription", "HLAinteractionSubList");
        variableArrays("HLAobjectClassBasedCount", "HLAobjectClassBasedCounts");
        variableArrays("HLAinteractionCount", "HLAinteractionCounts");
        variableArrays("HLAsynchPointFederate", "HLAsynchPointFederateList");
        add(new TypeDefinition.Array(named("HLAtoken"), text("HLAbyte"), text("0"), text("HLAfixedArray")));
    }

    private void records() {
        handleWith("HLAinteractionSubscription", "HLAinteractionClass", "HLAactive", "HLAboolean");
        handleWith("HLAobjectClassBasedCount", "HLAobjectClass", "HLAcount", "HLAcount");
        handleWith("HLAinteractionCount", "HLAinteractionClass", "HLAinteractionCount", "HLAcount");
        handleWith("HLAsynchPointFederate", "HLAfederate", "HLAfederateSynchStatus", "HLAsynchPointStatus");
    }

    private void basic(String name, int bits, String endian, String prose) {
        add(new TypeDefinition.Basic(named(name), text(Integer.toString(bits)), text(endian), prose));
    }

    private void simple(String representation, String... names) {
        for (String name : names) {
            add(new TypeDefinition.Simple(named(name), text(representation), text("")));
        }
    }

    private void enumerated(String name, String... enumerators) {
        add(new TypeDefinition.Enumerated(
                named(name),
                text("HLAinteger32BE"),
                Stream.of(enumerators)
                        .map(enumerator -> enumerator.split("=", 2))
                        .map(pair -> new EnumeratorDefinition(named(pair[0]), List.of(text(pair[1]))))
                        .toList()));
    }

    private void variableArrays(String element, String... names) {
        for (String name : names) {
            add(new TypeDefinition.Array(named(name), text(element), text("Dynamic"), text("HLAvariableArray")));
        }
    }

    /** Each of the MIM's records is a handle and one more field. */
    private void handleWith(String name, String handle, String field, String fieldType) {
        add(new TypeDefinition.FixedRecord(
                named(name),
                text("HLAfixedRecord"),
                List.of(
                        new MemberDefinition(named(handle), text("HLAhandle")),
                        new MemberDefinition(named(field), text(fieldType)))));
    }

    private void add(TypeDefinition type) {
        types.put(type.name(), type);
    }

    private static Declaration named(String name) {
        return new Declaration(name, "", LOCATION);
    }

    private static Text text(String value) {
        return new Text(value, LOCATION);
    }
}
