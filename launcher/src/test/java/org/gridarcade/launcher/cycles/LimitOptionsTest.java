package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.gridarcade.cycles.server.Limit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class LimitOptionsTest {
    private static Map<Limit, Integer> parse(String... arguments) {
        return CommandLine.populateCommand(new LimitOptions(), arguments).limits();
    }

    @Test
    void limitsAreChangedByName() {
        assertThat(parse("--limit", "bots=200", "--limit", "Address-Clients=1000"))
                .isEqualTo(Map.of(Limit.BOTS, 200, Limit.ADDRESS_CLIENTS, 1000));
    }

    @ParameterizedTest
    @CsvSource({"robots=5,bots=120", "bots=0,from 1", "bots=-1,from 1", "bots=9999999999,from 1", "bots=many,from 1"})
    void aBadLimitIsExplained(String argument, String explanation) {
        assertThatThrownBy(() -> parse("--limit", argument)).hasMessageContaining(explanation);
    }
}
