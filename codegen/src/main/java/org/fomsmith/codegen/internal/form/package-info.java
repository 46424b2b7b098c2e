/** How each data type appears in Java code: its type, and the expressions that check, write and read a value. */
@NullMarked
package org.fomsmith.codegen.internal.form;

import org.jspecify.annotations.NullMarked;
