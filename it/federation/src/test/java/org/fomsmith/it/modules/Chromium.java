package org.fomsmith.it.modules;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One headless browser for all tests of a class. It can reach nothing but 127.0.0.1. */
final class Chromium implements AutoCloseable {
    private Playwright playwright;
    private Browser browser;

    /** Where there is no browser, the calling test is skipped. */
    Page open(int width) {
        Optional<Path> program = Stream.of(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .flatMap(bin -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(bin, name)))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(program.isPresent(), "No browser: put chromium on the PATH");
        if (browser == null) {
            playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(program.get())
                            .setArgs(List.of(
                                    "--disable-quic",
                                    "--enable-unsafe-swiftshader",
                                    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")));
            PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
        }
        return browser.newPage(new Browser.NewPageOptions().setViewportSize(width, 900));
    }

    @Override
    public void close() {
        if (playwright != null) {
            playwright.close();
        }
    }
}
