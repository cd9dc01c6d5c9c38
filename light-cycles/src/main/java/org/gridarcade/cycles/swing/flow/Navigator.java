package org.gridarcade.cycles.swing.flow;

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
    private final Preferences preferences;
    private final PersonalRecords records;
    private final LongSupplier clock;
    private final HostedServer hostedServer;
    private final StartForm form;
    private Location location = new Location.AtStart(Optional.empty());

    /** Begins at the start screen. The background starts and stops servers and saves replays, one task at a time. */
    public Navigator(
            WindowServices services,
            Executor background,
            SettingsStore settingsStore,
            PersonalRecords records,
            LongSupplier clock) {
        this.services = services;
        this.background = background;
        this.records = records;
        this.clock = clock;
        preferences = new Preferences(settingsStore);
        form = new StartForm(settingsStore);
        hostedServer = new HostedServer(services.hosting(), background);
    }

    /** Starts a game against bots. */
    public void play(List<Settings.Player> players) {
        startSolo(form.readRiders(players));
    }

    /** Starts a game against bots for one player, and leaves the saved list of players as it is. */
    public void playAlone(Settings.Player player) {
        startSolo(form.readWithoutSaving(List.of(player)));
    }

    /** Leaves the server, or drops the match against bots, for a new match against bots. */
    public void restartSolo() {
        form.clear();
        session().map(ServerSession::localRiders).ifPresent(this::startSolo);
    }

    private void startSolo(List<LocalRider> localRiders) {
        if (!form.isValid()) {
            return;
        }
        leave();
        if (localRiders.size() + preferences.opponents().bots() < Opponents.DUEL) {
            form.refuse(FormError.of(FormError.Field.BOTS, "a game takes two: add a bot, or another rider"));
        } else {
            location = new Location.Solo(new SoloPlay(services.solo().get(), localRiders, preferences, records, clock));
        }
    }

    /** Goes to a server to choose among its rooms. */
    public void browse(String address, List<Settings.Player> players) {
        join(address, players, false);
        if (form.isValid()) {
            session().ifPresent(session -> session.rooms().browseFromStart());
        }
    }

    /** Goes to a server to ride, or only to watch. No address means this computer. */
    public void join(String address, List<Settings.Player> players, boolean toRide) {
        List<LocalRider> localRiders = form.readRiders(players);
        form.readAddress(address).ifPresent(to -> {
            if (!isConnectedTo(to.server())) {
                leave();
            }
            connect(to, localRiders, toRide);
        });
    }

    private boolean isConnectedTo(Endpoint server) {
        return solo().isEmpty() && session().map(ServerSession::server).equals(Optional.of(server));
    }

    /** Starts a server and takes seats on it. */
    public void hostGame(int seats, List<Settings.Player> players) {
        List<LocalRider> localRiders = form.readRiders(players);
        if (seats < players.size()) {
            form.refuse(FormError.of(FormError.Field.HOST, "there are more riders at this keyboard than seats"));
        }
        if (form.isValid()) {
            host().ifPresentOrElse(host -> connectTo(host, localRiders), () -> startServer(seats, localRiders));
        }
    }

    private void startServer(int seats, List<LocalRider> localRiders) {
        leave();
        location = new Location.StartingServer(localRiders);
        hostedServer.start(seats, preferences.rules());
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

    /** Asks to ride, gets ready, or resumes a paused game. With other bots or rules, a new match begins. */
    public void rideNext() {
        closeReplay();
        if (solo().filter(play -> play.isDueForRestart(preferences)).isPresent()) {
            restartSolo();
        } else {
            solo().ifPresentOrElse(SoloPlay::rideNext, () -> session().ifPresent(ServerSession::rideNext));
        }
    }

    /** What {@link #rideNext} would do now, if anything. */
    public Optional<RideAction> rideAction() {
        return solo().map(play -> play.rideAction(preferences))
                .orElseGet(() -> session().flatMap(ServerSession::rideAction));
    }

    /** Whether this window hosts a room whose next game could start. */
    public boolean canStartNow() {
        return solo().isEmpty() && controls().filter(RoomControls::canStartNow).isPresent();
    }

    public void startNow() {
        controls().ifPresent(RoomControls::startNow);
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
        preferences.follow(session);
        if (session.isRiding()) {
            closeReplay();
        }
        if (session.client().status() == Client.Status.CLOSED) {
            form.refuse(FormError.of(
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
        form.refuse(error);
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
        return form.errors();
    }

    public Optional<ServerSession> session() {
        return location.connection();
    }

    /** What can be asked of the room that the player is in, if it has a line. */
    public Optional<RoomControls> controls() {
        return session().flatMap(ServerSession::controls);
    }

    public Optional<SoloPlay> solo() {
        return beneathReplay() instanceof Location.Solo solo ? Optional.of(solo.play()) : Optional.empty();
    }

    public Optional<ReplayPlayer> replayPlayer() {
        return location instanceof Location.WatchingReplay watching ? Optional.of(watching.player()) : Optional.empty();
    }

    public Preferences preferences() {
        return preferences;
    }

    public PersonalRecords records() {
        return records;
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
