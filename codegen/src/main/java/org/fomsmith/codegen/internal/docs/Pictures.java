package org.fomsmith.codegen.internal.docs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.fomsmith.codegen.internal.form.Forms;
import org.fomsmith.parser.internal.layout.Layout;
import org.fomsmith.parser.internal.layout.Layouts;
import org.fomsmith.parser.internal.layout.Placement;
import org.fomsmith.parser.internal.model.DataType;
import org.fomsmith.parser.internal.model.DataType.ArrayEncoding;
import org.fomsmith.parser.internal.model.Types;

/** Draws the bytes of data types, from the same layouts that the codecs are generated from. */
final class Pictures {
    private final Types types;
    private final Layouts layouts;
    private final UnaryOperator<String> anchors;

    Pictures(Forms forms, UnaryOperator<String> anchors) {
        this.types = forms.types();
        this.layouts = forms.layouts();
        this.anchors = anchors;
    }

    List<Picture> of(DataType type) {
        if (type instanceof DataType.Variant variant) {
            return variant(variant);
        }
        Picture picture = new Picture("");
        if (type instanceof DataType.FixedRecord record) {
            fields(record, picture);
        } else if (type instanceof DataType.Array array) {
            elements(array, picture);
        } else if (type instanceof DataType.Opaque) {
            picture.addVarying("varying", "raw bytes", "the whole value", "");
        } else {
            picture.add(layouts.of(type.name()).minSize(), "data", type.name(), "");
        }
        return List.of(picture);
    }

    private void fields(DataType.FixedRecord record, Picture picture) {
        for (Placement placement : layouts.placements(record)) {
            if (placement.realigned()) {
                padding(placement.layout().boundary(), picture);
            } else {
                picture.padTo(placement.offset());
            }
            DataType.Field field = placement.field();
            if (types.get(field.type()) instanceof DataType.Array array
                    && array.encoding().padsTo() > 0) {
                padding(array.encoding().padsTo(), picture);
            } else {
                value(field.type(), field.padding() ? "padding" : "data", field.name(), picture);
            }
        }
    }

    private void elements(DataType.Array array, Picture picture) {
        if (array.encoding().padsTo() > 0) {
            padding(array.encoding().padsTo(), picture);
            return;
        }
        if (array.encoding() == ArrayEncoding.VARIABLE) {
            picture.add(4, "header", "count", "");
            picture.padTo(layouts.firstElementOffset(array));
        }
        Layout element = layouts.of(array.element());
        int max = array.cardinality().max();
        int drawn = Math.min(max, element.fixed() ? (layouts.of(array.name()).fixed() && max <= 32 ? max : 2) : 1);
        for (int i = 0; i < drawn; i++) {
            picture.padTo(layouts.firstElementOffset(array) + (long) i * element.stride());
            value(array.element(), "data", "[" + i + "]", picture);
        }
        if (max > drawn) {
            picture.addVarying(
                    "varying",
                    "further elements",
                    array.cardinality() + " in all, each on a multiple of " + element.boundary(),
                    anchors.apply(array.element()));
        }
        if (array.encoding() == ArrayEncoding.NULL_TERMINATED) {
            picture.add(1, "header", "zero", "");
        }
    }

    private List<Picture> variant(DataType.Variant variant) {
        List<Picture> pictures = new ArrayList<>();
        for (DataType.Alternative alternative : variant.alternatives()) {
            Picture picture = header(variant, alternative.name());
            value(alternative.type(), "data", alternative.name(), picture);
            pictures.add(picture);
        }
        if (variant.alternatives().stream().noneMatch(DataType.Alternative::other)) {
            pictures.add(header(variant, "No data"));
        }
        return pictures;
    }

    private Picture header(DataType.Variant variant, String caption) {
        Picture picture = new Picture(caption);
        value(variant.discriminantType(), "header", variant.discriminantName(), picture);
        if (variant.encoding().statesLength()) {
            picture.padTo(layouts.lengthOffset(variant));
            picture.add(4, "header", "length", "");
        }
        picture.padTo(layouts.alternativeOffset(variant));
        return picture;
    }

    private void value(String type, String style, String label, Picture picture) {
        Layout layout = layouts.of(type);
        if (layout.fixed()) {
            picture.add(layout.minSize(), style, label, anchors.apply(type));
        } else {
            picture.addVarying("varying", label, "at least " + layout.minSize() + " byte(s)", anchors.apply(type));
        }
    }

    private static void padding(int boundary, Picture picture) {
        picture.addVarying(
                "padding", "padding", "to a multiple of " + boundary + " from the start of the whole value", "");
    }
}
