/** RPR's values in plain Java: identifiers, entity types, markings, and the conversions of generated records. */
@NullMarked
package org.fomsmith.rpr.value;

import org.jspecify.annotations.NullMarked;
