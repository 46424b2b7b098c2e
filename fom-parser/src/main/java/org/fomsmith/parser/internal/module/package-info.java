/** What one FOM module declares, as written: names are not yet resolved. */
@NullMarked
package org.fomsmith.parser.internal.module;

import org.jspecify.annotations.NullMarked;
