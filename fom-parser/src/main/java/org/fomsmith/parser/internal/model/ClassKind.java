package org.fomsmith.parser.internal.model;

/** The two class trees of a FOM, and their words. */
public enum ClassKind {
    OBJECT("HLAobjectRoot", "attribute"),
    INTERACTION("HLAinteractionRoot", "parameter");

    private final String rootName;
    private final String memberWord;

    ClassKind(String rootName, String memberWord) {
        this.rootName = rootName;
        this.memberWord = memberWord;
    }

    public String rootName() {
        return rootName;
    }

    public String memberWord() {
        return memberWord;
    }
}
