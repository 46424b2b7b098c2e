package org.fomsmith.codegen.internal.docs;

import static java.util.stream.Collectors.joining;

import org.fomsmith.codegen.internal.docs.Page.Link;
import org.fomsmith.parser.internal.model.FomClass;
import org.fomsmith.parser.internal.model.Member;

/** The anchors of the page. They depend on names alone, so a link into the page outlasts changes to the FOM. */
final class Links {
    private Links() {}

    static Link text(String text) {
        return new Link(text, "");
    }

    static Link toClass(FomClass type) {
        return new Link(type.name(), anchor(type.qualifiedName()));
    }

    static Link toType(String type) {
        return new Link(type, anchor("type." + type));
    }

    static Link toModule(String name) {
        return new Link(name, anchor("module." + name));
    }

    static Link toRow(Link entry, String name) {
        return new Link(name, entry.anchor() + ":" + anchor(name));
    }

    /** A member's row, as it is named from outside its class. */
    static Link toMember(FomClass owner, Member member) {
        return new Link(
                owner.name() + "." + member.name(),
                toRow(toClass(owner), member.name()).anchor());
    }

    private static String anchor(String name) {
        return name.chars()
                .mapToObj(each -> each < 128 && (Character.isLetterOrDigit(each) || each == '.' || each == '_')
                        ? Character.toString(each)
                        : "-" + each + "-")
                .collect(joining());
    }
}
