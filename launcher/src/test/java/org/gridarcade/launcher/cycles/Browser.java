package org.gridarcade.launcher.cycles;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The Chromium on the PATH, headless, with a window and storage for each player. Without one, the test is skipped. */
final class Browser implements AutoCloseable {
    private final ChromeDriver driver;
    private final String blank;

    Browser(Path folder) throws IOException {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--user-data-dir=" + Files.createDirectory(folder.resolve("chromium")));
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .withTimeout(Desktops.PATIENCE)
                .build();
        driver = new ChromeDriver(service, options);
        blank = driver.getWindowHandle();
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(bin -> new File(bin, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseGet(() -> abort("needs " + program + " on the PATH"));
    }

    BrowserPage desktop(String url) {
        return window(null).resize(1024, 640, false).open(url);
    }

    /** A touch screen, without what browsers keep from a page that comes over plain HTTP from another computer. */
    BrowserPage phone(String url) {
        BrowserPage page = window(null).resize(390, 720, true);
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
        page.beforeEachLoad("""
                for (const api of ['wakeLock', 'clipboard', 'share', 'getGamepads']) delete Navigator.prototype[api];
                """);
        return page.open(url);
    }

    /** Another tab of the browser in which a player's first one was opened. */
    BrowserPage secondTab(BrowserPage first, String url) {
        return window(first.window()).resize(500, 600, false).open(url);
    }

    /** Windows share Chromium's storage, so each player's keys begin with the handle of their first window. */
    private BrowserPage window(String firstWindow) {
        driver.switchTo().window(blank).switchTo().newWindow(WindowType.WINDOW);
        BrowserPage page = new BrowserPage(driver, driver.getWindowHandle());
        page.beforeEachLoad("""
                for (const method of ['getItem', 'setItem']) {
                    const shared = Storage.prototype[method];
                    Storage.prototype[method] = function (key, value) { return shared.call(this, '%s' + key, value); };
                }
                """.formatted(firstWindow == null ? page.window() : firstWindow));
        // Without a graphics card, sixty pictures a second in each window would starve the test of its processor.
        page.beforeEachLoad("""
                const nextPicture = requestAnimationFrame;
                window.requestAnimationFrame = picture => setTimeout(
                    () => nextPicture(now => window.isAimedAt ? requestAnimationFrame(picture) : picture(now)), 60);
                """);
        // A test's clicks are dated a second apart, or on a fast machine the page would take two for a double tap.
        page.beforeEachLoad("""
                let clicks = 0;
                const date = click => Object.defineProperty(click, 'timeStamp', {value: 1000 * ++clicks});
                addEventListener('click', date, true);
                """);
        // At the default cruising speed, a cycle would reach the edge before a test on a busy machine could steer it.
        page.beforeEachLoad("""
                if (location.host && !localStorage.getItem('cycles.cruising-speed')) {
                    localStorage.setItem('cycles.cruising-speed', 1);
                }
                """);
        return page;
    }

    /** Closes the players' windows, and returns what their consoles complained of. */
    List<String> reset() {
        List<String> complaints = driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
        driver.getWindowHandles().stream()
                .filter(window -> !window.equals(blank))
                .forEach(window -> driver.switchTo().window(window).close());
        driver.switchTo().window(blank);
        return complaints;
    }

    @Override
    public void close() {
        driver.quit();
    }
}
