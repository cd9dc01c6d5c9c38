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

/** Moves the player from one {@link Location} to the next. It needs no display; one thread owns it. */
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

    private final WindowServices services;
    private final Executor background;
    private final SettingsStore settingsStore;
    private final LongSupplier clock;
    private final HostedServer hostedServer;
    private final List<FormError> formErrors = new ArrayList<>();
    private Location location = new Location.AtStart(Optional.empty());

    /** Begins at the start screen. The background starts and stops servers and saves replays, one task at a time. */
    public Navigator(WindowServices services, Executor background, SettingsStore settingsStore, LongSupplier clock) {
        this.services = services;
        this.background = background;
        this.settingsStore = settingsStore;
        this.clock = clock;
        hostedServer = new HostedServer(services.hosting(), background);
    }

    /** Starts a game against bots. */
    public void play(List<Settings.Player> players) {
        startSolo(readForm(players));
    }

    /** Starts a game against bots for one player, and leaves the saved list of players as it is. */
    public void playAlone(Settings.Player player) {
        startSolo(LocalRider.read(List.of(player), formErrors::add));
    }

    /** Leaves the server, or drops the match against bots, for a new match against bots. */
    public void restartSolo() {
        formErrors.clear();
        session().map(ServerSession::localRiders).ifPresent(this::startSolo);
    }

    private void startSolo(List<LocalRider> localRiders) {
        if (!formErrors.isEmpty()) {
            return;
        }
        leave();
        if (localRiders.size() + opponents().bots() < Opponents.DUEL) {
            formErrors.add(FormError.of(FormError.Field.BOTS, "a game takes two: add a bot, or another rider"));
        } else {
            location = new Location.Solo(new SoloPlay(services.solo().get(), localRiders, opponents(), clock));
        }
    }

    /** Goes to a server to choose among its rooms. */
    public void browse(String address, List<Settings.Player> players) {
        join(address, players, false);
        if (formErrors.isEmpty()) {
            session().ifPresent(session -> session.rooms().browse(true));
        }
    }

    /** Goes to a server to ride, or only to watch. No address means this computer. */
    public void join(String address, List<Settings.Player> players, boolean toRide) {
        List<LocalRider> localRiders = readForm(players);
        try {
            Destination to = Destination.parse(address.isBlank() ? "localhost" : address);
            if (formErrors.isEmpty()) {
                if (!isConnectedTo(to.server())) {
                    leave();
                }
                // The room is not saved, since it will have closed by the next run.
                String saved =
                        to.room().isEmpty() ? address.strip() : to.server().toString();
                settingsStore.update(settings -> settings.withServer(saved));
                connect(to, localRiders, toRide);
            }
        } catch (IllegalArgumentException e) {
            formErrors.add(FormError.of(FormError.Field.SERVER, e.getMessage()));
        }
    }

    private boolean isConnectedTo(Endpoint server) {
        return solo().isEmpty() && session().map(ServerSession::server).equals(Optional.of(server));
    }

    /** Starts a server and takes seats on it. */
    public void hostGame(int seats, List<Settings.Player> players) {
        List<LocalRider> localRiders = readForm(players);
        if (seats < players.size()) {
            formErrors.add(FormError.of(FormError.Field.HOST, "there are more riders at this keyboard than seats"));
        }
        if (formErrors.isEmpty()) {
            host().ifPresentOrElse(host -> connectTo(host, localRiders), () -> startServer(seats, localRiders));
        }
    }

    private void startServer(int seats, List<LocalRider> localRiders) {
        leave();
        location = new Location.StartingServer(localRiders);
        hostedServer.start(seats);
    }

    private List<LocalRider> readForm(List<Settings.Player> players) {
        formErrors.clear();
        List<LocalRider> localRiders = LocalRider.read(players, formErrors::add);
        if (formErrors.isEmpty()) {
            settingsStore.update(settings -> settings.withPlayers(players));
        }
        return localRiders;
    }

    private void connectTo(Hosting.LanServer host, List<LocalRider> localRiders) {
        connect(new Destination(host.local(), Optional.empty()), localRiders, true);
    }

    private void connect(Destination to, List<LocalRider> localRiders, boolean toRide) {
        ServerSession session = session()
                .orElseGet(() -> new ServerSession(
                        to.server(),
                        services.connector().apply(to.server()),
                        host().map(Hosting.LanServer::hostKey),
                        clock));
        session.enter(localRiders, toRide, to.room());
        location = new Location.Connecting(session);
    }

    /** Asks to ride, gets ready, or resumes a paused game. Against other bots than before, a new match begins. */
    public void rideNext() {
        closeReplay();
        boolean otherBots = solo().filter(play -> !play.session().isRiding() && !play.isPaused())
                .filter(play -> !play.opponents().equals(opponents()))
                .isPresent();
        if (otherBots) {
            restartSolo();
        } else {
            solo().ifPresentOrElse(SoloPlay::rideNext, () -> session().ifPresent(ServerSession::rideNext));
        }
    }

    /** Whether this window hosts a room whose next game could start. */
    public boolean canStartNow() {
        return solo().isEmpty()
                && session()
                        .filter(session -> !session.isGameOn())
                        .flatMap(ServerSession::controls)
                        .filter(RoomControls::canStartNow)
                        .isPresent();
    }

    public void startNow() {
        session().flatMap(ServerSession::controls).ifPresent(RoomControls::startNow);
    }

    /** Shows the game just played. */
    public void watchReplay() {
        recording()
                .ifPresent(recording -> location =
                        new Location.WatchingReplay(new ReplayPlayer(recording.replay(), clock), beneathReplay()));
    }

    public void closeReplay() {
        location = beneathReplay();
    }

    private Location beneathReplay() {
        return location instanceof Location.WatchingReplay watching ? watching.beneath() : location;
    }

    public void saveReplay() {
        recording().ifPresent(recording -> recording.save(services.replaySaver(), background));
    }

    private Optional<Recording> recording() {
        return session().flatMap(ServerSession::recording);
    }

    /** Returns to the start screen, giving up seats and stopping a hosted server. */
    public void leave() {
        session().ifPresent(ServerSession::close);
        hostedServer.stop();
        location = new Location.AtStart(Optional.empty());
    }

    /** Polls the server, and makes the transitions that its answers call for. */
    public void tick() {
        if (location instanceof Location.StartingServer starting) {
            hostedServer.poll(
                    host -> connectTo(host, starting.localRiders()),
                    failure -> returnToForm(FormError.of(FormError.Field.HOST, failure)));
        }
        session().ifPresent(this::follow);
        solo().ifPresent(SoloPlay::tick);
    }

    private void follow(ServerSession session) {
        session.tick();
        if (session.isRiding()) {
            closeReplay();
        }
        if (session.client().status() == Client.Status.CLOSED) {
            formErrors.add(FormError.of(
                    FormError.Field.SERVER, session.client().problem().orElse("")));
            leave();
        } else if (!(location instanceof Location.AtStart)) {
            session.seating().flatMap(Seating::refusal).ifPresent(this::returnToForm);
        }
        if (location instanceof Location.Connecting) {
            Optional<String> problem = session.rooms().problem();
            if (problem.isPresent()) {
                returnToForm(FormError.of(FormError.Field.SERVER, problem.get()));
            } else if (session.hasArrived()) {
                location = new Location.Online(session);
            }
        }
    }

    private void returnToForm(FormError error) {
        formErrors.add(error);
        if (solo().isPresent()) {
            leave();
        }
        location = new Location.AtStart(session());
    }

    public Screen screen() {
        return location.screen();
    }

    /** Whether the start screen is waiting for a server. */
    public boolean isConnecting() {
        return location instanceof Location.StartingServer || location instanceof Location.Connecting;
    }

    public List<FormError> formErrors() {
        return List.copyOf(formErrors);
    }

    public Optional<ServerSession> session() {
        return location.connection();
    }

    public Optional<SoloPlay> solo() {
        return beneathReplay() instanceof Location.Solo solo ? Optional.of(solo.play()) : Optional.empty();
    }

    public Optional<ReplayPlayer> replayPlayer() {
        return location instanceof Location.WatchingReplay watching ? Optional.of(watching.player()) : Optional.empty();
    }

    /** The bots of the next solo match. */
    public Opponents opponents() {
        return Opponents.of(settingsStore.settings());
    }

    public void setOpponents(Opponents next) {
        settingsStore.update(settings -> settings.withOpponents(new Settings.Bots(next.bots(), next.level())));
    }

    /** The server that this window runs. */
    public Optional<Hosting.LanServer> host() {
        return hostedServer.running();
    }

    public boolean isPaused() {
        return solo().filter(SoloPlay::isPaused).isPresent();
    }

    /** Does nothing online: only a game against bots can be paused. */
    public void setPaused(boolean paused) {
        solo().ifPresent(play -> play.setPaused(paused));
    }
}
