package org.fomsmith.parser.internal.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.fomsmith.parser.internal.diagnostic.Code;
import org.fomsmith.parser.internal.diagnostic.FaultException;
import org.fomsmith.parser.internal.diagnostic.Limits;
import org.fomsmith.parser.internal.diagnostic.Location;
import org.fomsmith.parser.internal.format.Parentheses.Dialect;
import org.fomsmith.parser.internal.format.Parentheses.Node;
import org.fomsmith.parser.internal.model.ClassKind;
import org.fomsmith.parser.internal.xml.Element;
import org.fomsmith.parser.internal.xml.SourceText;

/** Reads an HLA 1.3 OMT file, whose classes are a flat list in which each gives its parent's number. */
final class OmtReader {
    /** The keywords of one class tree. */
    private record Tree(ClassKind kind, String type, String parent, String member, String management) {}

    private static final List<Tree> TREES = List.of(
            new Tree(ClassKind.OBJECT, "Class", "SuperClass", "Attribute", "MOMClass"),
            new Tree(ClassKind.INTERACTION, "Interaction", "SuperInteraction", "Parameter", "MOMInteraction"));
    private static final Set<String> ONLY_IN_MODEL =
            Set.of("class", "interaction", "complexdatatype", "enumerateddatatype");
    private static final Set<String> NEVER_IN_MODEL =
            Set.of("attribute", "parameter", "complexcomponent", "enumeration");
    private static final Map<String, String> SHARING = Map.of(
            "P",
            "Publish",
            "U",
            "Publish",
            "I",
            "Publish",
            "S",
            "Subscribe",
            "R",
            "Subscribe",
            "PS",
            "PublishSubscribe",
            "UR",
            "PublishSubscribe",
            "IS",
            "PublishSubscribe",
            "IR",
            "PublishSubscribe",
            "N",
            "Neither");
    private static final Map<String, String> OWNERSHIP =
            Map.of("T", "Divest", "A", "Acquire", "TA", "DivestAcquire", "N", "NoTransfer");
    private static final String RPR_TAG = "RPRUserDefinedTag";

    private final Node model;
    private final OmtTypes types;
    private final RoutingSpaces spaces = new RoutingSpaces();

    private OmtReader(Node model) {
        this.model = model;
        this.types = new OmtTypes(model);
    }

    static Element read(SourceText source) throws FaultException {
        List<Node> lists = new ArrayList<>(Parentheses.read(source, Dialect.OMT));
        lists.removeIf(header -> header.is("DIF") || header.is("OMDT"));
        if (lists.isEmpty() || !lists.get(0).is("ObjectModel")) {
            throw Dialect.OMT.malformed(source.locate(0), "No \"(ObjectModel\" follows its header.");
        }
        if (lists.size() > 1) {
            throw lists.get(1).is("ObjectModel")
                    ? Dialect.OMT.malformed(lists.get(1).location(), "Put each object model in a file of its own.")
                    : Parentheses.outside(Dialect.OMT, lists.get(1).location());
        }
        checkNesting(lists.get(0), 0);
        return new OmtReader(lists.get(0)).document();
    }

    /** Unknown keywords are passed over, so a misplaced parenthesis would otherwise lose a definition without a word. */
    private static void checkNesting(Node parent, int depth) throws FaultException {
        for (Node node : parent.children()) {
            String keyword = node.word(0).toLowerCase(Locale.ROOT);
            if ((depth != 0 && ONLY_IN_MODEL.contains(keyword)) || (depth != 1 && NEVER_IN_MODEL.contains(keyword))) {
                throw Dialect.OMT.malformed(
                        node.location(),
                        "\"(" + node.word(0) + "\" does not belong here. Check the parentheses above it.");
            }
            checkNesting(node, depth + 1);
        }
    }

