package org.fomsmith.parser.internal.model;

/** The two class trees of a FOM, and their words. */
public enum ClassKind {
    OBJECT("object", "attribute"),
    INTERACTION("interaction", "parameter");

    private final String word;
    private final String memberWord;

    ClassKind(String word, String memberWord) {
        this.word = word;
        this.memberWord = memberWord;
    }

    public String word() {
        return word;
    }

    /** Also the name of a member's XML element. */
    public String memberWord() {
        return memberWord;
    }

    public String rootName() {
        return "HLA" + word + "Root";
    }

    public String sectionElement() {
        return word + "s";
    }

    public String classElement() {
        return word + "Class";
    }
}
