/** The way from FOM files to a linked model. Each stage is a package below this one. */
@NullMarked
package org.fomsmith.parser.internal;

import org.jspecify.annotations.NullMarked;
