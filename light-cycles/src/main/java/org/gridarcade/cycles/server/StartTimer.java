package org.gridarcade.cycles.server;

import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;
import org.gridarcade.cycles.rules.Grid;

/** When a room's next game begins. It counts the frames of each wait, and is told what the next game looks like. */
final class StartTimer {
    /**
     * How long a seat stands open for {@code ADD USER} before a game. A classic client asks only when it sees a free
     * seat, so without this it would never get into the lineup, nor take its turn.
     */
    static final int OPEN_SEAT_FRAMES = 2 * Grid.FRAMES_PER_SECOND;

    /** How long a first game with seats free waits for more riders. */
    private static final int GATHERING_FRAMES = 30 * Grid.FRAMES_PER_SECOND;

    /** The least time for which a result is shown, however ready everyone is. */
    private static final int MIN_RESULT_FRAMES = Grid.FRAMES_PER_SECOND / 2;

    private static final int MIN_UNSEEN_RESULT_FRAMES = Grid.FRAMES_PER_SECOND;
    private static final int MIN_CHAMPION_FRAMES = 2 * Grid.FRAMES_PER_SECOND;

    /** Whether the game needs no gathering, because it follows another or the host has asked for it. */
    private boolean isDue;

    private boolean hostAsked;
    private boolean isHeld;

    /** Those who have restarted the gathering timer. Each does so once, and all together by its length at most. */
    private final Set<Player> gathered = new HashSet<>();

    private int gatheringAdded;
    private int gatheringLeft = GATHERING_FRAMES;
    private int openSeatLeft;
    private int championLeft;
    private boolean isInLobby = true;

    /** For how long someone who is ready has had to watch the bots. It comes off the pause after the game. */
    private int waitedForBots;

    // What is left of the pause after a game: at least, at most, and for a walk-in's sake.
    private int leastPauseLeft;
    private int mostPauseLeft;
    private int walkInPauseLeft;

    /** Makes the next game a first one, which waits for riders to gather. */
    void gatherAgain() {
        isDue = false;
        hostAsked = false;
        waitedForBots = 0;
        gatheringLeft = GATHERING_FRAMES;
        gatheringAdded = 0;
        gathered.clear();
    }

    void personJoined(Player player) {
        int added = Math.min(GATHERING_FRAMES - gatheringLeft, GATHERING_FRAMES - gatheringAdded);
        if (!isDue && added > 0 && gathered.add(player)) {
            gatheringLeft += added;
            gatheringAdded += added;
        }
    }

    void setHeld(boolean held) {
        isHeld = held;
        hostAsked = false;
    }

    boolean isHeld() {
        return isHeld;
    }

    /** A champion who is named between games is shown as long as any other is at least, and people gather anew. */
    void championByForfeit() {
        gatherAgain();
        championLeft = MIN_CHAMPION_FRAMES;
    }

    /** Starts the next game as soon as it can be, ready or not. */
    void begin() {
        isDue = true;
        hostAsked = true;
    }

    boolean hasHostAsked() {
        return hostAsked;
    }

    private boolean isWanted(NextGame next) {
        return !isHeld && next.missing() == 0 && (hostAsked || next.isEveryoneReady());
    }

    void lobbyOpened(boolean keepsSeatOpen) {
        isInLobby = true;
        walkInPauseLeft = 0;
        openSeatLeft = keepsSeatOpen ? OPEN_SEAT_FRAMES : 0;
    }

    boolean isSeatOpen() {
        return openSeatLeft > 0;
    }

    /** Whether a walk-in whose turn it is has had their chance to claim a seat. */
    boolean hasSeatClosed() {
        return isInLobby && !isSeatOpen();
    }

    void closeSeat() {
        openSeatLeft = 0;
    }

