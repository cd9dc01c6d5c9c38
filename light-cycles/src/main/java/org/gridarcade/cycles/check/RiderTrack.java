package org.gridarcade.cycles.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gridarcade.cycles.rules.Heading;
import org.jspecify.annotations.Nullable;

/** All that the broadcast has said of one rider. It assumes nothing about how many frames lie between two records. */
final class RiderTrack {
    /** One record, with the number and the time of the datagram that held it. */
    record Sample(Place pixel, boolean wallOn, int datagram, long millis) {}

    /** The bounds on a wall's length, which is uncertain between two records that differ in the switch. */
    record WallLength(long least, long most) {}

    private final String name;
    private final List<Sample> samples = new ArrayList<>();
    private @Nullable Heading firstHeading;
    private @Nullable Heading heading;
    private boolean hasMoved;
    private long lastMoveMillis;

    RiderTrack(String name, Sample first) {
        this.name = name;
        samples.add(first);
    }

    void add(Sample sample) {
        Place from = pixel();
        int distance = from.distanceTo(sample.pixel());
        samples.add(sample);
        if (distance == 0) {
            return;
        }
        hasMoved = true;
        lastMoveMillis = sample.millis();
        // A step round a corner matches no heading, and leaves the old one until the next step.
        for (Heading candidate : Heading.values()) {
            if (from.moved(candidate, distance).equals(sample.pixel())) {
                heading = candidate;
                firstHeading = firstHeading == null ? candidate : firstHeading;
            }
        }
    }

    String name() {
        return name;
    }

    List<Sample> samples() {
        return samples;
    }

    Place start() {
        return samples.get(0).pixel();
    }

    Place pixel() {
        return last().pixel();
    }

    Sample last() {
        return samples.get(samples.size() - 1);
    }

    boolean hasMoved() {
        return hasMoved;
    }

    long lastMoveMillis() {
        return lastMoveMillis;
    }

    /** Empty until the rider has been seen to move horizontally or vertically. */
    Optional<Heading> firstHeading() {
        return Optional.ofNullable(firstHeading);
    }

    Heading heading() {
        if (heading == null) {
            throw new CannotTryException(name + " has not ridden horizontally or vertically");
        }
        return heading;
    }

    /** The last sample of each datagram since a time. */
    List<Sample> datagramsSince(long millis) {
        return IntStream.range(0, samples.size())
                .filter(i -> i == samples.size() - 1
                        || samples.get(i).datagram() != samples.get(i + 1).datagram())
                .mapToObj(samples::get)
                .filter(sample -> sample.millis() > millis)
                .toList();
    }

    WallLength wallLength() {
        long least = 0;
        long most = 0;
        for (int i = 1; i < samples.size(); i++) {
            Sample from = samples.get(i - 1);
            Sample to = samples.get(i);
            int step = from.pixel().distanceTo(to.pixel());
            least += from.wallOn() && to.wallOn() ? step : 0;
            most += from.wallOn() || to.wallOn() ? step : 0;
        }
        return new WallLength(least, most);
    }

    boolean hasWallWithin(int distance, Place pixel) {
        return IntStream.range(1, samples.size()).anyMatch(i -> {
            Sample from = samples.get(i - 1);
            Sample to = samples.get(i);
            return (from.wallOn() || to.wallOn())
                    && !from.pixel().equals(to.pixel())
                    && pixel.distanceTo(pixel.nearestBetween(from.pixel(), to.pixel())) <= distance;
        });
    }
}
