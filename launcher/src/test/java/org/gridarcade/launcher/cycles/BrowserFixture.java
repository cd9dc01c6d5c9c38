package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** One Chromium and one server for a class of tests, and for each test a client to witness the feed. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
abstract class BrowserFixture {
    private final int intermissionSeconds;

    @AutoClose
    Browser browser;

    @AutoClose
    BrowserServer server;

    BrowserServer.Witness tcp;

    BrowserFixture(int intermissionSeconds) {
        this.intermissionSeconds = intermissionSeconds;
    }

    static void createRoom(BrowserPage page) {
        page.click("[data-action=rooms]");
        page.click("#create-form button");
        page.shows("#host-controls", "Hold");
    }

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        browser = new Browser(folder);
        server = new BrowserServer(folder, intermissionSeconds);
    }

    @BeforeEach
    void connect() throws IOException {
        tcp = server.new Witness();
    }

    @AfterEach
    void noConsoleHasAnErrorOrABreachOfThePolicy() throws IOException {
        tcp.close();
        assertThat(browser.reset()).isEmpty();
    }
}
