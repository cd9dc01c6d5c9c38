package org.gridarcade.cycles.playback;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.gridarcade.cycles.replay.TimedDerez;

/**
 * Finds the way from derez to derez. Several can share a frame, so a derez is being shown only if the time is its frame
 * and the camera follows its rider.
 *
 * @param derezzes in time order
 */
public record DerezTimeline(List<TimedDerez> derezzes) {
    public Optional<TimedDerez> next(double time, Camera camera) {
        OptionalInt shown = shown(time, camera);
        return at(shown.isPresent() ? shown.getAsInt() + 1 : count(derez -> derez.frame() < time));
    }

    public Optional<TimedDerez> previous(double time, Camera camera) {
        return at(shown(time, camera).orElse(count(derez -> derez.frame() <= time)) - 1);
    }

    /** The derez closest in time, before or after. */
    public Optional<TimedDerez> nearest(double time) {
        return derezzes.stream().min(Comparator.comparingDouble(derez -> Math.abs(derez.frame() - time)));
    }

    private OptionalInt shown(double time, Camera camera) {
        return IntStream.range(0, derezzes.size())
                .filter(i -> derezzes.get(i).frame() == time
                        && camera.follows(derezzes.get(i).rider()))
                .findFirst();
    }

    private int count(Predicate<TimedDerez> wanted) {
        return (int) derezzes.stream().filter(wanted).count();
    }

    private Optional<TimedDerez> at(int index) {
        return index >= 0 && index < derezzes.size() ? Optional.of(derezzes.get(index)) : Optional.empty();
    }
}
