package org.gridarcade.cycles.swing.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.keys.SettingsStore;
import org.jspecify.annotations.Nullable;

/** Which screen the player is on, and how they get from one to the next. It needs no display; one thread owns it. */
public final class Navigator {
    /** What the window shows. */
    public enum Screen {
        START,
        ROOMS,
        LOBBY,
        ARENA,
        RESULT,
        REPLAY
    }

    private enum Stage {
        AT_FORM,
        ON_THE_WAY,
        INSIDE
    }

    private final Services services;
    private final Executor background;
    private final SettingsStore memory;
    private final LongSupplier clock;
    private final OwnServer ownServer;
    private final List<FormError> refusals = new ArrayList<>();
    private Stage stage = Stage.AT_FORM;
    private List<LocalRider> hostingParty = List.of();
    private @Nullable ServerSession visit;
    private @Nullable SoloPlay solo;
    private @Nullable ReplayPlayer viewing;
    private Opponents opponents = Opponents.USUAL;

    /** Begins at the start screen. The background starts and stops servers and saves replays, one task at a time. */
    public Navigator(Services services, Executor background, SettingsStore memory, LongSupplier clock) {
        this.services = services;
        this.background = background;
        this.memory = memory;
        this.clock = clock;
        ownServer = new OwnServer(services.hosting(), background);
    }

    /** Starts a game against bots. */
    public void play(List<Settings.Player> players) {
        startSolo(read(players));
    }

    /** Starts a game against bots for one, without forgetting who else last rode at this keyboard. */
    public void playAlone(Settings.Player player) {
        startSolo(LocalRider.read(List.of(player), refusals::add));
    }

    /** Drops the game against bots for a new one. */
    public void playAfresh() {
        solo().ifPresent(old -> startSolo(old.visit().seating().party()));
    }

    private void startSolo(List<LocalRider> party) {
        if (refusals.isEmpty()) {
            leave();
            solo = new SoloPlay(services.solo().get(), party, clock);
            visit = solo.visit();
            stage = Stage.INSIDE;
        }
    }

    /** Goes to a server to choose among its rooms. */
    public void browse(String address, List<Settings.Player> players) {
        join(address, players, false);
        if (refusals.isEmpty()) {
            visit().ifPresent(current -> current.rooms().browse(true));
        }
    }

    /** Goes to a server to ride, or only to watch. No address means this computer. */
    public void join(String address, List<Settings.Player> players, boolean toRide) {
        List<LocalRider> party = read(players);
        try {
            Destination to = Destination.parse(address.isBlank() ? "localhost" : address);
            Endpoint server = to.server();
            if (refusals.isEmpty()) {
                // After a refusal the same connection is used again, since a classic server never frees its seats.
                if (visit != null ? solo != null || !visit.server().equals(server) : ownServer.isStarting()) {
                    leave();
                }
                // A room will be gone by the next time.
                memory.update(
                        settings -> settings.withServer(to.room().isEmpty() ? address.strip() : server.toString()));
                enter(to, party, toRide);
            }
        } catch (IllegalArgumentException e) {
            refusals.add(FormError.of(FormError.Field.SERVER, e.getMessage()));
        }
    }

    /** Starts a server and takes seats on it. */
    public void hostGame(int seats, List<Settings.Player> players) {
        List<LocalRider> party = read(players);
        if (seats < players.size()) {
            refusals.add(FormError.of(FormError.Field.HOST, "there are more riders at this keyboard than seats"));
        }
        if (refusals.isEmpty()) {
            hostingParty = party;
            host().ifPresentOrElse(this::enterHosted, () -> startHosting(seats));
        }
    }

    private void startHosting(int seats) {
        leave();
        stage = Stage.ON_THE_WAY;
        ownServer.start(seats);
    }

    private List<LocalRider> read(List<Settings.Player> players) {
        refusals.clear();
        List<LocalRider> party = LocalRider.read(players, refusals::add);
        if (refusals.isEmpty()) {
            memory.update(settings -> settings.withPlayers(players));
        }
        return party;
    }

    private void enterHosted(Hosting.Host hosted) {
        enter(new Destination(hosted.local(), Optional.empty()), hostingParty, true);
    }

