package org.gridarcade.cycles.client;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.gridarcade.cycles.client.line.LineClient;
import org.gridarcade.cycles.protocol.Feature;
import org.gridarcade.cycles.protocol.Name;
import org.gridarcade.cycles.protocol.Notice;
import org.gridarcade.cycles.protocol.Place;
import org.gridarcade.cycles.protocol.ReasonCode;
import org.gridarcade.cycles.protocol.Reply;
import org.gridarcade.cycles.protocol.Request;
import org.gridarcade.cycles.protocol.RoomView;

/** The feature {@code line} on one {@link ServerConnection}, through all of its interruptions. */
final class LineConnection implements LineClient {
    private static final String LEAVE = Request.Simple.LEAVE.text();
    private static final String READY = Request.Simple.READY.text();

    private final ServerConnection connection;
    private final Consumer<Reply.Okay> onMoved;
    private final Outbox outbox = new Outbox();

    /** The riders that the server has accepted. */
    private final Set<Name> inLine = new LinkedHashSet<>();

    private Support support = Support.UNKNOWN;
    private RoomView view = new RoomView();
    private BiConsumer<Name, Notice.Dropped.Reason> onDropped = (name, reason) -> {};
    private boolean isReady;

    /** From a reconnection to the next {@code PLACES}, which shows whether the riders were kept. */
    private boolean mayHaveLostPlaces;

    /** {@code onMoved} is given the reply to a {@code FIND} that has succeeded. */
    LineConnection(ServerConnection connection, Consumer<Reply.Okay> onMoved) {
        this.connection = connection;
        this.onMoved = onMoved;
        connection.use(Feature.LINE, text -> Notice.parse(text).ifPresent(this::apply));
    }

    @Override
    public Support support() {
        return support;
    }

    @Override
    public RoomView view() {
        return view;
    }

    @Override
    public Set<Name> riders() {
        Set<Name> riders = new LinkedHashSet<>(inLine);
        for (String request : outbox.requests()) {
            if (Request.parse(request) instanceof Request.Ride ride) {
                riders.add(ride.name());
            }
        }
        return riders;
    }

    @Override
    public void ready() {
        isReady = true;
        outbox.cancel(READY::equals);
        send(Request.Simple.READY, reply -> isReady &= reply instanceof Reply.Okay);
    }

    @Override
    public boolean isReady() {
        return isReady;
    }

    @Override
    public void leave() {
        outbox.cancel(request -> request.equals(READY) || request.startsWith("RIDE "));
        inLine.clear();
        isReady = false;
        if (support == Support.AVAILABLE) {
            outbox.add(LEAVE, reply -> {});
            flush();
        } else {
            connection.leave();
        }
    }

    @Override
    public void onDropped(BiConsumer<Name, Notice.Dropped.Reason> observer) {
        onDropped = observer;
    }

    @Override
    public void send(Request request, Consumer<Reply> onReply) {
        isReady &= !(request instanceof Request.Ride);
        outbox.add(request.text(), reply -> {
            if (reply instanceof Reply.Okay && request instanceof Request.Ride ride) {
                inLine.add(ride.name());
            } else if (reply instanceof Reply.Okay okay && request == Request.Simple.FIND) {
                onMoved.accept(okay);
            }
            onReply.accept(reply);
        });
        flush();
    }

    private void flush() {
        if (connection.isOpen() && connection.capabilities().features().contains(Feature.LINE)) {
            outbox.flush(connection::sendExtension);
        }
    }

    void tick() {
        if (connection.knowsFeatures()) {
            boolean isOn = connection.capabilities().features().contains(Feature.LINE);
            support = isOn ? Support.AVAILABLE : Support.UNAVAILABLE;
        }
        if (!connection.isOpen()) {
            outbox.failAll(new Reply.Failed(ReasonCode.DISCONNECTED, "not connected to a server"));
        } else if (support == Support.UNAVAILABLE) {
            // The server may have been restarted as an older version.
            dropAllBut(List.of());
            outbox.failAll(new Reply.Failed(ReasonCode.NOT_ALLOWED, "this server has no line for seats"));
        }
        flush();
    }

    boolean isInLine(Name name) {
        return inLine.contains(name);
    }

    void welcomed() {
        mayHaveLostPlaces = true;
    }

    /** Places stay behind in the old room, and the new one may have riders of the same names. */
    void forgetRiders() {
        // After a long outage the way back is through the main room, and the riders did not choose to leave.
        if (mayHaveLostPlaces) {
            dropAllBut(List.of());
        }
        inLine.clear();
    }

    void roomChanged() {
        view = new RoomView();
        isReady = false;
    }

    void gameStarted() {
        outbox.cancel(READY::equals);
        isReady = false;
    }

    private void apply(Notice notice) {
        view.apply(notice);
        if (notice instanceof Notice.Dropped dropped) {
            drop(dropped.name(), dropped.reason());
        } else if (notice instanceof Notice.Places places) {
            placed(places.places().stream().map(Place::name).toList());
        } else if (notice instanceof Notice.Match match && match.champion().isPresent()) {
            isReady = false;
        }
    }

    private void placed(List<Name> names) {
        if (mayHaveLostPlaces) {
            mayHaveLostPlaces = false;
            dropAllBut(names);
        }
        inLine.clear();
        if (!outbox.requests().contains(LEAVE)) {
            inLine.addAll(names);
        }
    }

    private void dropAllBut(List<Name> kept) {
        List.copyOf(inLine).stream()
                .filter(name -> !kept.contains(name))
                .forEach(name -> drop(name, Notice.Dropped.Reason.AWAY));
    }

    private void drop(Name name, Notice.Dropped.Reason reason) {
        if (inLine.remove(name)) {
            isReady &= !inLine.isEmpty();
            onDropped.accept(name, reason);
        }
    }
}
