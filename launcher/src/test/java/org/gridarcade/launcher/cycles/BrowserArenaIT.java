package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The page's arena in Chromium: its switches, its touch controls, and how it fits small and large screens. */
class BrowserArenaIT extends BrowserFixture {
    private static final String SOUND = "[data-switch=sound]";
    private static final String FULL_SCREEN = "[data-switch=full-screen]";
    private static final String TWO_BUTTONS = "[data-switch=two-buttons]";

    /** Lists the matches in sight that are cut short, stick out of the screen or their list, or overlap another. */
    private static final String MISFITS = """
            const parts = [...document.querySelectorAll(arguments[0])].filter(part => part.checkVisibility());
            const box = part => part.getBoundingClientRect();
            const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1
                && a.top > b.top - 1 && a.bottom < b.bottom + 1;
            const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
            return parts.length === 0 ? ['nothing in sight'] : parts.filter(part =>
                    part.scrollWidth > part.clientWidth + 1
                    || !within(box(part), box(part.closest('ul') ?? part.closest('main')))
                    || parts.some(other => other !== part && overlap(box(part), box(other))))
                .map(part => part.outerHTML);
            """;

    BrowserArenaIT() {
        super(2);
    }

    /** The link to a new room, where riders with names of 15 characters have the first of the seats. */
    private String room(int seats, int riders) throws IOException {
        String code = tcp.ask("CREATE " + seats + " public");
        for (int rider = 0; rider < riders; rider++) {
            tcp.ask("ADD USER Wolfgang_Amade" + rider
                    + " CYCLE COLOUR #%02X80%02X".formatted(25 * rider, 250 - 25 * rider));
        }
        return server.link + "?room=" + code;
    }

    private BrowserPage phoneInLastOf(int seats) throws IOException {
        BrowserPage phone = browser.phone(room(seats, seats - 1));
        phone.type("#name", "Zoë" + Keys.ENTER);
        phone.shows("#levers", "Wall on");
        tcp.hears("FRAME .*");
        return phone;
    }

    private static void assertFits(BrowserPage page, String selector) {
        BrowserPage.patiently()
                .untilAsserted(
                        () -> assertThat((List<?>) page.run(MISFITS, selector)).isEmpty());
    }

    private static void awaitSwitch(BrowserPage page, String selector, boolean on) {
        page.satisfies("document.querySelector('#arena " + selector + "').ariaPressed === '" + on + "'");
    }

    @Test
    void aBrowserThatCannotRunThePageSaysWhatItNeeds() {
        BrowserPage phone = browser.phone(server.link);
        phone.shows("#start", "Main room");
        assertThat(phone.text("#not-started")).isEmpty();

        phone.beforeEachLoad("delete window.URLSearchParams;");
        phone.reload();
        phone.shows("#not-started", "this browser is too old");
        assertThat(browser.reset()).singleElement().asString().contains("URLSearchParams");
    }

    @Test
    void twoButtonsTurnLeftAndRightAndAreRemembered() throws IOException {
        BrowserPage phone = phoneInLastOf(3);
        String compass = "NESWNESW";
        int start = compass.indexOf(tcp.sees(2, ".,0,on").get(2));
        phone.tap(TWO_BUTTONS);
        awaitSwitch(phone, TWO_BUTTONS, true);
        phone.reload();
        phone.awaitRoom();
        phone.tap("[data-control=right]");
        tcp.sees(2, compass.charAt(start + 1) + ",1,on");
        phone.tap("[data-control=left]");
        tcp.sees(2, compass.charAt(start) + ",1,on");
    }

    @Test
    void soundPlaysUntilItIsMutedAndTheMuteIsRemembered() throws IOException {
        BrowserPage phone = phoneInLastOf(3);
        phone.beforeEachLoad("""
                window.sounds = 0;
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function () { sounds++; start.call(this); };
                """);
        phone.reload();
        BrowserPage.patiently().until(() -> {
            phone.tap("[data-control=wall]");
            return Boolean.TRUE.equals(phone.run("return sounds > 0"));
        });

        phone.tap(SOUND);
        awaitSwitch(phone, SOUND, false);
        phone.reload();
        awaitSwitch(phone, SOUND, false);
        phone.tap("[data-control=faster]");
        for (int press = 0; press < 2; press++) {
            phone.shows("#levers", "Wall");
            boolean on = phone.text("#levers").contains("Wall on");
            phone.tap("[data-control=wall]");
            phone.shows("#levers", on ? "Wall off" : "Wall on");
        }
        assertThat(phone.run("return sounds")).isEqualTo(0L);
    }

