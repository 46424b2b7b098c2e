/** What all generated sources have in common. */
@NullMarked
package org.fomsmith.codegen.internal.source;

import org.jspecify.annotations.NullMarked;
