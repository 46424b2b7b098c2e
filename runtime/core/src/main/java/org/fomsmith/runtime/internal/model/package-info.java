/** The runtime's side of the model: what generated code has described, and the values of one object or interaction. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.model;

import org.jspecify.annotations.NullMarked;