    @Test
    void oneSwitchEntersAndLeavesFullScreen() throws IOException {
        BrowserPage phone = phoneInLastOf(3);
        phone.tap(FULL_SCREEN);
        phone.satisfies("document.fullscreenElement !== null");
        awaitSwitch(phone, FULL_SCREEN, true);
        phone.tap(FULL_SCREEN);
        phone.satisfies("document.fullscreenElement === null");
    }

    @Test
    void bothWaysOfSteeringFitTheSmallestPhoneUprightAndSideways() throws IOException {
        BrowserPage phone = phoneInLastOf(10);
        for (boolean twoButtons : List.of(false, true)) {
            awaitSwitch(phone, TWO_BUTTONS, twoButtons);
            for (int[] size : new int[][] {{320, 480}, {568, 320}, {390, 720}, {844, 390}}) {
                phone.resize(size[0], size[1], true);
                assertFits(phone, "#grid, #left-of, #clock, #score button, #levers button, .turn, #riders li");
            }
            phone.tap(TWO_BUTTONS);
        }
    }

    @Test
    void longNamesAreWholeWhereAPhoneHasRoomForThem() throws IOException {
        BrowserPage phone = phoneInLastOf(5);
        for (int[] size : new int[][] {{390, 780}, {667, 320}, {844, 390}}) {
            phone.resize(size[0], size[1], true);
            assertFits(phone, "#riders .name");
        }
    }

    @Test
    void backDuringARideAddsNoEntryAndASecondBackBeforeItIsUndoneAsks() throws IOException {
        BrowserPage phone = phoneInLastOf(3);
        phone.run("""
                const asks = () => !dispatchEvent(new Event('beforeunload', {cancelable: true}));
                window.seen = [asks()];
                history.pushState = () => seen.push('added');
                addEventListener('popstate', () => seen.push(history.state?.depth ? 'undone' : asks()));
                """);
        phone.back();
        phone.satisfies("seen.join() === 'false,true,undone' && !arena.hidden");
    }

    @Test
    void soundThatWouldOverrideASilentSwitchWaitsToBeSwitchedOn() throws IOException {
        BrowserPage phone = phoneInLastOf(3);
        phone.beforeEachLoad("navigator.audioSession = {type: 'auto'}");
        phone.reload();
        awaitSwitch(phone, "[data-switch=sound]", false);
        phone.tap("#arena [data-switch=sound]");
        awaitSwitch(phone, "[data-switch=sound]", true);
        phone.satisfies("navigator.audioSession.type === 'playback'");
    }

    @Test
    void theCardOfARiderWhoIsOutCoversNeitherTheArenaNorTheNames() throws IOException {
        BrowserPage phone = phoneInLastOf(3);
        phone.press("e".repeat(10));
        phone.shows("#verdict", "Derezzed");
        for (int[] size : new int[][] {{320, 500}, {390, 635}}) {
            phone.resize(size[0], size[1], true);
            assertFits(phone, "#grid, #riders li, #verdict");
        }
    }

    @Test
    void aProjectorShowsTenLongNamesWhole() throws IOException {
        BrowserPage projector = browser.desktop(room(10, 10) + "&watch");
        tcp.hears("FRAME .*");
        tcp.askAtOnce("USER Wolfgang_Amade9 GO faster", 10);
        projector.shows("#score", "9 of 10 left");
        for (int[] size : new int[][] {{1024, 768}, {1280, 600}, {1920, 1080}}) {
            projector.resize(size[0], size[1], false);
            assertFits(projector, "#riders .name, #grid, #billboard");
        }
    }
}
