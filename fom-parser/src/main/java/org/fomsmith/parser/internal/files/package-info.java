/** Finds modules in folders and jars. */
@NullMarked
package org.fomsmith.parser.internal.files;

import org.jspecify.annotations.NullMarked;
