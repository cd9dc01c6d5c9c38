package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.cycles.lan.QrCode;
import org.gridarcade.cycles.protocol.MatchResult;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.RequestRefusedException;
import org.gridarcade.cycles.server.RoomStatus;
import org.gridarcade.cycles.server.Server;
import org.jspecify.annotations.Nullable;

/** What the web port serves: the browser client's files, the link to hand on, its QR code, and a match's table. */
final class Pages {
    private static final int MAX_KEPT_QR_CODES = 300;
    private static final String PLAIN_TEXT = "text/plain; charset=utf-8";
    private static final Pattern FILE = Pattern.compile("(?:/[a-z0-9-]+)+\\.(html|css|js|svg)");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");

    /**
     * A body and its media type.
     *
     * @param fileName present if the browser is to save the page, not show it
     */
    record Page(HttpResponseStatus status, String type, String body, Optional<String> fileName) {
        Page(String type, String body) {
            this(HttpResponseStatus.OK, type, body, Optional.empty());
        }

        static Page refusal(HttpResponseStatus status, String reason) {
            return new Page(status, PLAIN_TEXT, reason + "\n", Optional.empty());
        }
    }

    /** Holds only files that exist, so it cannot grow past the jar's. */
    private final Map<String, Page> files = new HashMap<>();

    private final Map<String, Page> qrCodes = new HashMap<>();
    private final AddressRateLimiter newQrCodes;
    private final Server server;

    Pages(Server server) {
        this.server = server;
        newQrCodes = new AddressRateLimiter(server.limits(), Limit.QR_CODES, TimeUnit.MINUTES);
    }

    /**
     * Finds a page.
     *
     * @throws RequestRefusedException if making it would take more than the client's share of the thread
     */
    Page find(QueryStringDecoder uri, String link, InetAddress client) {
        return switch (uri.path()) {
            case "/" -> file("/index.html");
            case "/link" -> new Page(PLAIN_TEXT, linkToRoom(uri, link));
            case "/qr.svg" -> qrCode(linkToRoom(uri, link), client);
            case "/results.csv" -> results(room(uri), uri.parameters().containsKey("running"));
            default -> file(uri.path());
        };
    }

    private Page qrCode(String link, InetAddress client) {
        if (!qrCodes.containsKey(link) && !newQrCodes.take(client, 1, System.nanoTime())) {
            throw new RequestRefusedException(newQrCodes.reason());
        }
        if (qrCodes.size() > MAX_KEPT_QR_CODES) {
            qrCodes.clear();
        }
        return qrCodes.computeIfAbsent(link, fresh -> new Page("image/svg+xml", new QrCode(fresh).svg()));
    }

    private Page results(RoomCode room, boolean isRunning) {
        Optional<RoomStatus> status = server.status(room);
        if (status.isEmpty()) {
            return notFound("There is no room " + room + ".");
        }
        Optional<MatchResult> table = isRunning
                ? Optional.of(status.get().match())
                        .filter(match -> !match.scores().isEmpty())
                : status.get().lastResult();
        if (table.isEmpty()) {
            return notFound(isRunning ? "This match has no points yet." : "No match has finished in this room yet.");
        }
        String name = "light-cycles-" + room + "-" + LocalDate.now(ZoneId.systemDefault())
                + (isRunning ? "-so-far" : "") + ".csv";
        return new Page(
                HttpResponseStatus.OK, "text/csv; charset=utf-8", table.get().csv(), Optional.of(name));
    }

    private static Page notFound(String reason) {
        return Page.refusal(HttpResponseStatus.NOT_FOUND, reason);
    }

    private static RoomCode room(QueryStringDecoder uri) {
        return new RoomCode(
                uri.parameters().getOrDefault("room", List.of("main")).get(0));
    }

    private static String linkToRoom(QueryStringDecoder uri, String link) {
        RoomCode room = room(uri);
        return room.equals(RoomCode.MAIN) ? link : link + "?room=" + room;
    }

    private Page file(String path) {
        Page file = files.computeIfAbsent(path, Pages::load);
        return file == null ? notFound("There is no such page.") : file;
    }

    private static @Nullable Page load(String path) {
        Matcher name = FILE.matcher(path);
        try (InputStream file =
                name.matches() ? Pages.class.getResourceAsStream("/org/gridarcade/cycles/web" + path) : null) {
            return file == null
                    ? null
                    : new Page(requireNonNull(TYPES.get(name.group(1))), new String(file.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
