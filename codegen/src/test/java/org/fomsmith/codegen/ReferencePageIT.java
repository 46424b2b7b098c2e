package org.fomsmith.codegen;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.fomsmith.codegen.support.FomXml.array;
import static org.fomsmith.codegen.support.FomXml.attribute;
import static org.fomsmith.codegen.support.FomXml.enumeration;
import static org.fomsmith.codegen.support.FomXml.fixedRecord;
import static org.fomsmith.codegen.support.FomXml.objectClass;
import static org.fomsmith.codegen.support.FomXml.objects;
import static org.fomsmith.codegen.support.FomXml.tag;
import static org.fomsmith.codegen.support.FomXml.types;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fomsmith.codegen.support.FomXml;
import org.fomsmith.codegen.support.Run;
import org.fomsmith.codegen.support.Shared;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Uses the reference page in headless Chromium. */
class ReferencePageIT {
    @TempDir
    private static Path folder;

    private static Playwright playwright;
    private static Browser browser;
    private static Path sample;

    private final List<String> scriptErrors = new ArrayList<>();
    private Page page;

    private static Optional<Path> chromium() {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(bin -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(bin, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    private static Path render(String name, Path... modules) throws Exception {
        Path file = folder.resolve(name + ".html");
        new Run(folder, "p", modules).settings.build().docs(file, name);
        return file;
    }

    private static Path renderSample() throws Exception {
        String filler = IntStream.range(0, 60)
                .mapToObj(i -> attribute("Part" + i, "HLAoctet"))
                .collect(joining());
        String hull = """
                <attribute notes="N1"><name>Hull</name><dataType>Hull</dataType><sharing>Publish</sharing>
                <transportation>HLAbestEffort</transportation><order>TimeStamp</order>
                <semantics>&lt;img src=x onerror="throw 1"&gt; keeps the water out</semantics></attribute>""";
        return render(
                "Fleet",
                FomXml.write(
                        folder,
                        "Ships.xml",
                        objects(objectClass(
                                "Ship", filler, hull, objectClass("Tug", attribute("Long".repeat(40), "HLAoctet")))),
                        types(
                                fixedRecord("Hull", "Coats:Coats"),
                                array("Coats", "Paint", "Dynamic", "RPRlengthlessArray"),
                                enumeration("Paint", "HLAinteger32BE", "Grey=1", "Rust=4711")),
                        tag("notes", tag("note", tag("label", "N1"), tag("semantics", "Dry by default.")))),
                FomXml.write(
                        folder,
                        "Radio.xml",
                        tag("modelIdentification", tag("name", "Wireless at sea")),
                        objects(objectClass("Ship", attribute("Channel", "HLAoctet")))));
    }

    /** Not before all tests, where the lack of a browser would hide that they are skipped. */
    @BeforeEach
    void open() throws Exception {
        assumeTrue(chromium().isPresent(), "No browser: put chromium on the PATH");
        if (browser == null) {
            sample = renderSample();
            playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(chromium().orElseThrow())
                            .setArgs(List.of("--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND")));
        }
        page = browser.newPage(new Browser.NewPageOptions().setViewportSize(900, 700));
        page.onPageError(scriptErrors::add);
        page.navigate(sample.toUri().toString());
    }

    @AfterEach
    void close() {
        if (page != null) {
            page.close();
        }
        assertThat(scriptErrors).isEmpty();
    }

    @AfterAll
    static void closeBrowser() {
        if (playwright != null) {
            playwright.close();
        }
    }

    private static LocatorAssertions expect(Locator locator) {
        return PlaywrightAssertions.assertThat(locator);
    }

    private Locator at(String anchor) {
        return page.locator("[id='" + anchor + "']");
    }

    private Locator visit(String anchor) {
        page.evaluate("anchor => location.hash = anchor", anchor);
        expect(at(anchor)).isFocused();
        return at(anchor);
    }

    private void search(String query) {
        page.keyboard().press("/");
        page.keyboard().type(query);
        page.keyboard().press("Enter");
    }

    private Object scrollTop() {
        return page.evaluate("document.querySelector('main').scrollTop");
    }

    private Object entriesThatScrollSideways() {
        return page.evaluate("""
                () => [...document.querySelectorAll('section')].filter(section => {
                  document.querySelector('.shown').classList.remove('shown');
                  section.classList.add('shown');
                  return [document.documentElement, section.parentElement, document.getElementById('index'), ...section.querySelectorAll('dd')]
                      .some(pane => pane.scrollWidth > pane.clientWidth);
                }).map(section => section.id)""");
    }

    @Test
    void aMemberShowsItsOwnModuleItsDeliveryAndItsNotes() {
        assertThat(visit("HLAobjectRoot.Ship:Hull").innerText())
                .contains(
                        "Defined in: Ships.xml",
                        "Transportation: HLAbestEffort",
                        "Order: TimeStamp",
                        "Sharing: Publish",
                        "Dry by default.");
    }

    @Test
    void aClassNamesEachModuleThatAddsToIt() {
        assertThat(visit("HLAobjectRoot.Ship").innerText()).contains("Ships.xml (61), Radio.xml (1)");
    }

    @Test
    void anArrayShowsItsEncoding() {
        assertThat(visit("type.Coats").innerText()).contains("RPRlengthlessArray");
    }

    @ParameterizedTest
    @CsvSource({
        "hull, type.Hull",
        "Ship.Hull, HLAobjectRoot.Ship:Hull",
        "Tug.Hull, HLAobjectRoot.Ship.Tug:Hull",
        "4711, type.Paint:Rust",
        "0x1267, type.Paint:Rust",
        "paint 1, type.Paint:Grey",
        "Radio, module.Radio.xml",
        "wireless, module.Radio.xml",
        "dry by default, HLAobjectRoot.Ship:Hull",
        "<img, HLAobjectRoot.Ship:Hull"
    })
    void theKeyboardAloneLeadsFromASearchToWhatMatched(String query, String anchor) {
        search(query);

        expect(at(anchor)).isFocused();
        expect(at(anchor)).isInViewport();
    }

    @Test
    void aMembersLinkOpensItsRowAfresh() {
        page.navigate("about:blank");
        page.navigate(sample.toUri() + "#HLAobjectRoot.Ship:Hull");

        expect(at("HLAobjectRoot.Ship:Hull")).isInViewport();
    }

    @Test
    void backReturnsToThePlaceAndTheLinkThatWasFollowed() {
        visit("HLAobjectRoot.Ship");
        Locator link = at("HLAobjectRoot.Ship:Hull").locator("a[href='#type.Hull']");
        link.scrollIntoViewIfNeeded();
        Object before = scrollTop();
        link.click();
        expect(at("type.Hull")).isFocused();

        page.goBack();

        expect(link).isFocused();
        assertThat(scrollTop()).isEqualTo(before).isNotEqualTo(0);
    }

    @Test
    void usedByFollowsATypeThroughToTheAttribute() {
        visit("type.Paint").getByText("Ship.Hull").click();

        expect(at("HLAobjectRoot.Ship:Hull")).isFocused();
    }

    @Test
    void oneTabAfterOpeningAnEntryReachesItsFirstLink() {
        page.locator("#index").getByText("Tug").press("Enter");
        expect(at("HLAobjectRoot.Ship.Tug")).isFocused();
        page.keyboard().press("Tab");

        expect(at("HLAobjectRoot.Ship.Tug").locator("a").first()).isFocused();
    }

    @Test
    void nothingScrollsSideways() {
        assertThat(entriesThatScrollSideways()).isEqualTo(List.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rpr2-modules", "netn4-hla4"})
    void aPublicFomIsSearchedAndFits(String set) throws Exception {
        page.navigate(render(set, Shared.path("corpus/sets/" + set)).toUri().toString());
        search("BaseEntity.Spatial");

        expect(at("HLAobjectRoot.BaseEntity:Spatial")).isInViewport();
        assertThat(at("HLAobjectRoot.BaseEntity:Spatial").innerText()).contains("RPR-Base_v2.0.xml", "HLAbestEffort");
        assertThat(entriesThatScrollSideways()).isEqualTo(List.of());
    }
}
