package org.gridarcade.cycles.protocol;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.gridarcade.cycles.rules.CycleState;
import org.gridarcade.cycles.rules.Heading;
import org.gridarcade.cycles.rules.RuleSet;
import org.gridarcade.cycles.rules.Teams;
import org.gridarcade.cycles.rules.Wall;
import org.gridarcade.cycles.text.Words;

/** How values are written in messages, and how those that several messages share are read. */
final class Fields {
    /** Stands for a value that is absent. */
    private static final String NONE = "-";

    private Fields() {}

    static String write(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    static String write(Optional<Name> name) {
        return name.map(Name::toString).orElse(NONE);
    }

    static String write(OptionalInt number) {
        return number.isPresent() ? String.valueOf(number.getAsInt()) : NONE;
    }

    static String write(Rider rider) {
        return rider.name() + "," + rider.colour();
    }

    static String write(CycleState cycle) {
        return cycle.x() + "," + cycle.y() + "," + initial(cycle.heading()) + "," + cycle.speed()
                + (cycle.wallOn() ? ",on" : ",off") + (cycle.drain() == 0 ? "" : "," + cycle.drain());
    }

    static String write(RuleSet rules) {
        List<Integer> figures = List.of(
                rules.startSpeed(),
                rules.speedUpFrames(),
                rules.gapFrames(),
                rules.gapCost(),
                rules.edgeFrame(),
                rules.edgeSpeed());
        return Words.line("RULES " + rules.name(), figures, String::valueOf);
    }

    static String write(Wall wall) {
        return wall.x() + "," + wall.y() + "," + initial(wall.heading()) + "," + wall.length();
    }

    private static char initial(Heading heading) {
        return heading.name().charAt(0);
    }

    static Name name(Words words) {
        return Name.of(words.next("a name"));
    }

    static Rider rider(Words fields) {
        return new Rider(name(fields), Colour.of(fields.next("a colour")));
    }

    static int team(Words words) {
        return words.number("a team", 0, Teams.MAX - 1);
    }

    static OptionalInt teamIfAny(Words words) {
        return !words.hasNext() || words.skip(NONE) ? OptionalInt.empty() : OptionalInt.of(team(words));
    }

    static String write(boolean isOn) {
        return isOn ? "on" : "off";
    }

    static Optional<Name> nameIfAny(Words words) {
        return words.skip(NONE) ? Optional.empty() : Optional.of(name(words));
    }

    static OptionalInt countIfAny(Words words) {
        return words.skip(NONE) ? OptionalInt.empty() : OptionalInt.of(words.count("a number"));
    }
}