    private void enter(Destination to, List<LocalRider> party, boolean toRide) {
        if (visit == null) {
            visit = new ServerSession(to.server(), services.connector().apply(to.server()), clock);
        }
        visit.introduce(party, toRide, to.room());
        stage = Stage.ON_THE_WAY;
    }

    /** Rides the next game, or resumes one that is paused. */
    public void rideNext() {
        viewing = null;
        solo().ifPresentOrElse(SoloPlay::rideNext, () -> visit().ifPresent(ServerSession::rideNext));
    }

    /** Shows the game just played. */
    public void watchReplay() {
        visit().flatMap(ServerSession::recording)
                .ifPresent(recording -> viewing = new ReplayPlayer(recording.replay(), clock));
    }

    public void closeReplay() {
        viewing = null;
    }

    public void saveReplay() {
        visit().flatMap(ServerSession::recording).ifPresent(recording -> recording.save(services.shelf(), background));
    }

    /** Returns to the start screen, giving up seats and stopping a hosted server. */
    public void leave() {
        visit().ifPresent(ServerSession::close);
        ownServer.stop();
        visit = null;
        solo = null;
        viewing = null;
        stage = Stage.AT_FORM;
    }

    public void tick() {
        ownServer.poll(this::enterHosted, failure -> turnBack(FormError.of(FormError.Field.HOST, failure)));
        visit().ifPresent(this::follow);
        solo().ifPresent(play -> play.tick(opponents));
    }

    private void turnBack(FormError refusal) {
        refusals.add(refusal);
        stage = Stage.AT_FORM;
    }

    private void follow(ServerSession current) {
        current.tick();
        if (current.isRiding()) {
            viewing = null;
        }
        Client.Status status = current.client().status();
        Optional<FormError> refusal = current.seating().refusal();
        if (status == Client.Status.CLOSED) {
            refusals.add(FormError.of(
                    FormError.Field.SERVER, current.client().problem().orElse("")));
            leave();
        } else if (stage != Stage.AT_FORM && refusal.isPresent()) {
            turnBack(refusal.get());
        } else if (stage == Stage.ON_THE_WAY && current.rooms().problem().isPresent()) {
            turnBack(FormError.of(
                    FormError.Field.SERVER, current.rooms().problem().get()));
        } else if (stage == Stage.ON_THE_WAY
                && !current.rooms().isMoving()
                && status == Client.Status.CONNECTED
                && !current.seating().isAsking()) {
            stage = Stage.INSIDE;
        }
    }

    public Screen screen() {
        if (visit == null || stage != Stage.INSIDE) {
            return Screen.START;
        }
        if (viewing != null) {
            return Screen.REPLAY;
        }
        if (visit.rooms().isBrowsing()) {
            return Screen.ROOMS;
        }
        // Bots are in their seats at once, so a solo game shows no lobby.
        if (visit.isGameOn()
                || (solo != null && (visit.isSeated() || visit.seating().isWanted()))) {
            return Screen.ARENA;
        }
        return visit.room().game().isPresent() && !visit.isSeated() ? Screen.RESULT : Screen.LOBBY;
    }

    /** Whether the start screen is waiting for a server. */
    public boolean isConnecting() {
        return stage == Stage.ON_THE_WAY;
    }

    public List<FormError> refusals() {
        return List.copyOf(refusals);
    }

    public Optional<ServerSession> visit() {
        return Optional.ofNullable(visit);
    }

    public Optional<SoloPlay> solo() {
        return Optional.ofNullable(solo);
    }

    public Optional<ReplayPlayer> viewing() {
        return Optional.ofNullable(viewing);
    }

    /** The bots of the next solo game. */
    public Opponents opponents() {
        return opponents;
    }

    public void choose(Opponents next) {
        opponents = next;
    }

    /** The server that this window runs. */
    public Optional<Hosting.Host> host() {
        return ownServer.running();
    }

    public boolean isPaused() {
        return solo != null && solo.isPaused();
    }

    /** Only a game against bots can wait. */
    public void setPaused(boolean paused) {
        solo().ifPresent(play -> play.setPaused(paused));
    }
}
