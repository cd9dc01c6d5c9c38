package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The page in Chromium, on the real jar's server. One test has the main room, and each of the others makes its own. */
class BrowserIT extends BrowserFixture {
    BrowserIT() {
        super(2);
    }

    private static BrowserPage ride(BrowserPage page, String name) {
        page.type("#name", name + Keys.ENTER);
        page.shows(".riders", name);
        return page;
    }

    /** The link to a new room, in which these riders sit. */
    private String roomWith(String... names) throws IOException {
        String code = tcp.ask("CREATE 3 public");
        for (int i = 0; i < names.length; i++) {
            tcp.ask("ADD USER " + names[i] + " CYCLE COLOUR "
                    + List.of("#30D5FF", "black", "red").get(i));
        }
        return server.link + "?room=" + code;
    }

    /** The way across the grid, and then the way up or down it, with the most room for a parked rider. */
    private List<String> openWays(int rider) throws IOException {
        List<String> cycle = tcp.sees(rider, ".,0,\\w+");
        return List.of(
                Integer.parseInt(cycle.get(0)) < 500 ? "E" : "W", Integer.parseInt(cycle.get(1)) < 500 ? "S" : "N");
    }

    private static String control(String name) {
        return "[data-control=" + name + "]";
    }

    @Test
    void aDesktopAndAPhonePlayAWholeGameWithRidersOnEveryOtherTransport() throws IOException {
        Desktops.Program bot = server.arcade("cycles bot 127.0.0.1:" + server.port + " --name Link --games 1");
        BrowserPage desktop = ride(browser.desktop(server.link), "Ada");
        BrowserPage phone = browser.phone(server.link);
        phone.type("#name", "Zoë");
        phone.tap("#join");
        phone.shows("#seats", "Zoë you");
        phone.shows("#seats", "Link");
        assertThat(server.askByUdp("ADD USER Udp CYCLE COLOUR black")).isEqualTo("OKAY");
        tcp.ask("ADD USER Tcp CYCLE COLOUR #010101");
        List<String> riders = List.of(
                        tcp.hears("START .*").replaceAll(",\\S+", "").split(" "))
                .subList(3, 8);
        int ada = riders.indexOf("Ada");
        int zoe = riders.indexOf("Zoë");
        tcp.sees(riders.indexOf("Link"), ".,[1-9],on");
        server.console.type("kick Link");
        server.console.type("kick Udp");

        phone.reload();
        phone.shows("#levers", "Wall on");
        phone.shows("#score", "3 of 5 left");
        phone.hold(control(openWays(zoe).get(0)), control("faster"));
        tcp.sees(zoe, "[EW],[2-9],on");
        tcp.hears("DEREZ " + zoe + " .*");
        phone.release();
        phone.shows("#verdict", "Derezzed");

        desktop.shows("#score", "2 of 5 left");
        desktop.press("e");
        tcp.sees(ada, ".,1,on");
        server.console.type("kick Tcp");
        String result = server.console.awaitLine("game over: winner=Ada .*");
        String score = result.replaceAll(".* score=(\\d+) .*", "$1");
        // The words stay in the page after the intermission, which a busy machine may have slept through.
        desktop.satisfies("/You win!.* a wall of " + score + "\\spx.*Ada1 win/s.test(verdict.textContent)");
        assertThat(bot.err()).content().contains("Link was kicked");

        phone.shows("#seats", "Zoë you");
        phone.shows("#lobby", "Waiting for 3 more riders");
        desktop.click("#lobby [data-action=leaders]");
        desktop.shows("#leaders", "Ada " + score + " px");
    }

    @Test
    void twoThumbsSteerAPhoneHeldEitherWay() throws IOException {
        BrowserPage phone = ride(browser.phone(roomWith("Bo", "Cy")), "Ada");
        List<String> ways = openWays(2);
        phone.tap(control(ways.get(0)), control("wall"));
        tcp.sees(2, ways.get(0) + ",1,off");

        phone.resize(800, 360, true);
        phone.satisfies("pad.getBoundingClientRect().x < grid.getBoundingClientRect().x");
        phone.tap(control(ways.get(1)), control("wall"));
        tcp.sees(2, ways.get(1) + ",1,on");
        phone.satisfies("scrollY === 0 && visualViewport.scale === 1 && grid.clientHeight > 320");
    }

    @Test
    void keysAndAGamepadSteerAndTheWallIsDrawn() throws IOException {
        BrowserPage page = ride(browser.desktop(roomWith("Bo", "Cy")), "Ada");
        List<String> ways = openWays(2);
        page.shows("#instruments", "WALL ON");
        page.press(" ");
        tcp.sees(2, ".,0,off");
        page.press("/" + Map.of("E", "d", "W", Keys.ARROW_LEFT).get(ways.get(0)));
        List<String> start = tcp.sees(2, ways.get(0) + ",1,on");

        page.run(
                "navigator.getGamepads = () => [null, {axes: [0, arguments[0]], buttons: []}]",
                "S".equals(ways.get(1)) ? 1 : -1);
        tcp.sees(2, ways.get(1) + ",1,on");
        // Cyan was taken, so Ada was given orange.
        page.satisfies("""
                (() => {
                    const copy = new OffscreenCanvas(7, 7).getContext('2d');
                    const corner = grid => 3 - Math.round(grid * settled.width / 1000);
                    copy.drawImage(settled, corner(%s), corner(%s));
                    return copy.getImageData(0, 0, 7, 7).data.join().includes('255,138,0,255');
                })()""".formatted(start.get(0), start.get(1)).strip());
    }

