package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The line, the host's controls, matches and Back, in Chromium. */
class BrowserLineIT extends BrowserFixture {
    BrowserLineIT() {
        super(600);
    }

    /** Ada's page, in a new room of two seats that she hosts. */
    private BrowserPage hostADuel() {
        BrowserPage page = browser.desktop(server.link);
        page.type("#name", "Ada");
        page.click("[data-action=rooms]");
        page.click("[name=seats][value='2']");
        page.click("[name=private]");
        page.click("#create-form button");
        page.shows("#settings", "2 seats");
        page.shows("#link", "?room=");
        return page;
    }

    private static void stopRiding(BrowserPage page) {
        page.shows("#seats", "Ada");
        page.click("#lobby [data-action=stop]");
        page.shows("#lobby", "1 watching");
    }

    /** A host who has just used a control would keep the lobby open through the next countdown. */
    private static void leaveTheControls(BrowserPage page) {
        page.reload();
        page.shows("#host-controls", "Hold");
    }

    private static void join(BrowserServer.Witness client, String link, String name) throws IOException {
        client.enter(link);
        client.ask("RIDE " + name + " any");
    }

    @Test
    void aMatchEndsWithAChampionAndOneKeyStartsAnother() throws IOException {
        BrowserPage ada = hostADuel();
        String link = ada.text("#link");
        ada.choose("#set-match", "3");
        ada.shows("#settings", "First to 3");
        leaveTheControls(ada);
        try (BrowserServer.Witness bo = server.new Witness()) {
            join(bo, link, "Bo");
            for (int round = 1; round <= 3; round++) {
                bo.hears("FRAME .*");
                ada.shows("#arena[data-role=riding]", "Ada");
                ada.press(" ");
                bo.askAtOnce("USER Bo GO faster", 10);
                bo.hears("OVER Ada .*");
                ada.shows("#round", "Ada +1 " + round + " Bo hit the edge 0");
                ada.shows("#verdict", round < 3 ? "Ada needs " + (3 - round) + " more" : "Champion: Ada");
                ada.shows("[data-action=ready]", round < 3 ? "Ready" : "Another match");
                ada.press(Keys.ENTER);
                ada.shows("[data-action=ready]", "✓ Ready");
                ada.reload();
                ada.shows("[data-action=ready]", "✓ Ready");
                bo.ask("READY");
            }
            bo.hears("MATCH 3 0 -");
        }
    }

    @Test
    void aLatecomerSeesTheirPlaceAndIsOfferedARoomWithSpace() throws IOException {
        String link = hostADuel().text("#link");
        try (BrowserServer.Witness bo = server.new Witness()) {
            join(bo, link, "Bo");
            bo.hears("START .*");
            bo.ask("RIDE Cy any");
            bo.ask("RIDE Di any");
            BrowserPage phone = browser.phone(link).resize(320, 568, true);
            phone.satisfies("!start.hidden && document.documentElement.scrollWidth === 320");
            phone.type("#name", "Eve" + Keys.ENTER);
            phone.shows("#verdict", "You ride after at most");
            phone.shows("#verdict", "Find a room with space");
        }
    }

    @Test
    void theHostKicksOneRiderAndStartsWithAnother() throws IOException {
        BrowserPage ada = hostADuel();
        ada.choose("#set-seats", "6");
        ada.shows("#settings", "6 seats");
        try (BrowserServer.Witness others = server.new Witness()) {
            join(others, ada.text("#link"), "Bo");
            join(tcp, ada.text("#link"), "Cy");
            ada.shows("#seats", "Cy");
            ada.click("[aria-label='Kick Bo']");
            others.hears("DROPPED Bo kicked");
            ada.click("[data-action=begin]");
            ada.shows("#score", "2 of 2 left");
        }
    }

