package org.fomsmith.parser.internal.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.fomsmith.parser.internal.xml.Element;

/** Which elements IEEE 1516-2010 allows where, and in what order. */
final class Schema {
    static final List<String> SWITCHES = words("""
            autoProvide conveyRegionDesignatorSets conveyProducingFederate attributeScopeAdvisory attributeRelevanceAdvisory
            objectClassRelevanceAdvisory interactionRelevanceAdvisory serviceReporting exceptionReporting
            delaySubscriptionEvaluation""");

    /** A line is some elements, a colon, and their children. */
    private static final Map<String, List<String>> CHILDREN = table("""
            objectModel: modelIdentification objects interactions dimensions time tags synchronizations transportations \
            switches updateRates dataTypes notes
            modelIdentification: name type version securityClassification releaseRestriction purpose description \
            useLimitation other
            objects: objectClass
            objectClass: name sharing semantics attribute objectClass
            attribute: name dataType updateType updateCondition ownership sharing dimensions transportation order semantics
            interactions: interactionClass
            interactionClass: name sharing dimensions transportation order semantics parameter interactionClass
            parameter field: name dataType semantics
            dimensions: dimension
            dimension: name dataType upperBound normalization value
            time: timeStamp lookahead
            tags: updateReflectTag sendReceiveTag deleteRemoveTag divestitureRequestTag divestitureCompletionTag \
            acquisitionRequestTag requestUpdateTag
            timeStamp lookahead updateReflectTag sendReceiveTag deleteRemoveTag divestitureRequestTag \
            divestitureCompletionTag acquisitionRequestTag requestUpdateTag: dataType semantics
            synchronizations: synchronizationPoint
            synchronizationPoint: label dataType capability semantics
            transportations: transportation
            transportation: name reliable semantics
            switches: %s automaticResignAction
            updateRates: updateRate
            updateRate: name rate semantics
            dataTypes: basicDataRepresentations simpleDataTypes enumeratedDataTypes arrayDataTypes fixedRecordDataTypes \
            variantRecordDataTypes
            basicDataRepresentations: basicData
            basicData: name size interpretation endian encoding
            simpleDataTypes: simpleData
            simpleData: name representation units resolution accuracy semantics
            enumeratedDataTypes: enumeratedData
            enumeratedData: name representation semantics enumerator
            enumerator: name value
            arrayDataTypes: arrayData
            arrayData: name dataType cardinality encoding semantics
            fixedRecordDataTypes: fixedRecordData
            fixedRecordData: name encoding semantics field
            variantRecordDataTypes: variantRecordData
            variantRecordData: name discriminant dataType alternative encoding semantics
            alternative: enumerator name dataType semantics
            notes: note
            note: label semantics""".formatted(String.join(" ", SWITCHES)));

    private static final Map<String, String> FROM_2025 =
            Map.of("logicalTime", "timeStamp", "logicalTimeInterval", "lookahead");
    /** The elements that take only certain words. */
    private static final Map<String, List<String>> VALUES = table("""
            endian: Big Little
            sharing: Publish Subscribe PublishSubscribe Neither
            ownership: Divest Acquire DivestAcquire NoTransfer
            updateType: Static Periodic Conditional NA
            capability: Register Achieve RegisterAchieve NoSynch NA
            reliable: Yes No""");

    private static final Set<String> XML_ATTRIBUTES = Set.of("isEnabled", "resignAction", Element.NOTES);

    private Schema() {}

    /** An element with only what the schema knows, in the schema's order. Empty elements go, as RTIs refuse some. */
    static Element conform(Element element) {
        List<Element> children = new ArrayList<>();
        for (String allowed : CHILDREN.getOrDefault(element.name(), List.of())) {
            element.children().stream()
                    .filter(child ->
                            FROM_2025.getOrDefault(child.name(), child.name()).equals(allowed))
                    .map(child -> conform(
                            new Element(allowed, child.attributes(), child.text(), child.children(), child.location())))
                    .filter(child -> !child.text().isEmpty()
                            || !child.children().isEmpty()
                            || !child.attributes().isEmpty())
                    .forEach(children::add);
        }
        Map<String, String> attributes = new TreeMap<>(element.attributes());
        attributes.keySet().retainAll(XML_ATTRIBUTES);
        return new Element(
                element.name(),
                attributes,
                element.children().isEmpty() ? text(element) : "",
                children,
                element.location());
    }

    private static String text(Element leaf) {
        List<String> allowed = VALUES.get(leaf.name());
        return allowed == null
                ? leaf.text()
                : allowed.stream()
                        .filter(word -> word.equalsIgnoreCase(leaf.text())
                                || (leaf.name().equals("endian")
                                        && leaf.text().regionMatches(true, 0, word, 0, word.length())))
                        .findFirst()
                        .orElse("");
    }

    private static Map<String, List<String>> table(String text) {
        Map<String, List<String>> table = new HashMap<>();
        text.lines()
                .map(line -> line.split(": ", 2))
                .forEach(line -> words(line[0]).forEach(name -> table.put(name, words(line[1]))));
        return Map.copyOf(table);
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
