package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.gridarcade.cycles.bot.Level;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The cruising speed, rush, and an evening alone against bots, in Chromium. */
class BrowserSoloIT extends BrowserFixture {
    BrowserSoloIT() {
        super(600);
    }

    @Test
    void settingOffReachesTheRememberedCruisingSpeedAndTheFirstGameExplainsTheControls() throws IOException {
        String code = tcp.ask("CREATE 3 public");
        tcp.ask("ADD USER Bo CYCLE COLOUR red");
        tcp.ask("ADD USER Cy CYCLE COLOUR blue");
        BrowserPage phone = browser.phone(server.link + "?room=" + code);
        phone.shows("#start", "seats free");
        phone.run("document.querySelector('#start .cruising input').focus()");
        phone.press(Keys.ARROW_RIGHT.toString().repeat(2));
        phone.reload();
        phone.shows("#start .cruising b", "3");
        phone.type("#name", "Ada" + Keys.ENTER);
        phone.shows("#levers", "Faster cuts rivals off Slower saves room Wall on off leaves a gap");
        phone.press("w");
        tcp.sees(2, "N,3,on");
    }

    @Test
    void rushIsRememberedAndARoomSaysThatItPlaysIt() {
        BrowserPage page = browser.desktop(server.link);
        page.shows("#solo", "Classic: ");
        page.click("#solo [value=rush]");
        page.reload();
        page.type("#name", "Ada");
        createRoom(page);
        page.shows("#settings", "4 seats · Rush");
        page.choose("#set-rules", "classic");
        page.shows("#settings", "4 seats · Classic");
    }

    @Test
    void aRiderWhoIsOutSkipsToTheResultAndAddsToAStoredRecord() {
        BrowserPage phone = browser.phone(server.link);
        phone.run("localStorage.setItem('cycles.record-rush-easy', '4 3 1 2 5000')");
        phone.shows("#start", "seats free");
        phone.tap("#solo [value=rush]");
        phone.shows("#level-offer", "Your record suggests easy");
        phone.tap("#level-offer");
        // The page steers and skips by itself, since the bots might finish before a busy machine had tapped.
        phone.run("""
                setInterval(() => {
                    window.note ||= document.getElementById('rules-note').textContent;
                    if (arena.dataset.role === 'riding') {
                        document.body.dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyE', bubbles: true}));
                    }
                    if (hurry.checkVisibility() && !window.skipped) {
                        window.skipped = true;
                        hurry.querySelector('[data-action=skip]').click();
                    }
                }, 20);
                """);
        phone.tap("[data-action=bots]");
        phone.shows("#progress", "Rush, easy bots: won 3 of 5.");
        assertThat(phone.run("return [note.replace(/\\d+/, 'N'), skipped, problem.textContent].join()"))
                .isEqualTo("Rush · lowest speed N,true,");
        phone.reload();
        phone.shows("#progress", "Rush, easy bots: won 3 of 5.");
    }

    @Test
    void everyLevelOfTheServerIsOfferedAndTheChoiceIsRemembered() {
        BrowserPage phone = browser.phone(server.link);
        phone.shows("#start", "seats free");
        assertThat(phone.run("return [...document.getElementById('solo-level').options].map(o => o.value)"))
                .isEqualTo(Stream.of(Level.values()).map(Level::toString).toList());
        phone.choose("#solo-level", "tough");
        phone.reload();
        phone.satisfies("document.getElementById('solo-level').value === 'tough'");
    }

    @Test
    void recordsAreLoadedFromAFileAndAnotherFileIsRefused() {
        BrowserPage phone = browser.phone(server.link);
        phone.tap("#start [data-action=leaders]");
        phone.shows("#personal", "kept only in this browser, for 127.0.0.1:");
        String load = """
                const chosen = new DataTransfer();
                chosen.items.add(new File([arguments[0]], 'records.json'));
                const picker = document.getElementById('records-file');
                picker.files = chosen.files;
                picker.dispatchEvent(new Event('change'));
                """;
        phone.run(load, "name,points");
        phone.shows("#personal", "Nothing was loaded: that is not a file of records");
        phone.run(load, """
                {"format": "Light Cycles records 1", "browsers": {"1-2": {"rush-hard": "4 3 1 2 5000"}}}""");
        phone.shows("#personal", "Added 4 games");
        phone.shows("#personal-records", "Rush, hard bots Won 3 of 4");
    }
}
