package org.gridarcade.cycles.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gridarcade.cycles.rules.Grid;
import org.gridarcade.cycles.rules.Heading;
import org.jspecify.annotations.Nullable;

/** Reads the broadcast of the check's game into a track for each rider, and judges its form. */
final class BroadcastLog {
    /** How far a cycle can get beyond its last record: four frames at top speed, and a little more. */
    static final int UNSEEN_PIXELS = 45;

    /** A cycle that the broadcast has not shown moving for this long has stopped or derezzed. */
    private static final long STOPPED_MILLIS = 600;

    /** Many times what ten riders need in two minutes, so only a flood reaches it. */
    private static final int MAX_SAMPLES = 200_000;

    private static final int MAX_TRACKS = 50;
    private static final Pattern RECORD = Pattern.compile("[^,\\s]+,-?\\d{1,6},-?\\d{1,6},(on|off)");

    /** What can still be read as a record: other separators, decimals, other words for the wall or none. */
    private static final Pattern LOOSE_RECORD = Pattern.compile("([\\p{L}\\p{M}\\p{N}_.-]{1,64}+)"
            + "[^\\w-]{1,4}(-?\\d{1,6})(?:\\.\\d+)?".repeat(2)
            + "(?:\\W{1,4}(?:(on|true|yes|1\\b)|(off|false|no\\b|0\\b)))?");

    private final Verdicts verdicts;
    private final String namePrefix;
    private final List<RiderTrack> tracks = new ArrayList<>();
    private boolean isRecording = true;
    private boolean showsWalls;
    private String sharedName = "";
    private @Nullable String malformedText;
    private @Nullable String sender;
    private @Nullable String foreignText;
    private int datagrams;
    private int samples;
    private long lastMillis;

    /**
     * Starts recording.
     *
     * @param namePrefix begins the names of the check's riders, and so tells its game from others in the group
     */
    BroadcastLog(Verdicts verdicts, String namePrefix) {
        this.verdicts = verdicts;
        this.namePrefix = namePrefix;
    }

    void clear() {
        tracks.clear();
        malformedText = null;
    }

    void stop() {
        isRecording = false;
    }

    /** Two riders may have this name, and are then told apart by where they are. */
    void expectNamesake(String name) {
        sharedName = name;
    }

    void add(CheckTransport.Multicast datagram, long millis) {
        if (!isRecording || samples >= MAX_SAMPLES) {
            return;
        }
        String text = Conversation.withoutPadding(datagram.text());
        String lowerCase = text.toLowerCase(Locale.ROOT);
        if (!lowerCase.contains(namePrefix)) {
            foreignText = text;
            return;
        }
        // A server on several networks is heard once on each, so only the first of its addresses counts.
        sender = sender == null ? datagram.sender() : sender;
        if (sender.equals(datagram.sender())) {
            datagrams++;
            lastMillis = millis;
            LOOSE_RECORD.matcher(lowerCase).results().forEach(this::addRecord);
            if (malformedText == null && !Stream.of(text.split(" ", -1)).allMatch(RECORD.asMatchPredicate())) {
                malformedText = text;
            }
        }
    }

    /** Judges the form of all datagrams so far. */
    void judgeForm() {
        if (malformedText != null) {
            String expected = "records such as Ada,10,10,on Bo,12,40,off";
            verdicts.failed(Requirement.BROADCAST_FORM, "nothing", expected, Verdicts.quote(malformedText));
        } else if (!tracks.isEmpty()) {
            verdicts.met(Requirement.BROADCAST_FORM);
        }
    }

    private void addRecord(MatchResult record) {
        String name = record.group(1);
        Place pixel = new Place(Integer.parseInt(record.group(2)), Integer.parseInt(record.group(3)));
        RiderTrack.Sample sample = new RiderTrack.Sample(pixel, record.group(4) != null, datagrams, lastMillis);
        showsWalls |= record.group(4) != null || record.group(5) != null;
        samples++;
        List<RiderTrack> named = tracks(name);
        RiderTrack nearest = named.stream()
                .min(Comparator.comparingInt(track -> track.pixel().distanceTo(pixel)))
                .orElse(null);
        if (nearest != null && !(named.size() == 1 && isNamesake(nearest, pixel))) {
            nearest.add(sample);
        } else if (tracks.size() < MAX_TRACKS) {
            tracks.add(new RiderTrack(name, sample));
        }
    }

    /** A namesake shows as a second start, too far from the first to be the same rider's next frame. */
    private boolean isNamesake(RiderTrack track, Place pixel) {
        return track.name().equals(sharedName)
                && track.samples().size() == 1
                && pixel.distanceTo(track.start()) > Grid.MAX_SPEED;
    }

    List<RiderTrack> tracks() {
        return List.copyOf(tracks);
    }

    List<RiderTrack> tracks(String name) {
        return tracks.stream().filter(track -> track.name().equals(name)).toList();
    }

    boolean showsWalls() {
        return showsWalls;
    }

    /** The last datagram in the group that named none of the check's riders. */
    Optional<String> foreignText() {
        return Optional.ofNullable(foreignText);
    }

    long lastMillis() {
        return lastMillis;
    }

    /** A server may drop a derezzed rider from the broadcast or repeat its last record, and both count. */
    boolean hasStopped(RiderTrack track) {
        return track.hasMoved() && lastMillis - track.lastMoveMillis() >= STOPPED_MILLIS;
    }

    /** Whether there is no rival, wall or edge that could have stopped this rider. */
    boolean isOnOpenGround(RiderTrack track) {
        return !isNearRival(track)
                && !track.hasWallWithin(UNSEEN_PIXELS, track.pixel())
                && track.pixel().room(track.heading()) > UNSEEN_PIXELS;
    }

    /** Whether a straight ride to the edge stays clear of all walls. */
    boolean isClearToEdge(Place from, Heading heading) {
        int step = 10;
        return IntStream.iterate(0, pixels -> pixels < Math.min(Grid.SIZE, from.room(heading)), pixels -> pixels + step)
                .mapToObj(pixels -> from.moved(heading, pixels))
                .noneMatch(pixel -> tracks.stream().anyMatch(track -> track.hasWallWithin(step, pixel)));
    }

    /** Whether another rider, or another's wall, could be what stopped this one. */
    boolean isNearRival(RiderTrack track) {
        return tracks.stream()
                .filter(other -> !other.equals(track))
                .anyMatch(other -> other.hasWallWithin(UNSEEN_PIXELS, track.pixel()) || passedBy(other, track));
    }

    private static boolean passedBy(RiderTrack other, RiderTrack track) {
        return other.samples().stream()
                .filter(sample -> Math.abs(sample.millis() - track.lastMoveMillis()) <= STOPPED_MILLIS)
                .anyMatch(sample -> sample.pixel().distanceTo(track.pixel()) <= UNSEEN_PIXELS);
    }
}
