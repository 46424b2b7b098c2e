/** The linked FOM: immutable, with every name resolved and every fault dealt with. */
@NullMarked
package org.fomsmith.parser.internal.model;

import org.jspecify.annotations.NullMarked;
