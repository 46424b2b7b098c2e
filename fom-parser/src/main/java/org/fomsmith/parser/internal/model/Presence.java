package org.fomsmith.parser.internal.model;

/**
 * What a FOM says of an attribute or parameter that is left out.
 *
 * @param statedDefault what a receiver then takes, in the FOM's own words. It is empty where the FOM names nothing
 */
public record Presence(boolean isRequired, String statedDefault) {
    public static final Presence UNSTATED = new Presence(false, "");
    public static final Presence REQUIRED = new Presence(true, "");
}
