package org.gridarcade.cycles.server;

import java.util.List;
import java.util.OptionalInt;
import org.gridarcade.cycles.protocol.ReasonCode;

/** Leads a room from each game to the next: ends the pause, seats the bots and starts the countdown. */
final class RoundStarter {
    private final Room room;
    private final Seats seats;
    private final SeatLine line;
    private final RoundRunner rounds;
    private final RoomListener listener;
    private final StartRules rules = new StartRules();
    private boolean lastRoundHadWalkIn;

    RoundStarter(Room room, Seats seats, SeatLine line, RoundRunner rounds, RoomListener listener) {
        this.room = room;
        this.seats = seats;
        this.line = line;
        this.rounds = rounds;
        this.listener = listener;
    }

    void personJoined() {
        rules.restartGatheringTimer();
    }

    /** Answers {@code READY}. */
    void setReady(Session session) {
        List<Ticket> tickets = line.heldBy(session);
        if (tickets.isEmpty()) {
            throw new RequestRefusedException(ReasonCode.NOT_SEATED, "you have no rider in line: send RIDE first");
        }
        line.setReady(tickets, true);
        tickets.forEach(Ticket::noteActivity);
    }

    /** Answers {@code BEGIN}, which has nothing left to do during a countdown. */
    void begin() {
        if (rounds.state() instanceof RoomState.Countdown) {
            return;
        }
        if (isAnyPersonRiding()) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED, "people are still riding: wait for the game to end");
        }
        if (room.assigner().upcomingGame().missing() > 0) {
            throw new RequestRefusedException(
                    ReasonCode.NOT_ALLOWED, "a game needs two riders, one of them a person: wait, or add a bot");
        }
        rules.begin();
    }

    void tick() {
        SeatAssigner assigner = room.assigner();
        assigner.tick();
        if (rounds.isIntermission()) {
            boolean overByLine = rules.tickResult(assigner.upcomingGame());
            if (assigner.goesByLine() ? overByLine : rounds.isIntermissionOver()) {
                listener.log("waiting for " + room.players() + " players");
                openNextRound();
            }
        }
        if (rounds.isFilling()) {
            tickLobby(assigner);
        } else if (areOnlyBotsRiding()
                && assigner.goesByLine()
                && rules.tickBotsAlone(assigner.upcomingGame(), intermissionFrames())) {
            rounds.requireRiding().retireAll();
        }
    }

    private int intermissionFrames() {
        return room.settings().schedule().intermissionFrames();
    }

    private void tickLobby(SeatAssigner assigner) {
        if (!assigner.goesByLine()) {
            rules.gatherAgain();
            return;
        }
        room.bots().makeWayForPeople();
        if (!assigner.window().isOpen()
                && rules.tickLobby(assigner.upcomingGame(), room.attendance().watchers() > 0)) {
            room.bots().seatFor(assigner.upcomingGame());
            if (rounds.isFilling()) {
                startCountdown();
            }
        }
    }

    boolean isAnyPersonRiding() {
        return rounds.riding().filter(seats::hasPersonRiding).isPresent();
    }

    private boolean areOnlyBotsRiding() {
        return rounds.riding().isPresent() && !isAnyPersonRiding();
    }

    void startCountdown() {
        room.assigner().window().close();
        forgetWhoIsReady();
        room.match().roundStarting();
        rules.countdownStarted();
        rounds.startCountdown(room.settings().schedule());
    }

    private void forgetWhoIsReady() {
        line.setReady(line.tickets(), false);
    }

    /** Scores a round whose result has been announced, moves the line on, and starts the pause. */
    void roundEnded(Round round) {
        Match match = room.match();
        match.addRound(round.ridersOutlasted());
        match.champion().ifPresent(name -> {
            listener.log(name + " is the champion, first to " + match.target());
            // Those who were ready for another round have not yet seen the champion, nor asked for another match.
            forgetWhoIsReady();
        });
        List<Ticket> riders = seatedTickets();
        lastRoundHadWalkIn = riders.stream().anyMatch(Ticket::isWalkIn);
        rules.gameEnded(round.schedule().intermissionFrames(), match.champion().isPresent(), lastRoundHadWalkIn);
        room.admissions().gameEnded(riders);
    }

    private List<Ticket> seatedTickets() {
        return line.matching(ticket -> seats.isHeldBy(ticket.name(), ticket.owner()));
    }

    /** Opens the lobby afresh, after a game that was cut short. */
    void reset() {
        line.removeIf(Ticket::isWalkIn);
        rules.gatherAgain();
        openNextRound();
    }

    private void openNextRound() {
        room.bots().roundOpened();
        room.assigner().reopen(expectsWalkIns());
    }

    /** Whether the next lobby has to keep a seat open, for someone who can only ask for a free one. */
    private boolean expectsWalkIns() {
        return line.hasRegulars() && (lastRoundHadWalkIn || room.attendance().hasClientsWithoutLine());
    }

    private int nextWindowFrames() {
        return expectsWalkIns() ? WalkInWindow.OPEN_FRAMES : 0;
    }

    /** What is left on the timer that starts the next game, if one runs. */
    OptionalInt framesLeft() {
        if (rounds.isIntermission()) {
            return OptionalInt.of(rules.resultFramesLeft() + nextWindowFrames());
        }
        if (rules.isWaitingForBots()) {
            boolean hasWalkIn = seatedTickets().stream().anyMatch(Ticket::isWalkIn);
            return OptionalInt.of(rules.botsFramesLeft(intermissionFrames(), hasWalkIn) + nextWindowFrames());
        }
        int lobbyFrames = room.assigner().window().framesLeft() + rules.lobbyFramesLeft();
        return rounds.isFilling() ? OptionalInt.of(lobbyFrames) : OptionalInt.empty();
    }
}