    @Test
    void aHostsPhoneListsEveryoneByNameAndKicksThoseWhoWait() throws IOException {
        BrowserPage ada = hostADuel().resize(320, 568, true);
        String link = ada.text("#link");
        stopRiding(ada);
        try (BrowserServer.Witness others = server.new Witness();
                BrowserServer.Witness jo = server.new Witness()) {
            Map<String, BrowserServer.Witness> kicked = Map.of("Eve", tcp, "Jo", jo);
            for (String name : List.of("Bo", "Cy", "W".repeat(16), "Di", "Eve", "Flo", "Gus", "Hal", "Jo")) {
                join(kicked.getOrDefault(name, others), link, name);
            }
            ada.click("#verdict [data-action=ride]");
            ada.shows("#verdict", "You ride after at most");
            ada.click("[data-action=lobby]");
            ada.shows("#people", "Adayou Bo Kick Cy Kick Di Kick Eve Kick");
            ada.satisfies(
                    "document.documentElement.scrollWidth === 320 && people.scrollHeight === people.clientHeight");

            ada.click("[aria-label='Kick Eve']");
            ada.click("[aria-label='Kick Jo']");

            ada.shows("#people", "Evekicked Let back Flo Kick Gus Kick Hal Kick Jokicked Let back");
        }
    }

    @Test
    void aGuestStandsInUntilTheHostReturnsAndTakesOverWhenTheHostLeaves() {
        BrowserPage ada = hostADuel();
        ada.choose("#set-seats", "6");
        BrowserPage bo = browser.phone(ada.text("#link"));
        bo.type("#name", "Bo" + Keys.ENTER);
        bo.shows("#settings", "6 seats");

        for (String wayBack : List.of("history.forward()", "document.getElementById('return').click()")) {
            ada.back();
            ada.shows("#start", "Main room");
            ada.shows("#return", "Return to room");
            bo.shows("#host-controls", "YOU STAND IN");
            bo.shows("#problem", "you stand in as host");
            ada.run(wayBack);
            ada.shows("#host-controls", "YOU ARE THE HOST");
            bo.shows("#settings", "Host: Ada");
        }

        ada.click("#leave");
        bo.shows("#problem", "You are the host now");
        ada.shows("#start", "Main room");
    }

    @Test
    void aKickedPlayerIsToldWhyAndStaysOutUnderAnyNameUntilAllowedBack() {
        BrowserPage ada = hostADuel();
        ada.choose("#set-seats", "6");
        String link = ada.text("#link");
        BrowserPage bo = browser.phone(link);
        bo.type("#name", "Bo" + Keys.ENTER);

        ada.click("[aria-label='Kick Bo']");
        bo.shows("#problem", "The host has kicked you out of room");
        bo.shows("#start", "Main room");
        bo.type("#name", "Cy");
        bo.open(link).shows("#problem", "You are in the main room instead");

        ada.click("[aria-label='Let back Bo']");
        ada.satisfies("!people.textContent.includes('kicked')");
        bo.open(link).click("#join");
        ada.shows("#seats", "Cy");
    }

    @Test
    void anAbsentRidersPointsShowAsAwayUntilTheHostFreesTheName() throws IOException {
        BrowserPage ada = hostADuel();
        join(tcp, ada.text("#link"), "Bo");
        tcp.hears("FRAME .*");
        ada.shows("#arena[data-role=riding]", "Ada");
        ada.press("e".repeat(10));
        tcp.hears("OVER Bo .*");
        tcp.ask("ENTER main");
        ada.shows("#round", "Bo away");

        ada.run("document.querySelector('[data-action=lobby]').click()");
        ada.click("[aria-label='Free Bo']");

        ada.satisfies("!records.textContent.includes('Boaway')");
    }

    @Test
    void aProjectorThatStandsInAsHostHasNoControls() throws IOException {
        tcp.ask("USE line");
        String code = tcp.ask("CREATE 4 public");
        BrowserPage projector = browser.desktop(server.link + "?watch&room=" + code);
        projector.shows("#settings", "4 seats");
        tcp.ask("LEAVE room");
        tcp.ask("ENTER " + code);
        tcp.ask("ADD USER Bo CYCLE COLOUR red");

        projector.satisfies("document.querySelector('#people button') !== null");
        assertThat(projector.text("#host-controls, #people")).isEmpty();
    }

