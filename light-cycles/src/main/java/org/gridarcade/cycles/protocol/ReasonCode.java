package org.gridarcade.cycles.protocol;

import java.util.Locale;
import java.util.stream.Stream;

/**
 * Why a request was refused, for a program to act on. Later versions will add constants, so give a {@code switch} on
 * them a default.
 */
public enum ReasonCode {
    /** No code was given, or one that this version does not know. */
    UNKNOWN,
    /** The line is not a well-formed request. */
    BAD_REQUEST,
    /** The name breaks the rules for names. */
    BAD_NAME,
    /** The colour is neither a known name nor {@code #RRGGBB}. */
    BAD_COLOUR,
    /** There is no such level of bot. */
    BAD_LEVEL,
    /** Someone seated or in line has that name. */
    NAME_TAKEN,
    /** Someone seated has that colour, or for {@code RIDE} someone in line. */
    COLOUR_TAKEN,
    /** The operator has not set the number of players. */
    IDLE,
    /** Every seat is taken. */
    NO_FREE_SEAT,
    /** The game has not started. */
    NOT_STARTED,
    /** The game is over, and the next has not opened. */
    GAME_OVER,
    /** Nobody in the game has that name. */
    NO_SUCH_RIDER,
    /** The rider's seat belongs to someone else. */
    NOT_YOUR_RIDER,
    /** The rider is out of the game. */
    DEREZZED,
    /** Too many turns or other commands are waiting for the cycle. */
    TOO_MANY_COMMANDS,
    /** No room has that code, or it is not a code. */
    NO_SUCH_ROOM,
    /** Only a client with a rider may ask that. */
    NOT_SEATED,
    /** The request is not allowed in this room, on this connection or at this moment. */
    NOT_ALLOWED,
    /** The host has kicked this player out of the room. */
    BARRED,
    /** The host has closed the room to newcomers. */
    LOCKED,
    /** The server has as many rooms as it allows. */
    TOO_MANY_ROOMS,
    /** The server runs as many bots as it allows. */
    TOO_MANY_BOTS,
    /** The room has as many clients as it allows. */
    TOO_MANY_WATCHERS,
    /** The client is sending too many requests. */
    TOO_FAST,
    /** The connection has ended, or is being ended. */
    DISCONNECTED,
    /** A fault in the server has ended the game. */
    SERVER_FAULT;

    /** The code that a word names; {@link #UNKNOWN} if this version has none. */
    public static ReasonCode named(String word) {
        return Stream.of(values())
                .filter(code -> code.toString().equalsIgnoreCase(word))
                .findFirst()
                .orElse(UNKNOWN);
    }

    /** The code's word on the wire, such as {@code name-taken}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
