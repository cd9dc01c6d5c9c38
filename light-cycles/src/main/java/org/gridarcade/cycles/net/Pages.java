package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gridarcade.cycles.lan.QrCode;
import org.gridarcade.cycles.protocol.RoomCode;
import org.gridarcade.cycles.server.Limit;
import org.gridarcade.cycles.server.Limits;
import org.gridarcade.cycles.server.RequestRefusedException;
import org.jspecify.annotations.Nullable;

/** What the web port serves: the browser client's files from the jar, the link to hand on, and its QR code. */
final class Pages {
    private static final int MAX_KEPT_QR_CODES = 300;
    private static final Pattern FILE = Pattern.compile("(?:/[a-z0-9-]+)+\\.(html|css|js|svg)");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml");

    /** A body and its media type. */
    record Page(String type, String body) {
        static Page plain(String text) {
            return new Page("text/plain; charset=utf-8", text);
        }
    }

    /** Holds only files that exist, so it cannot grow past the jar's. */
    private final Map<String, Page> files = new HashMap<>();

    private final Map<String, Page> qrCodes = new HashMap<>();
    private final AddressRateLimiter newQrCodes;

    Pages(Limits limits) {
        newQrCodes = new AddressRateLimiter(limits, Limit.QR_CODES, TimeUnit.MINUTES);
    }

    /**
     * Finds a page.
     *
     * @throws RequestRefusedException if making it would take more than the client's share of the thread
     */
    Optional<Page> find(QueryStringDecoder uri, String link, InetAddress client) {
        return switch (uri.path()) {
            case "/" -> file("/index.html");
            case "/link" -> Optional.of(Page.plain(linkToRoom(uri, link)));
            case "/qr.svg" -> Optional.of(qrCode(linkToRoom(uri, link), client));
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

    private static String linkToRoom(QueryStringDecoder uri, String link) {
        RoomCode room = new RoomCode(
                uri.parameters().getOrDefault("room", List.of("main")).get(0));
        return room.equals(RoomCode.MAIN) ? link : link + "?room=" + room;
    }

    private Optional<Page> file(String path) {
        return Optional.ofNullable(files.computeIfAbsent(path, Pages::load));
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
