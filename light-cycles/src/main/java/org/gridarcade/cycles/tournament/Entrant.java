package org.gridarcade.cycles.tournament;

import java.util.Optional;
import org.gridarcade.cycles.bot.Level;
import org.gridarcade.cycles.bot.ProtocolBot;
import org.gridarcade.cycles.protocol.Name;

/**
 * A rider in a tournament, as the user entered it.
 *
 * @param driver what steers it: a level, or {@code exec:COMMAND}
 */
public record Entrant(Optional<Name> givenName, String driver) {
    private static final String EXEC = "exec:";

    /** Reads {@code [NAME=]DRIVER}. An equals sign after {@code exec:} belongs to the command. */
    public static Entrant parse(String text) {
        int equals = text.startsWith(EXEC) ? -1 : text.indexOf('=');
        String driver = text.substring(equals + 1);
        if (driver.startsWith(EXEC)
                ? driver.substring(EXEC.length()).isBlank()
                : Level.named(driver).isEmpty()) {
            throw new IllegalArgumentException(
                    "a rider is exec:COMMAND or a level (" + Level.choices() + "), with NAME= in front to name it");
        }
        return new Entrant(equals < 0 ? Optional.empty() : Optional.of(Name.of(text.substring(0, equals))), driver);
    }

    public boolean isProgram() {
        return driver.startsWith(EXEC);
    }

    /** Its name in the games, given its place in the list from 0. */
    Name name(int place) {
        return givenName.orElseGet(
                () -> Name.of(Level.named(driver).map(Level::toString).orElse("exec") + "-" + (place + 1)));
    }

    Contestant enter(Name name, long seed, Timeouts timeouts) {
        return Level.named(driver)
                .<Contestant>map(level -> new BuiltInContestant(new ProtocolBot(name, level, seed, 1)))
                .orElseGet(() -> new ProgramContestant(driver.substring(EXEC.length()), timeouts));
    }
}
