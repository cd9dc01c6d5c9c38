package org.gridarcade.cycles.swing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.gridarcade.cycles.client.Client;
import org.gridarcade.cycles.lan.Endpoint;
import org.gridarcade.cycles.store.Settings;
import org.jspecify.annotations.Nullable;

/** Which screen the player is on, and how they get from one to the next. It needs no display; one thread owns it. */
final class Flow {
    /** What the window shows. */
    enum Screen {
        START,
        LOBBY,
        ARENA,
        RESULT
    }

    private enum Stage {
        AT_FORM,
        ON_THE_WAY,
        INSIDE
    }

    private record Launch(FutureTask<Hosting.Host> server, List<Entrant> party) {}

    private final Function<Endpoint, Client> connector;
    private final Hosting hosting;
    private final Executor background;
    private final Memory memory;
    private final LongSupplier clock;
    private final List<Refusal> refusals = new ArrayList<>();
    private Stage stage = Stage.AT_FORM;
    private @Nullable Visit visit;
    private @Nullable Launch launch;
    private Hosting.@Nullable Host host;

    /** @param background starts and stops servers, one task at a time */
    Flow(
            Function<Endpoint, Client> connector,
            Hosting hosting,
            Executor background,
            Memory memory,
            LongSupplier clock) {
        this.connector = connector;
        this.hosting = hosting;
        this.background = background;
        this.memory = memory;
        this.clock = clock;
    }

    /** Goes to a server to ride, or only to watch. No address means this computer. */
    void join(String address, List<Settings.Player> players, boolean toRide) {
        List<Entrant> party = read(players);
        try {
            Endpoint server = Endpoint.server(address.isBlank() ? "localhost" : address);
            if (refusals.isEmpty()) {
                // After a refusal the same connection is used again, since a classic server never frees its seats.
                if (visit != null ? !visit.server().equals(server) : launch != null) {
                    leave();
                }
                memory.update(settings -> settings.withServer(address.strip()));
                enter(server, party, toRide);
            }
        } catch (IllegalArgumentException e) {
            refusals.add(Refusal.of(Refusal.Field.SERVER, e.getMessage()));
        }
    }

    /** Starts a server and takes seats on it. */
    void hostGame(int seats, List<Settings.Player> players) {
        List<Entrant> party = read(players);
        if (seats < players.size()) {
            refusals.add(Refusal.of(Refusal.Field.HOST, "there are more riders at this keyboard than seats"));
        }
        if (refusals.isEmpty() && host != null) {
            enter(host.local(), party, true);
        } else if (refusals.isEmpty()) {
            leave();
            launch = new Launch(new FutureTask<>(() -> hosting.start(seats)), party);
            stage = Stage.ON_THE_WAY;
            background.execute(launch.server());
        }
    }

    private List<Entrant> read(List<Settings.Player> players) {
        refusals.clear();
        List<Entrant> party = Entrant.read(players, refusals::add);
        if (refusals.isEmpty()) {
            memory.update(settings -> settings.withPlayers(players));
        }
        return party;
    }

    private void enter(Endpoint server, List<Entrant> party, boolean toRide) {
        if (visit == null) {
            visit = new Visit(server, connector.apply(server), clock);
        }
        visit.introduce(party, toRide);
        stage = Stage.ON_THE_WAY;
    }

    /** Returns to the start screen, giving up seats and stopping a hosted server. */
    void leave() {
        visit().ifPresent(Visit::close);
        host().ifPresent(running -> background.execute(running::close));
        Launch abandoned = launch;
        if (abandoned != null) {
            background.execute(() -> started(abandoned, failure -> {}).ifPresent(Hosting.Host::close));
        }
        visit = null;
        host = null;
        launch = null;
        stage = Stage.AT_FORM;
    }

    void tick() {
        Launch done = launch;
        if (done != null && done.server().isDone()) {
            launch = null;
            stage = Stage.AT_FORM;
            host = started(done, failure -> refusals.add(Refusal.of(Refusal.Field.HOST, failure)))
                    .orElse(null);
            host().ifPresent(running -> enter(running.local(), done.party(), true));
        }
        visit().ifPresent(this::follow);
    }

    private static Optional<Hosting.Host> started(Launch launch, Consumer<String> onFailure) {
        try {
            return Optional.of(launch.server().get());
        } catch (ExecutionException e) {
            onFailure.accept(
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Optional.empty();
    }

    private void follow(Visit current) {
        current.tick();
        Client.Status status = current.client().status();
        Optional<Refusal> refusal = current.seating().refusal();
        if (status == Client.Status.CLOSED) {
            refusals.add(
                    Refusal.of(Refusal.Field.SERVER, current.client().problem().orElse("")));
            leave();
        } else if (stage != Stage.AT_FORM && refusal.isPresent()) {
            refusals.add(refusal.get());
            stage = Stage.AT_FORM;
        } else if (stage == Stage.ON_THE_WAY
                && status == Client.Status.CONNECTED
                && !current.seating().isAsking()) {
            stage = Stage.INSIDE;
        }
    }

    Screen screen() {
        if (visit == null || stage != Stage.INSIDE) {
            return Screen.START;
        }
        if (visit.isGameOn()) {
            return Screen.ARENA;
        }
        return visit.room().game().isPresent() && !visit.isSeated() ? Screen.RESULT : Screen.LOBBY;
    }

    /** Whether the start screen is waiting for a server. */
    boolean isConnecting() {
        return stage == Stage.ON_THE_WAY;
    }

    List<Refusal> refusals() {
        return List.copyOf(refusals);
    }

    Optional<Visit> visit() {
        return Optional.ofNullable(visit);
    }

    /** The server that this window runs. */
    Optional<Hosting.Host> host() {
        return Optional.ofNullable(host);
    }
}
