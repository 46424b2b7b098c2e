/** The classes and objects that a federate knows, whoever sends them. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.objects;

import org.jspecify.annotations.NullMarked;
