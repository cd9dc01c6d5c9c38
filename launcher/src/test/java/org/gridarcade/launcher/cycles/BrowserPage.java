package org.gridarcade.launcher.cycles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.awaitility.core.ConditionFactory;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** One player's window. Whatever looks for something waits for it. */
record BrowserPage(ChromeDriver driver, String window) {
    private static final String AIM = """
            const points = arguments[0].map(selector => {
                const target = [...document.querySelectorAll(selector)].find(any => any.checkVisibility());
                if (!target || target.disabled || document.getAnimations().length > 0) return null;
                target.scrollIntoView({block: 'nearest'});
                const box = target.getBoundingClientRect();
                const point = {x: box.x + box.width / 2, y: box.y + box.height / 2};
                const hit = document.elementFromPoint(point.x, point.y);
                return hit && (target.contains(hit) || hit === target.parentElement) ? point : null;
            });
            window.isAimedAt = !points.includes(null);
            return isAimedAt ? points : null;
            """;

    static ConditionFactory patiently() {
        return await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(30))
                .atMost(Desktops.PATIENCE);
    }

    BrowserPage open(String url) {
        front().get(url);
        return this;
    }

    void reload() {
        front().navigate().refresh();
    }

    /** Waits until a page that has just loaded has been told all about its room, which ends with {@code MAY}. */
    void awaitRoom() {
        satisfies("document.querySelector('[data-may]:not([hidden])') !== null");
    }

    BrowserPage resize(int width, int height, boolean mobile) {
        front().executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", mobile));
        return this;
    }

    void beforeEachLoad(String script) {
        front().executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    Object run(String script, Object... arguments) {
        return front().executeScript(script, arguments);
    }

    void type(String selector, String text) {
        click(selector);
        run("document.activeElement.select()");
        driver.findElement(By.cssSelector(selector)).sendKeys(text);
    }

    void choose(String select, String value) {
        By option = By.cssSelector(select + " [value='" + value + "']");
        aim(List.of(select), points -> driver.findElement(option).click());
    }

    void back() {
        run("history.back()");
    }

    /** Cuts the connection at its next request, and lets no other open until {@link #endOutage}. */
    void beginOutage() {
        run("""
                window.Working = WebSocket;
                const send = Working.prototype.send;
                Working.prototype.send = function () {
                    Working.prototype.send = send;
                    window.WebSocket = class {
                        static OPEN = Working.OPEN;
                        close() {}
                    };
                    this.close();
                };
                """);
        shows("#lost", "not answering");
    }

    void endOutage() {
        run("window.WebSocket = Working");
        satisfies("lost.hidden");
    }

    void press(CharSequence keys) {
        new Actions(front()).sendKeys(keys).perform();
    }

    void click(String selector) {
        click(selector, () -> {});
    }

    /** Lets something happen while the mouse button is down. */
    void click(String selector, Runnable meanwhile) {
        Map<?, ?> point = aim(List.of(selector), points -> mouse("mousePressed", points.get(0)))
                .get(0);
        meanwhile.run();
        mouse("mouseReleased", point);
    }

    private void mouse(String type, Map<?, ?> point) {
        driver.executeCdpCommand(
                "Input.dispatchMouseEvent",
                Map.of("type", type, "x", point.get("x"), "y", point.get("y"), "button", "left", "clickCount", 1));
    }

    /** Puts a finger on each of these at once. */
    void hold(String... selectors) {
        aim(List.of(selectors), points -> {
            List<Map<String, Object>> fingers = new ArrayList<>();
            for (Map<?, ?> point : points) {
                fingers.add(Map.of("id", fingers.size(), "x", point.get("x"), "y", point.get("y")));
            }
            driver.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", fingers));
        });
    }

    void release() {
        front().executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    void tap(String... selectors) {
        hold(selectors);
        release();
    }

    /**
     * Presses the middles of things, once those are on screen, enabled and not covered, and returns them. The page
     * draws no picture between the aim and the press, since that could put another button there.
     */
    private List<Map<?, ?>> aim(List<String> selectors, Consumer<List<Map<?, ?>>> press) {
        // The page answers the last input in its next picture, and may move its buttons then.
        awaitPicture();
        List<?> found =
                (List<?>) patiently().alias(selectors.toString()).until(() -> run(AIM, selectors), Objects::nonNull);
        List<Map<?, ?>> points = found.stream().<Map<?, ?>>map(Map.class::cast).toList();
        press.accept(points);
        run("isAimedAt = false");
        return points;
    }

    void awaitPicture() {
        run("return new Promise(drawn => requestAnimationFrame(drawn))");
    }

    /** The text of everything in sight that matches. */
    String text(String selector) {
        return (String) run("""
                return [...document.querySelectorAll(arguments[0])].filter(any => any.checkVisibility())
                    .map(any => any.innerText).join(' ').replace(/\\s+/g, ' ')
                """, selector);
    }

    void shows(String selector, String words) {
        patiently().untilAsserted(() -> assertThat(text(selector)).as(selector).contains(words));
    }

    void satisfies(String condition) {
        patiently().alias(condition).until(() -> Boolean.TRUE.equals(run("return " + condition)));
    }

    private ChromeDriver front() {
        if (!driver.getWindowHandle().equals(window)) {
            driver.switchTo().window(window);
        }
        return driver;
    }
}
