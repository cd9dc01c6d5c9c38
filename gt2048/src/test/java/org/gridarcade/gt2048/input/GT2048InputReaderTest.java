package org.gridarcade.gt2048.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.StringReader;
import org.gridarcade.gt2048.input.Command.Simple;
import org.gridarcade.gt2048.rules.Direction;
import org.gridarcade.gt2048.scores.Username;
import org.junit.jupiter.api.Test;

class GT2048InputReaderTest {
    @Test
    void linesBecomeCommands() {
        GT2048InputReader reader = new GT2048InputReader(new StringReader("left\nLEFT\n\n play Zoë \r\nundo\njump"));

        assertThat(reader.readLogin()).contains(new Command.PlayAs(new Username("left")));
        assertThat(reader.readCommand()).contains(new Command.Move(Direction.LEFT));
        assertThat(reader.readCommand()).contains(new Command.PlayAs(new Username("Zoë")));
        assertThat(reader.readCommand()).contains(Simple.UNDO);
        assertThat(reader.readCommand()).contains(new Command.Invalid("Unknown command."));
        assertThat(reader.readCommand()).isEmpty();
    }

    @Test
    void keysBecomeTheSameCommands() {
        GT2048InputReader reader = new GT2048InputReader(new StringReader("\033[DUx\003"));

        assertThat(reader.readKey().flatMap(Key::command)).contains(new Command.Move(Direction.LEFT));
        assertThat(reader.readKey().flatMap(Key::command)).contains(Simple.UNDO);
        assertThat(reader.readKey().orElseThrow().command()).isEmpty();
        assertThat(reader.readKey()).isEmpty();
    }

    @Test
    void theShortestFirstLineIsAnsweredWithoutWaitingForMore() {
        assertThat(new GT2048InputReader(terminalThatSends('w', '\n'), UTF_8).readCommand())
                .contains(new Command.Move(Direction.UP));
    }

    @Test
    void aTerminalNeedsToEndItsInputOnlyOnce() {
        assertThat(new GT2048InputReader(terminalThatSends(-1), UTF_8).readCommand())
                .isEmpty();
    }

    /** Gives a byte a read, and fails where a real terminal would wait. */
    private static InputStream terminalThatSends(int... bytes) {
        return new InputStream() {
            private int sent;

            @Override
            public int read() {
                assertThat(sent).as("bytes read before waiting for more").isLessThan(bytes.length);
                return bytes[sent++];
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                int next = read();
                buffer[offset] = (byte) next;
                return next < 0 ? -1 : 1;
            }
        };
    }
}
