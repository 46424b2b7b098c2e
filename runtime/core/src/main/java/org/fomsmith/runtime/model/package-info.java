/** The classes and members of a FOM, and the supertypes of what is generated from it. None of its interfaces is for users to implement, and they may gain methods. */
@NullMarked
package org.fomsmith.runtime.model;

import org.jspecify.annotations.NullMarked;
