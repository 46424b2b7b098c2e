/** The sending side of objects: publications, updaters and updates. It is not API. */
@NullMarked
package org.fomsmith.runtime.internal.send;

import org.jspecify.annotations.NullMarked;
