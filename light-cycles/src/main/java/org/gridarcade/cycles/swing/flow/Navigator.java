package org.gridarcade.cycles.swing.flow;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.protocol.Action;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.store.Settings;
import org.gridarcade.cycles.swing.keys.SettingsStore;

/** Takes the player from the start screen to a game, and back. It needs no display; one thread owns it. */
public final class Navigator {
    /** What the window shows. */
    public enum Screen {
        START,
        ROOMS,
        LOBBY,
        ARENA,
        RESULT,
        TABLE,
        REPLAY
    }

    private enum Stage {
        AT_FORM,
        STARTING_SERVER,
        /** Waiting for a server to accept the connection, the room and the riders. */
        CONNECTING,
        ARRIVED
    }

    private final WindowServices services;
    private final Executor background;
    private final Preferences preferences;
    private final PersonalRecords records;
    private final LongSupplier clock;
    private final StartForm form;

    /** What each server knows this window's player by, so that they stay the same player for the whole run. */
    private final Map<Endpoint, String> secrets = new HashMap<>();

    private Stage stage = Stage.AT_FORM;

    /** It is kept at the form after a refused name or colour, since a classic server never frees a client's seats. */
    private Optional<ServerSession> session = Optional.empty();

    private Optional<HostedServer> hosted = Optional.empty();
    private List<LocalRider> hostsRiders = List.of();
    private Optional<SoloPlay> solo = Optional.empty();
    private Optional<ReplayPlayer> replay = Optional.empty();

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
        session.ifPresent(old -> startSolo(old.seating().riders()));
    }

    private void startSolo(List<LocalRider> localRiders) {
        if (!form.isValid()) {
            return;
        }
        leave();
        if (localRiders.size() + preferences.opponents().bots() < Protocol.MIN_SEATS) {
            form.refuse(FormError.of(FormError.Field.BOTS, "a game takes two: add a bot, or another rider"));
        } else {
            solo = Optional.of(new SoloPlay(services.solo().get(), localRiders, preferences, records, clock));
            session = solo.map(SoloPlay::session);
            stage = Stage.ARRIVED;
        }
    }

    /** Goes to a server to choose among its rooms. */
    public void browse(String address, List<Settings.Player> players) {
        List<LocalRider> riders = form.readRiders(players);
        form.readAddress(address)
                .ifPresent(to -> connect(to.server(), riders, there -> {
                    if (there.client().isClassic()) {
                        there.refuseMove("this server speaks the classic protocol, which has no rooms");
                    }
                    there.rooms().browseFromStart();
                }));
    }

    /** Goes to a server to ride, or only to watch. No address means this computer. */
    public void join(String address, List<Settings.Player> players, boolean toRide) {
        List<LocalRider> riders = form.readRiders(players);
        form.readAddress(address)
                .ifPresent(to -> connect(to.server(), riders, there -> {
                    Runnable onArrival = toRide ? there::ride : () -> {};
                    to.room().ifPresentOrElse(code -> there.move(new Request.EnterRoom(code), onArrival), onArrival);
                }));
    }

    private void connect(Endpoint server, List<LocalRider> riders, Consumer<ServerSession> firstStep) {
        if (solo.isPresent() || !session.map(ServerSession::server).equals(Optional.of(server))) {
            leave();
            open(server);
        }
        session.ifPresent(there -> there.begin(riders, () -> firstStep.accept(there)));
        stage = Stage.CONNECTING;
    }

    private ServerSession open(Endpoint server) {
        Client client = services.connector().apply(server);
        Optional.ofNullable(secrets.get(server)).ifPresent(client::resume);
        session = Optional.of(new ServerSession(server, client, host().map(Hosting.LanServer::hostKey), clock));
        return session.get();
    }

    /** Starts a server and takes seats on it. */
    public void hostGame(int seats, List<Settings.Player> players) {
        hostsRiders = form.readRiders(players);
        if (seats < players.size()) {
            form.refuse(FormError.of(FormError.Field.HOST, "there are more riders at this keyboard than seats"));
        }
        if (form.isValid()) {
            leave();
            hosted = Optional.of(new HostedServer(services.hosting(), seats, preferences.rules(), background));
            stage = Stage.STARTING_SERVER;
        }
    }

    /** Asks to ride, gets ready, or resumes a paused game. With other bots or rules, a new match begins. */
    public void rideNext() {
        closeReplay();
        if (isPaused()) {
            setPaused(false);
            return;
        }
        rideAction().ifPresent(action -> {
            switch (action) {
                case NEW_MATCH -> restartSolo();
                case RIDE -> inSession(ServerSession::ride);
                case READY, ANOTHER_MATCH, NEXT_ROUND ->
                    solo.ifPresentOrElse(SoloPlay::rideNext, () -> ask(Request.Simple.READY));
            }
        });
    }

    /** What {@link #rideNext} would do now, if anything. */
    public Optional<RideAction> rideAction() {
        return solo.map(play -> play.rideAction(preferences))
                .orElseGet(() -> session.flatMap(ServerSession::rideAction));
    }

    /** Whether the server offers an action. A solo game has no use for those that are about other people. */
    public boolean may(Action action) {
        return (solo.isEmpty() || (action == Action.FORWARD && !isPaused()))
                && session.filter(there -> there.may(action)).isPresent();
    }

    /** Sends a request to the server, if there is one. */
    public void ask(Request request) {
        inSession(there -> there.ask(request));
    }

    public void inSession(Consumer<ServerSession> action) {
        session.ifPresent(action);
    }

    /** Shows the game just played. */
    public void watchReplay() {
        replay =
                session.flatMap(ServerSession::recording).map(recording -> new ReplayPlayer(recording.replay(), clock));
    }

    public void closeReplay() {
        replay = Optional.empty();
    }

    public void saveReplay() {
        session.flatMap(ServerSession::recording)
                .ifPresent(recording -> recording.save(services.replaySaver(), background));
    }

    /** Returns to the start screen, giving up seats and the host's role, and stopping a hosted server. */
    public void leave() {
        session.ifPresent(old -> {
            old.client()
                    .secret()
                    .filter(secret -> solo.isEmpty())
                    .ifPresent(secret -> secrets.put(old.server(), secret));
            old.client().close();
        });
        hosted.ifPresent(HostedServer::stop);
        session = Optional.empty();
        hosted = Optional.empty();
        solo = Optional.empty();
        closeReplay();
        stage = Stage.AT_FORM;
    }

    /** Polls the server, and goes where its answers lead. */
    public void tick() {
        if (stage == Stage.STARTING_SERVER) {
            hosted.flatMap(HostedServer::failure)
                    .ifPresent(why -> returnToForm(FormError.of(FormError.Field.HOST, why)));
            host().ifPresent(host -> {
                ServerSession own = open(host.local());
                own.begin(hostsRiders, own::ride);
                stage = Stage.CONNECTING;
            });
        }
        session.ifPresent(this::follow);
        solo.ifPresent(SoloPlay::tick);
    }

    private void follow(ServerSession there) {
        there.tick();
        preferences.follow(there);
        if (there.isRiding()) {
            closeReplay();
        }
        if (there.client().status() == Client.Status.CLOSED) {
            returnToForm(FormError.of(
                    FormError.Field.SERVER, there.client().problem().orElse("")));
        } else if (stage != Stage.AT_FORM && there.seating().refusal().isPresent()) {
            returnToForm(there.seating().refusal().get());
        } else if (stage == Stage.CONNECTING && there.moveRefusal().isPresent()) {
            returnToForm(
                    FormError.of(FormError.Field.SERVER, there.moveRefusal().get()));
        } else if (stage == Stage.CONNECTING && there.hasArrived()) {
            stage = Stage.ARRIVED;
        }
    }

    private void returnToForm(FormError error) {
        form.refuse(error);
        if (solo.isPresent() || (error.field() != FormError.Field.NAME && error.field() != FormError.Field.COLOUR)) {
            leave();
        }
        stage = Stage.AT_FORM;
    }

    public Screen screen() {
        if (stage != Stage.ARRIVED) {
            return Screen.START;
        }
        ServerSession there = session.orElseThrow();
        if (replay.isPresent()) {
            return Screen.REPLAY;
        } else if (there.tables().shown().isPresent()) {
            return Screen.TABLE;
        } else if (solo.isPresent()) {
            // Bots take their seats at once, so the arena is shown in place of a lobby.
            return there.isGameOn() || there.room().game().isEmpty() ? Screen.ARENA : Screen.RESULT;
        } else if (there.rooms().isOpen()) {
            return Screen.ROOMS;
        } else if (there.isLobbyOpen()) {
            return Screen.LOBBY;
        }
        return there.isGameOn() ? Screen.ARENA : there.isAtResult() ? Screen.RESULT : Screen.LOBBY;
    }

    /** Whether the start screen is waiting for a server. */
    public boolean isConnecting() {
        return stage == Stage.STARTING_SERVER || stage == Stage.CONNECTING;
    }

    public List<FormError> formErrors() {
        return form.errors();
    }

    public void clearFormErrors() {
        form.clear();
    }

    public Optional<ServerSession> session() {
        return session;
    }

    public boolean isSolo() {
        return solo.isPresent();
    }

    /** What to say if the latest solo game broke a record of the level and rules that are chosen. */
    public Optional<String> brokenRecord() {
        return solo.filter(play -> play.isAsChosen(preferences)).flatMap(SoloPlay::brokenRecord);
    }

    /** The level that the record suggests after a solo game, until the player chooses something else. */
    public Optional<Level> suggestedLevel() {
        return solo.filter(play -> play.isAsChosen(preferences)).flatMap(SoloPlay::suggestedLevel);
    }

    public Optional<ReplayPlayer> replayPlayer() {
        return replay;
    }

    public Preferences preferences() {
        return preferences;
    }

    public PersonalRecords records() {
        return records;
    }

    /** The server that this window runs. */
    public Optional<Hosting.LanServer> host() {
        return hosted.flatMap(HostedServer::running);
    }

    public boolean isPaused() {
        return solo.filter(SoloPlay::isPaused).isPresent();
    }

    /** Does nothing online: only a game against bots can be paused. */
    public void setPaused(boolean paused) {
        solo.ifPresent(play -> play.setPaused(paused));
    }
}
