package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A host who uses the list of people while others arrive, in Chromium. */
class BrowserPressIT extends BrowserFixture {
    private BrowserPage host;

    BrowserPressIT() {
        super(600);
    }

    @BeforeEach
    void holdARoomWithDiAndEve() throws IOException {
        host = browser.desktop(server.link);
        host.beforeEachLoad("""
                window.heard = [];
                WebSocket = class extends WebSocket {
                    constructor(url) {
                        super(url).addEventListener('message', ({data}) => heard.push(...data.split(/[ ,]/)));
                    }
                };
                """);
        host.reload();
        host.type("#name", "Zoe");
        createRoom(host);
        host.click("#lobby [data-action=hold]");
        host.shows("#next-card", "On hold");
        host.shows("#link", "?room=");
        tcp.enter(host.text("#link"));
        arrive("Di");
        arrive("Eve");
        host.shows("#people", "Di Kick Eve Kick Zoe");
    }

    /** Returns once the page has heard of a rider, and has had its chance to show them. */
    private void arrive(String name) {
        try {
            tcp.ask("RIDE " + name + " any");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        host.satisfies("heard.includes('" + name + "')");
        host.awaitPicture();
    }

    @Test
    void aPressKicksWhomItWasAimedAtThoughAnArrivalWouldMoveTheRow() {
        // The page's clock stands, so that on a slow machine too the press is a short one.
        host.run("const now = performance.now(); performance.now = () => now");

        host.click("[aria-label='Kick Eve']", () -> arrive("Bo"));

        host.shows("#people", "Evekicked");
    }

    @Test
    void aControlKeepsTheFocusWhileRowsComeAboveAndBelowIt() {
        host.run("document.querySelector(\"[aria-label='Kick Di']\").focus()");

        arrive("Bo");
        arrive("Flo");

        host.shows("#people", "Bo Kick Di Kick Eve Kick Flo Kick Zoe");
        assertThat(host.run("return document.activeElement.ariaLabel")).isEqualTo("Kick Di");
    }
}