    /** Counts a frame in the lobby. */
    void tickLobby(NextGame next) {
        championLeft = Math.max(0, championLeft - 1);
        if (isSeatOpen()) {
            openSeatLeft--;
        } else if (next.missing() > 0) {
            gatherAgain();
        } else if (!isHeld && gatheringLeft > 0) {
            gatheringLeft--;
        }
    }

    /**
     * Whether the lobby's game starts now.
     *
     * @param hasWatchers whether anyone is present without a rider; bots must not shut them out before they can ask
     */
    boolean startsNow(NextGame next, boolean hasWatchers) {
        boolean nobodyToWaitFor = next.isFull()
                && next.kind() != NextGame.Kind.VOTED_BY_SOME
                && !(next.bots() > 0 && next.has(Entrant.Kind.REGULAR) && hasWatchers);
        return !isHeld
                && championLeft == 0
                && !isSeatOpen()
                && next.missing() == 0
                && (isDue || nobodyToWaitFor || next.isEveryoneReady() || gatheringLeft <= 0);
    }

    int lobbyFramesLeft() {
        return Math.max(championLeft, openSeatLeft + (isDue ? 0 : gatheringLeft));
    }

    void countdownStarted() {
        isInLobby = false;
        isDue = true;
        hostAsked = false;
        openSeatLeft = 0;
    }

    /** Counts a frame in which only the server's bots ride, and says whether the rest is to be played out unseen. */
    boolean tickBotsAlone(NextGame next, int intermission) {
        waitedForBots = !isHeld && next.missing() == 0 && next.isAnyoneReady() ? waitedForBots + 1 : 0;
        return isWanted(next) || waitedForBots > intermission;
    }

    /** If a timer runs on the bots' game: the most that is left of it, and of a pause without a champion. */
    OptionalInt botsFramesLeft(int intermission, boolean hasWalkIn) {
        int pause = Math.max(MIN_UNSEEN_RESULT_FRAMES, hasWalkIn ? intermission : 0);
        return waitedForBots == 0
                ? OptionalInt.empty()
                : OptionalInt.of(Math.max(0, intermission - waitedForBots)
                        + FastForward.MAX_PLAY_OUT_FRAMES
                        + Grid.MAX_RIDERS
                        + pause);
    }

    /** Starts a pause of exactly the intermission, as classic clients expect when they have the room to themselves. */
    void startPlainPause(int intermission) {
        walkInPauseLeft = 0;
        leastPauseLeft = Math.min(intermission, MIN_RESULT_FRAMES);
        mostPauseLeft = intermission;
        waitedForBots = 0;
    }

    /**
     * Starts a pause that the next game's riders can cut short. It is twice as long for a champion.
     *
     * @param wasUnseen whether the game's end was played out unseen, so that its result is news
     */
    void startPause(int intermission, boolean hasChampion, boolean wasUnseen) {
        leastPauseLeft = hasChampion ? MIN_CHAMPION_FRAMES : wasUnseen ? MIN_UNSEEN_RESULT_FRAMES : MIN_RESULT_FRAMES;
        mostPauseLeft = Math.max(leastPauseLeft, hasChampion ? 2 * intermission : intermission - waitedForBots);
        waitedForBots = 0;
        hostAsked &= !hasChampion;
    }

    /** A walk-in cannot say that they are ready, so the pause after their game is never cut short. */
    void pauseForWalkIn(int intermission) {
        walkInPauseLeft = intermission;
        mostPauseLeft = Math.max(mostPauseLeft, intermission);
    }

    boolean isPausedForWalkIn() {
        return walkInPauseLeft > 0;
    }

    /** Counts a frame of the pause after a game, and says whether the pause is over. */
    boolean tickPause(NextGame next) {
        boolean isOver = mostPauseLeft <= 0 || (leastPauseLeft <= 0 && !isPausedForWalkIn() && isWanted(next));
        leastPauseLeft--;
        mostPauseLeft--;
        walkInPauseLeft--;
        return isOver;
    }

    int pauseFramesLeft() {
        return Math.max(0, mostPauseLeft);
    }
}