    @Test
    void refusalsStandBesideTheirFieldsAndChoicesAreRemembered() throws IOException {
        BrowserPage page = browser.desktop(roomWith("Bo"));
        page.satisfies("document.activeElement.id === 'name'");
        page.type("#name", "あいうえおかきくけこさ");
        page.click("#name-offer");
        page.satisfies("document.getElementById('name').value === 'あいうえおかきくけこ'");
        page.type("#name", "<img/src=x>" + Keys.ENTER);
        page.shows("#name-refusal", "A name has only letters");
        page.type("#name", "bo" + Keys.ENTER);
        page.shows("#name-refusal", "The name Bo is taken");
        page.click(".swatch[title=Cyan]");
        page.type("#name", "Mary Ann" + Keys.ENTER);
        page.shows("#colour-refusal", "That colour is taken by Bo");
        page.click(".swatch[title=Yellow]");

        page.reload();
        page.click("#join");
        tcp.ask("USE line");
        tcp.hears("NEXT .* Bo,#30D5FF,waiting Mary_Ann,#FFE600,waiting");
        page.click("#leave");
        tcp.hears("NEXT .* Bo,#30D5FF,waiting");
    }

    @Test
    void aChosenColourIsGivenUpForAnyFreeOne() throws IOException {
        BrowserPage page = browser.desktop(roomWith("Bo"));
        page.click(".swatch[title=Cyan]");
        page.type("#name", "Ada" + Keys.ENTER);
        page.shows("#colour-refusal", "That colour is taken by Bo");

        page.click(".swatch[title='Any free colour']");
        page.click("#join");

        page.shows("#seats", "Bo Ada you");
    }

    @Test
    void aPrivateRoomIsCreatedJoinedByItsCodeAndFilledWithBots() throws IOException {
        String listed = roomWith().replaceAll(".*=", "");
        BrowserPage phone = browser.phone(server.link + "?room=ZZZZZZ");
        phone.shows("#problem", "There is no room ZZZZZZ");
        phone.type("#name", "Ada");
        phone.tap("[data-action=rooms]");
        phone.shows("#listings", listed);
        phone.tap("[name=seats][value='5']");
        phone.tap("[name=private]");
        phone.run("for (const tap of [1, 2]) document.querySelector('#create-form button').click()");
        phone.shows("#lobby", "Waiting for 1 more rider");
        phone.shows("#settings", "5 seats");
        phone.shows("#link", "?room=");
        String code = phone.text("#link").replace(server.link + "?room=", "");
        phone.satisfies("location.search === '?room=" + code + "'");
        phone.tap("#share");
        phone.shows("#share", "Copied");

        BrowserPage desktop = browser.desktop(server.link);
        desktop.type("#name", "Bo");
        desktop.click("[data-action=rooms]");
        desktop.shows("#listings", listed + " 3 of 3 free");
        assertThat(desktop.text("#listings")).doesNotContain(code);
        // After the main room comes the newest with a free seat.
        desktop.click("#listings li:nth-child(2) button");
        desktop.shows("#lobby", listed);
        desktop.click("#lobby [data-action=rooms]");
        desktop.type("#code", server.link + "?room=" + code + "." + Keys.ENTER);
        desktop.shows("#seats", "Ada Bo you");
        phone.choose("#set-bots", "3");
        phone.shows("#score", "of 5 left");
    }

    @Test
    void aLostConnectionALapsedSeatAndASecondTabAllEndInTheSameSeat() throws IOException {
        String link = roomWith();
        BrowserPage phone = ride(browser.phone(link), "Ada");
        tcp.ask("USE line");
        tcp.hears("NEXT .* Ada,.*");
        phone.open("about:blank");
        tcp.hears("NEXT - 3 0 \\d+");
        phone.open(link).shows("#problem", "Your place was lost");
        phone.shows("#seats", "Ada you");

        tcp.ask("ADD USER Bo CYCLE COLOUR red");
        tcp.ask("ADD USER Cy CYCLE COLOUR blue");
        tcp.sees(0, ".,0,on");
        phone.beginOutage();
        phone.endOutage();

        BrowserPage second = browser.secondTab(phone, server.link);
        second.click("[data-action=reclaim]");
        second.shows("#arena[data-role=riding]", "Ada");
        phone.shows("#elsewhere", "another tab");
        second.press(" ");
        tcp.sees(0, ".,0,off");
        phone.tap("[data-action=reclaim]");
        phone.shows("#levers", "Wall off");
        second.shows("#elsewhere", "another tab");
    }

    @Test
    void aProjectorOnlyWatchesAndALatecomerIsOfferedTheNextGame() throws IOException {
        String link = roomWith("Bo", "Cy");
        BrowserPage projector = browser.desktop(link + "&watch");
        projector.shows("#lobby", link);
        projector.shows("#lobby", "LEADER BOARD");
        projector.satisfies("[...document.querySelectorAll('.qr')].every(qr => qr.naturalWidth > 0)");
        assertThat(projector.text("button[data-action]")).isEmpty();

        tcp.ask("ADD USER Di CYCLE COLOUR red");
        projector.shows("#riders", "Bo 0 px Cy 0 px Di 0 px");
        projector.shows("#billboard", link);

        BrowserPage phone = browser.phone(link);
        phone.type("#name", "Ada" + Keys.ENTER);
        phone.shows("#verdict", "Watching In the next game");
    }
}