    private Element document() throws FaultException {
        Location at = model.location();
        for (Node space : model.children("RoutingSpace")) {
            spaces.add(
                    space.value("Name"),
                    space.children("Dimension").stream()
                            .map(each -> each.value("Name"))
                            .toList());
        }
        List<Element> sections = new ArrayList<>();
        sections.add(new OmtRow("modelIdentification", model.value("Name"), model)
                .with("version", model.value("VersionNumber"))
                .with("purpose", model.value("Purpose"))
                .with("other", model.value("SponsorOrgName"))
                .bare());
        for (Tree tree : TREES) {
            sections.add(Element.parent(tree.kind().sectionElement(), classes(tree), at));
        }
        sections.add(spaces.section(at));
        sections.add(types.section());
        sections.add(Element.parent(
                "notes", model.children("Note").stream().map(OmtReader::note).toList(), at));
        // The format has no table of tags, so RPR's file only defines their type.
        if (types.defines(RPR_TAG)) {
            sections.add(Element.parent(
                    "tags",
                    Stream.of("updateReflectTag", "sendReceiveTag")
                            .map(tag -> new OmtRow(tag, "", model)
                                    .with("dataType", RPR_TAG)
                                    .bare())
                            .toList(),
                    at));
        }
        return Element.parent("objectModel", sections, at);
    }

    private static Element note(Node note) {
        return new OmtRow("note", "", note)
                .with("label", OmtRow.noteLabel(note.value("NoteNumber")))
                .with("semantics", note.value("NoteText"))
                .bare();
    }

    private List<Element> classes(Tree tree) throws FaultException {
        Map<String, Node> byId = new HashMap<>();
        Map<String, List<Node>> byParent = new HashMap<>();
        for (Node type : model.children(tree.type())) {
            if (type.value("ID").isEmpty() || byId.putIfAbsent(type.value("ID"), type) != null) {
                throw Dialect.OMT.malformed(type.location(), type.value("Name") + " needs an ID of its own.");
            }
            byParent.computeIfAbsent(type.value(tree.parent()), id -> new ArrayList<>())
                    .add(type);
        }
        for (Node type : model.children(tree.type())) {
            checkLineage(type, tree, byId);
        }
        return subclasses("", tree, byParent);
    }

    private static void checkLineage(Node type, Tree tree, Map<String, Node> byId) throws FaultException {
        Node ancestor = type;
        for (int depth = 1; !ancestor.value(tree.parent()).isEmpty(); depth++) {
            Node parent = byId.get(ancestor.value(tree.parent()));
            if (parent == null) {
                throw Dialect.OMT.malformed(
                        ancestor.location(),
                        "No " + tree.type() + " has the ID " + ancestor.value(tree.parent()) + ", which "
                                + ancestor.value("Name") + " inherits from.");
            }
            if (depth >= Limits.ELEMENT_DEPTH) {
                throw new FaultException(
                        Code.LIMIT_EXCEEDED,
                        type.location(),
                        type.value("Name") + " inherits in a ring, or is nested more than " + Limits.ELEMENT_DEPTH
                                + " deep.");
            }
            ancestor = parent;
        }
    }

    /** HLA 1.3's management classes mean nothing to a later RTI, which has its own. */
    private List<Element> subclasses(String parentId, Tree tree, Map<String, List<Node>> byParent) {
        return byParent.getOrDefault(parentId, List.of()).stream()
                .filter(type -> !type.value(tree.management()).equalsIgnoreCase("TRUE"))
                .filter(type -> !(parentId.isEmpty() && type.value("Name").equalsIgnoreCase("Manager")))
                .map(type -> delivered(
                                tree.kind().classElement(), type, type.value("PSCapabilities") + type.value("ISRType"))
                        .with(type.children(tree.member()).stream()
                                .map(each -> member(each, tree.kind()))
                                .toList())
                        .with(subclasses(type.value("ID"), tree, byParent))
                        .described())
                .toList();
    }

    private Element member(Node member, ClassKind kind) {
        return delivered(kind.memberWord(), member, member.value("UpdateReflect"))
                .with("dataType", types.of(member))
                .with("updateType", member.value("UpdateType"))
                .with("updateCondition", member.value("UpdateCondition"))
                .with("ownership", OWNERSHIP.getOrDefault(member.value("TransferAccept"), ""))
                .described();
    }

    private OmtRow delivered(String element, Node node, String sharing) {
        String space = node.value("RoutingSpace");
        return new OmtRow(element, node.value("Name"), node)
                .with("sharing", SHARING.getOrDefault(sharing, ""))
                .with("transportation", node.value("DeliveryCategory"))
                .with("order", node.value("MessageOrdering"))
                .with(space.isEmpty() ? List.of() : List.of(spaces.use(space, node.location())));
    }
}
