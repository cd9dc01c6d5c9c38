package org.gridarcade.launcher.cycles;

import org.gridarcade.cycles.rules.Timing;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options for a game's two clocks and its rules. */
final class TimingOptions {
    @Option(
            names = "--launch-after",
            paramLabel = "S",
            converter = Converters.SecondsToFrames.class,
            description = "Seconds until a parked cycle sets off by itself; 0 for never (default: 3).")
    private int launchFrame = Timing.STANDARD.launchFrame();

    @Option(
            names = "--time-limit",
            paramLabel = "S",
            converter = Converters.SecondsToFrames.class,
            description = "Seconds until the longest wall wins; 0 for no limit (default: 300).")
    private int frameLimit = Timing.STANDARD.frameLimit();

    @Mixin
    private RulesOption rules = new RulesOption();

    Timing timing() {
        return new Timing(launchFrame, frameLimit, rules.orClassic());
    }
}
