/** What the packages of the modules share. It is not API. */
@NullMarked
package org.fomsmith.modules.internal;

import org.jspecify.annotations.NullMarked;
