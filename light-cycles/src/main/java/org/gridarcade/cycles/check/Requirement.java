package org.gridarcade.cycles.check;

import java.util.Locale;

/** What every classic server must do, however it settles the points that the requirements leave open. */
public enum Requirement {
    STATE_REPLY("GAME STATE is answered IDLE, WAITING, PLAYING or GAME OVER winner"),
    ADD_USER_REPLY("ADD USER is answered OKAY or FAILED reason"),
    LEADERBOARD_REPLY("GET LEADERBOARD is answered OKAY name:score ... or FAILED reason"),
    USER_REPLY("TURN, GO and JETWALL are answered OKAY or FAILED reason"),
    PROMPT_REPLY("Replies come at once, not at the next frame"),
    UNIQUE_NAMES("Names are unique within a game"),
    UNIQUE_COLOURS("Colours are unique within a game"),
    RIDER_COUNT("A game has 3 to 10 riders"),
    BROADCAST_FORM("The broadcast is name,x,y,wall records separated by single spaces"),
    BROADCAST_RATE("The broadcast comes 10 times a second"),
    SPACED_STARTS("Riders start apart from each other"),
    SAFE_HEADING("Riders start facing a way that is not fatal"),
    PARKED_START("A cycle starts at speed 0"),
    KEEPS_MOVING("A cycle sets off when told, and never stops again"),
    FRAME_RATE("The lowest speed is 1 pixel a frame, at 20 frames a second"),
    TOP_SPEED("The top speed is 10 pixels a frame"),
    TURNS("Cycles ride horizontally or vertically, and turn 90 degrees at once"),
    WALL_SWITCH("A rider can turn the jet-wall off and on again"),
    WALL_GAP("No wall is laid while the jet-wall is off"),
    WALL_CRASH("Hitting a wall derezzes the cycle"),
    EDGE_CRASH("Hitting the edge of the 1000 x 1000 grid derezzes the cycle"),
    WINNER("The last one riding wins"),
    LEADERBOARD_ENTRY("The winner goes on the leader board"),
    SCORE("The score is the length of the wall that the winner laid");

    private final String text;

    Requirement(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }

    /** The name in reports for programs, such as {@code top-speed}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