    @Test
    void whileOnlyBotsRideTheHostSeesTheTimerAndStartsNow() throws IOException {
        BrowserPage ada = hostADuel();
        stopRiding(ada);
        ada.choose("#set-seats", "6");
        ada.shows("#settings", "6 seats");
        ada.choose("#set-bots", "4");
        ada.shows("#settings", "4 novice bots");
        ada.choose("#set-level", "hard");
        ada.shows("#settings", "4 hard bots");
        String link = ada.text("#link");
        leaveTheControls(ada);
        join(tcp, link, "Bo");
        tcp.ask("READY");
        tcp.hears("FRAME .*");
        try (BrowserServer.Witness cy = server.new Witness()) {
            join(cy, link, "Cy");
            cy.ask("READY");
            tcp.askAtOnce("USER Bo GO faster", 10);
            ada.shows("[data-role=watching] #verdict", "Next game in");

            ada.click("[data-role=watching] [data-action=begin]");

            cy.hears("OVER .*");
            cy.hears("START .* Cy,.*");
        }
    }

    @Test
    void playingBotsWaitsForAFriendWhoIsWatching() throws IOException {
        BrowserPage ada = hostADuel();
        tcp.enter(ada.text("#link"));
        ada.shows("#lobby", "1 watching");

        ada.click("#lobby [data-action=bots]");

        // The timer's second reading shows that the server has had time to start the game, had it been asked to.
        tcp.hears("NEXT 580 0 0 1 Ada,.*,bot");
    }

    @Test
    void addingBotsKeepsTheRememberedLevel() {
        BrowserPage ada = hostADuel();
        ada.choose("#set-seats", "6");
        ada.shows("#settings", "6 seats");
        ada.choose("#set-level", "hard");
        ada.click("#lobby [data-action=rooms]");
        ada.click("[name=seats][value='5']");
        ada.click("#create-form button");
        ada.shows("#settings", "5 seats");

        ada.choose("#set-bots", "1");

        ada.shows("#settings", "1 hard bot");
    }

    @Test
    void aNameThatIsRefusedForPlayingBotsIsPutRightInTheRoomBefore() {
        BrowserPage phone = browser.phone(server.link);
        phone.shows("#start", "seats free");
        phone.type("#name", "Ada!");
        phone.tap("[data-action=bots]");
        phone.shows("#name-refusal", "A name has only letters");
        phone.shows("#start", "Main room");
        phone.shows("#start", "seats free");

        phone.type("#name", "Ada");
        phone.tap("[data-action=bots]");
        phone.shows("#score", "of 4 left");
    }

    @Test
    void aHostLeavesByTheCrossDuringAnOutageAndTheRoomIsHandedOnAfterIt() throws IOException {
        BrowserPage ada = hostADuel().resize(320, 568, true);
        String link = ada.text("#link");
        stopRiding(ada);
        join(tcp, link, "Bo");
        tcp.ask("RIDE Cy any");
        ada.shows("#score", "2 of 2 left");
        ada.beginOutage();

        ada.click("#score [data-action=leave]");
        ada.shows("#start", "Ride");
        ada.endOutage();

        ada.shows("#start", "Main room");
        tcp.hears("HOST you Bo");
    }

    @Test
    void oneTapPlaysBotsAndBackReturnsToTheFirstScreen() {
        BrowserPage phone = browser.phone(server.link);
        phone.shows("#start", "seats free");
        phone.tap("[data-action=bots]");
        phone.shows("#arena[data-role=riding]", "of 4 left");
        // The page presses both times by itself, since a busy machine would be too late with the second.
        phone.run("""
                history.back();
                const again = setInterval(() => {
                    if (problem.textContent === 'Press again to leave.' && history.state.depth === 1) {
                        clearInterval(again);
                        history.back();
                    }
                }, 20);
                """);
        phone.shows("#start", "Main room");
        phone.satisfies("location.search === ''");
    }

    @Test
    void oneTapFindsPeopleAndBackAndReloadKeepThePlace() throws IOException {
        tcp.ask("USE line");
        String code = tcp.ask("CREATE 4 public");
        tcp.ask("RIDE Bo any");
        BrowserPage phone = browser.phone(server.link);
        phone.shows("#start", "seats free");
        phone.type("#name", "Zoe");
        phone.tap("[data-action=people]");
        phone.shows("#lobby", code);
        phone.tap("#lobby [data-action=leaders]");
        phone.shows("#leaders", "Leader board");
        phone.reload();
        phone.shows("#leaders", "Leader board");
        phone.back();
        phone.shows("#seats", "Bo Zoe you");
    }
}
