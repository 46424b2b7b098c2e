/** Places inside a member's value, and the code that reads them and writes a value with them replaced. */
@NullMarked
package org.fomsmith.codegen.internal.path;

import org.jspecify.annotations.NullMarked;
