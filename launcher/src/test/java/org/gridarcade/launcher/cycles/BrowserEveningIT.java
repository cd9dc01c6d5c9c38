package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** How an evening's screens fit a small phone and a projector, in Chromium. */
class BrowserEveningIT extends BrowserFixture {
    private static final String CONTROLS_PLACE =
            "return JSON.stringify([share, begin, pass].map(any => [any.offsetLeft, any.offsetTop]))";

    BrowserEveningIT() {
        super(600);
    }

    /** A condition that the text of everything that matches is whole and on the screen. */
    private static String fits(String selector) {
        return """
                [...document.querySelectorAll("%s")].every(any => {
                    const box = any.getBoundingClientRect();
                    return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth
                        && any.scrollWidth <= any.clientWidth;
                })""".formatted(selector).strip();
    }

    @Test
    void aHostsPhoneKeepsItsLinkAndControlsInPlaceThroughArrivalsAnOutageAndACountdown() throws IOException {
        BrowserPage ada = browser.phone(server.link).resize(320, 454, true);
        ada.type("#name", "Ada");
        createRoom(ada);
        ada.shows("#link", "?room=");
        ada.satisfies(fits("#share"));
        ada.run("window.realFetch = fetch; fetch = url => new Promise(done => window.go = () => done(realFetch(url)))");
        createRoom(ada);
        ada.satisfies("window.go && link.textContent === '' && share.disabled && !document.querySelector('.qr[src]')");
        ada.run("go()");
        ada.shows("#link", (String) ada.run("return location.search"));

        Object before = ada.run(CONTROLS_PLACE);
        ada.click("#lobby [data-action=hold]");
        ada.shows("#next-card", "On hold");
        tcp.enter(ada.text("#link"));
        tcp.ask("RIDE Bo any");
        tcp.ask("READY");
        ada.shows("#people", "Bo");
        assertThat(ada.run(CONTROLS_PLACE)).isEqualTo(before);

        ada.beginOutage();
        ada.choose("#set-match", "20");
        ada.endOutage();
        ada.shows("#settings", "First to 20");

        ada.click("#lobby [data-action=hold]");
        ada.click("#lobby [data-action=ready]");
        ada.click("[data-role=riding] #to-host");
        ada.click("[aria-label='Kick Bo']");
        tcp.hears("DROPPED Bo kicked");
    }

    @Test
    void aCountdownLeavesTheSettingsOpenForAHostWhoIsAtThem() throws IOException {
        BrowserPage ada = browser.desktop(server.link);
        ada.type("#name", "Ada");
        createRoom(ada);
        ada.choose("#set-bots", "3");
        ada.shows("#score", "of 4 left");
        ada.shows("#host-controls", "Hold");
        ada.click("#to-game");
        ada.satisfies("lobby.hidden && !arena.hidden");
    }

    @Test
    void aHostsPanelOffersTheLastMatchAndUncoversThePadForTheNextRide() throws IOException {
        BrowserPage ada = browser.phone(server.link).resize(320, 568, true);
        ada.type("#name", "Ada");
        createRoom(ada);
        ada.shows("#link", "?room=");
        ada.satisfies("!document.getElementById('save-last').href");
        tcp.enter(ada.text("#link"));
        tcp.ask("RIDE Bo any");
        ada.choose("#set-match", "3");
        for (int game = 0; game < 3; game++) {
            tcp.ask("READY");
            ada.satisfies("document.querySelector('[data-action=ready]:enabled:not([hidden])') !== null");
            // From the second game on, the panel is over this button.
            ada.run("document.querySelector('[data-action=ready]').click()");
            tcp.hears("FRAME .*");
            ada.satisfies("lobby.hidden");
            ada.click("[data-role=riding] #to-host");
            ada.shows("#people", "Bo");
            tcp.ask("USER Bo GO faster");
            tcp.hears("FRAME .*,1,on.*");
            tcp.askAtOnce("USER Bo TURN clockwise", 3);
            tcp.hears("OVER Ada .*");
        }

        ada.shows("#save-last[href]", "Save last match");
        assertThat((String) ada.run("return fetch(document.getElementById('save-last').href).then(csv => csv.text())"))
                .contains("1,\"Ada\",,3,3,3");
    }

    @Test
    void aProjectorShowsAClassOfThirtyAndASmallPhoneSaysThatThereIsMore() throws IOException {
        tcp.ask("USE line");
        String link = server.link + "?room=" + tcp.ask("CREATE 4 private");
        BrowserPage page = browser.desktop(link + "&watch").resize(1280, 720, false);
        String finishMatch = """
                window.tell = socket.onmessage;
                // The server's replies still come through, but not its news, which would overwrite ours.
                socket.onmessage = message => /^(OKAY|WAITING)/.test(message.data) && tell(message);
                const names = Array.from({length: 30}, (_, i) => 'Maximilian_Web' + (10 + i));
                const riders = end => names.slice(0, 10).map(name => `${name},#FF0000,${end}`).join(' ');
                const rows = names.map(name => name + ',12,0,here,3,1,-').join(' ');
                [`START 0 0 ${riders('5,5,E,0,on')}`, `OVER ${names[0]} 9 9 0`, `NEXT 99 0 20 0 ${riders('ready')}`,
                    `MATCH 10 9 ${names[0]}`, `POINTS ${rows}`, `RESULT 10 9 ${names[0]}`, `STANDINGS ${rows}`]
                    .forEach(data => tell({data}));
                """;
        page.beforeEachLoad("WebSocket = class extends WebSocket { constructor(url) { window.socket = super(url); } }");
        page.reload();
        page.shows("#settings", "4 seats");
        page.awaitRoom();
        page.run(finishMatch);
        page.shows("#billboard", "Maximilian_Web39");
        page.satisfies(fits("#billboard li, #billboard p:not(:empty), #billboard .qr"));
        page.run("tell({data: 'LOBBY 4'})");
        page.satisfies(fits("#records .table li, #seats li, #link"));

        page.open(link).click("[data-action=watch]");
        page.shows("#settings", "4 seats");
        page.awaitRoom();
        page.run("document.documentElement.classList.add('touch');" + finishMatch);
        for (int[] size : new int[][] {{320, 454}, {568, 270}}) {
            page.resize(size[0], size[1], true).shows("#more", "Scroll for all 30");
            page.satisfies(fits("#more, #verdict .primary:not([hidden])") + " && round.clientHeight > 60");
            page.satisfies("parseFloat(getComputedStyle(round.querySelector('.end')).fontSize) >= 12");
        }
    }
}
