package org.fomsmith.parser.internal.module;

import java.util.List;
import org.fomsmith.parser.internal.model.Dimension;
import org.fomsmith.parser.internal.xml.Element;

/**
 * One file of a FOM.
 *
 * @param name the file's name without its folder
 * @param document the file's whole content, for packing
 * @param objectRoots HLAobjectRoot, or nothing where the module has no object classes
 * @param updateTag the data type of the tag on updates
 * @param interactionTag the data type of the tag on interactions
 * @param deleteTag the data type of the tag on deletions
 */
public record FomModule(
        String name,
        Element document,
        List<ClassDefinition> objectRoots,
        List<ClassDefinition> interactionRoots,
        List<TypeDefinition> types,
        List<Dimension> dimensions,
        Text updateTag,
        Text interactionTag,
        Text deleteTag) {}
