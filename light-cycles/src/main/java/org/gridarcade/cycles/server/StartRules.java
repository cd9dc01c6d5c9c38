package org.gridarcade.cycles.server;

import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.rules.Grid;

/** When the next game comes, in a room whose seats go by its line. */
final class StartRules {
    /** How long a first game with seats free waits for more riders. */
    private static final int GATHERING_FRAMES = 30 * Grid.FRAMES_PER_SECOND;

    /** The least time for which a result is shown, however ready everyone is. */
    private static final int MIN_RESULT_FRAMES = Grid.FRAMES_PER_SECOND / 2;

    private static final int MIN_CHAMPION_FRAMES = 2 * Grid.FRAMES_PER_SECOND;

    /** Whether the game needs no gathering, because it follows another or the host has asked for it. */
    private boolean due;

    private int gatheringFramesLeft = GATHERING_FRAMES;
    private boolean hostAsked;

    /** For how long someone who is ready has had to watch the bots. It comes off the pause after the game. */
    private int waitedFrames;

    private int resultFrames;
    private int minResultFrames;
    private int maxResultFrames;
    private int walkInResultFrames;

    /** Makes the next game a first one, which waits for riders to gather. */
    void gatherAgain() {
        due = false;
        hostAsked = false;
        waitedFrames = 0;
        walkInResultFrames = 0;
        restartGatheringTimer();
    }

    void restartGatheringTimer() {
        gatheringFramesLeft = GATHERING_FRAMES;
    }

    /** Starts the next game as soon as it can be, ready or not. */
    void begin() {
        if (resultFrames < walkInResultFrames) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED, "a rider on an older client needs the whole pause to see the result");
        }
        due = true;
        hostAsked = true;
    }

    /** Whether the next game's riders or its host want it now. */
    private boolean isWanted(UpcomingGame next) {
        return hostAsked || next.isEveryoneReady();
    }

    /** Counts a frame in which only the server's bots ride, and says whether they make way for the next game. */
    boolean tickBotsAlone(UpcomingGame next, int intermissionFrames) {
        waitedFrames = next.missing() == 0 && next.isAnyoneReady() ? waitedFrames + 1 : 0;
        return isWanted(next) || waitedFrames > intermissionFrames;
    }

    /** Whether a timer runs on the game that the bots still ride. */
    boolean isWaitingForBots() {
        return waitedFrames > 0;
    }

    /** The most that is left of that game, and of the pause after it unless it makes a champion. */
    int botsFramesLeft(int intermissionFrames, boolean hasWalkIn) {
        return Math.max(0, intermissionFrames - waitedFrames)
                + Math.max(MIN_RESULT_FRAMES, hasWalkIn ? intermissionFrames : 0);
    }

    void countdownStarted() {
        due = true;
        hostAsked = false;
        walkInResultFrames = 0;
    }

    /**
     * Starts the pause after a game, which is twice as long for a champion.
     *
     * @param hadWalkIn whether anyone rode who cannot say that they are ready, and so gets the whole intermission
     */
    void gameEnded(int intermissionFrames, boolean hasChampion, boolean hadWalkIn) {
        resultFrames = 0;
        walkInResultFrames = hadWalkIn ? intermissionFrames : 0;
        minResultFrames = Math.max(walkInResultFrames, hasChampion ? MIN_CHAMPION_FRAMES : MIN_RESULT_FRAMES);
        maxResultFrames =
                Math.max(minResultFrames, hasChampion ? 2 * intermissionFrames : intermissionFrames - waitedFrames);
        waitedFrames = 0;
        hostAsked &= !hasChampion;
    }

    /** Counts a frame of the pause after a game, and says whether the pause is over. */
    boolean tickResult(UpcomingGame next) {
        boolean over = resultFrames >= maxResultFrames
                || (resultFrames >= minResultFrames && next.missing() == 0 && isWanted(next));
        resultFrames++;
        if (over) {
            walkInResultFrames = 0;
        }
        return over;
    }

    /**
     * Counts a frame in the lobby, and says whether the game starts.
     *
     * @param hasWatchers whether anyone is present without a rider; bots must not shut them out before they can ask
     */
    boolean tickLobby(UpcomingGame next, boolean hasWatchers) {
        if (next.missing() > 0) {
            gatherAgain();
            return false;
        }
        boolean nobodyToWaitFor = next.isFull() && !(next.bots() > 0 && hasWatchers);
        return due || nobodyToWaitFor || next.isEveryoneReady() || --gatheringFramesLeft <= 0;
    }

    int resultFramesLeft() {
        return Math.max(0, maxResultFrames - resultFrames);
    }

    int lobbyFramesLeft() {
        return due ? 0 : gatheringFramesLeft;
    }
}
