/** The classes and members of a FOM as generated code describes them, and the supertypes of what it generates. */
@NullMarked
package org.fomsmith.runtime.model;

import org.jspecify.annotations.NullMarked;
