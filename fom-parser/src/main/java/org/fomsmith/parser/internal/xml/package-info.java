/** XML files as trees of elements that know their places. */
@NullMarked
package org.fomsmith.parser.internal.xml;

import org.jspecify.annotations.NullMarked;
