/** What the RPR FOM, and so NETN, asks of a federate beyond its bytes. It works on your own generated classes of RPR 2 or 3. */
@NullMarked
package org.fomsmith.rpr;

import org.jspecify.annotations.NullMarked;
