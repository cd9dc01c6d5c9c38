package org.gridarcade.cycles.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
    private static final Pattern RECORD = Pattern.compile("([^,]+),(-?\\d{1,6}),(-?\\d{1,6}),(on|off)");

    private final Verdicts verdicts;
    private final String namePrefix;
    private final Map<String, RiderTrack> tracks = new LinkedHashMap<>();
    private boolean isRecording;
    private @Nullable String sender;
    private @Nullable String foreignText;
    private int datagrams;
    private int samples;
    private long lastMillis;

    /**
     * A log that is not recording yet.
     *
     * @param namePrefix begins the names of the check's riders, and so tells its game from others in the group
     */
    BroadcastLog(Verdicts verdicts, String namePrefix) {
        this.verdicts = verdicts;
        this.namePrefix = namePrefix;
    }

    void setRecording(boolean recording) {
        isRecording = recording;
    }

    void add(CheckTransport.Multicast datagram, long millis) {
        if (!isRecording || samples >= MAX_SAMPLES) {
            return;
        }
        String text = Conversation.withoutPadding(datagram.text());
        List<String> words = List.of(text.toLowerCase(Locale.ROOT).split(" ", -1));
        if (words.stream().noneMatch(this::isOfOurGame)) {
            foreignText = text;
            return;
        }
        // A server on several networks is heard once on each, so only the first of its addresses counts.
        sender = sender == null ? datagram.sender() : sender;
        if (sender.equals(datagram.sender())) {
            datagrams++;
            lastMillis = millis;
            words.forEach(this::addRecord);
            verdicts.judge(
                    Requirement.BROADCAST_FORM,
                    Stream.of(text.split(" ", -1)).allMatch(RECORD.asMatchPredicate()),
                    "nothing",
                    "records such as Ada,10,10,on Bo,12,40,off",
                    Verdicts.quote(text));
        }
    }

    private boolean isOfOurGame(String word) {
        return word.contains(namePrefix);
    }

    private void addRecord(String word) {
        Matcher record = RECORD.matcher(word);
        if (!record.matches()) {
            return;
        }
        Place pixel = new Place(Integer.parseInt(record.group(2)), Integer.parseInt(record.group(3)));
        RiderTrack.Sample sample = new RiderTrack.Sample(pixel, record.group(4).equals("on"), datagrams, lastMillis);
        String name = record.group(1);
        RiderTrack track = tracks.get(name);
        samples++;
        if (track != null) {
            track.add(sample);
        } else if (tracks.size() < MAX_TRACKS) {
            tracks.put(name, new RiderTrack(name, sample));
        }
    }

    List<RiderTrack> tracks() {
        return List.copyOf(tracks.values());
    }

    Optional<RiderTrack> track(String name) {
        return Optional.ofNullable(tracks.get(name));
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

    /** Whether another rider, or another's wall, could be what stopped this one. */
    boolean isNearRival(RiderTrack track) {
        return tracks.values().stream()
                .filter(other -> !other.equals(track))
                .anyMatch(other -> other.hasWallWithin(UNSEEN_PIXELS, track.pixel()) || passedBy(other, track));
    }

    private static boolean passedBy(RiderTrack other, RiderTrack track) {
        return other.samples().stream()
                .filter(sample -> Math.abs(sample.millis() - track.lastMoveMillis()) <= STOPPED_MILLIS)
                .anyMatch(sample -> sample.pixel().distanceTo(track.pixel()) <= UNSEEN_PIXELS);
    }
}
