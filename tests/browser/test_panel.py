import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from pua.panel.view import read_asset
from tests.browser.chromium import run_chromium
from tests.panel.receipts import MARKUP, add_holdout, add_receipts
from tests.panel.running import run_panel

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with run_chromium() as chromium:
        yield chromium


@pytest.fixture
def panel(home):
    with run_panel(home) as running:
        yield running


@pytest.fixture
def visit(browser, panel):
    """Opens the page. Any script error, breach of the policy or request to another address fails the test."""
    pages, faults = [], []

    def open_page(**options):
        pages.append(page := browser.new_page(**{"locale": "en-US"} | options))
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        own = urlsplit(panel.url).netloc
        page.on("request", lambda request: own in request.url or faults.append(request.url))
        page.goto(panel.url)
        expect(page.locator("h1")).to_be_visible()
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not faults


def test_a_push_goes_from_open_experiment_to_receipt_without_a_reload(visit, chat):
    page = visit()
    expect(page.get_by_text("No receipts yet")).to_be_visible()
    for _ in range(3):
        chat.edit()
    chat.command("push evidence")
    chat.succeed()
    expect(page.locator("#open")).to_contain_text("of 3 steps collected")
    for _ in range(3):
        chat.succeed()
    expect(page.locator("#receipts .verdict")).to_have_text("Changed approach")
    expect(page.locator("#ranking")).to_contain_text("Too few samples")
    expect(page.locator("#open")).to_contain_text("Nothing is being measured")


def test_an_update_keeps_focus_scroll_and_what_was_unfolded(visit, home):
    for number in range(8):
        add_receipts(home, 2, f"Phrase {number}.")
    page = visit()
    page.locator("summary").press("Enter")
    page.locator("summary").evaluate("node => node.scrollIntoView()")
    card = page.locator("#receipts article").first.element_handle()
    place = page.locator("summary").bounding_box()
    add_receipts(home, 1, "A new one.")
    expect(page.locator("summary")).to_have_text("4 more")
    expect(page.locator("summary")).to_be_focused()
    expect(page.locator("#ranking").get_by_text("A new one.")).to_be_visible()
    assert page.locator("summary").bounding_box() == place
    assert card.evaluate("node => node.isConnected && node.previousElementSibling.textContent.includes('A new one.')")


def test_filters_and_language_work_by_keyboard_and_outlast_a_reload(visit, home):
    add_receipts(home, text="From one host.")
    add_receipts(home, text="From the other.", host="dsh")
    page = visit()
    for key in ("Tab", "ArrowDown", "Tab", "End"):
        page.keyboard.press(key)
    expect(page.locator("#receipts h3")).to_have_text(["From the other."])
    expect(page.locator("[name=host]")).to_be_focused()
    page.reload()
    expect(page.locator("h1")).to_contain_text("回执")
    expect(page.locator("[name=host]")).to_have_value("dsh")


def test_markup_in_a_phrase_is_shown_as_text(visit, home):
    add_receipts(home, text=MARKUP)
    page = visit()
    expect(page.locator("q")).to_have_text([MARKUP, MARKUP])
    assert page.locator("img").count() == 0


def test_bars_are_as_long_as_their_counts(visit, home):
    add_receipts(home)
    bars = visit().get_by_role("row", name="Tool calls")
    before, after = (bars.locator(f"rect.{window}").bounding_box()["width"] for window in ("before", "after"))
    assert after / before == pytest.approx(9 / 12, abs=0.01)


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_a_phone_needs_no_sideways_scrolling(visit, home, locale):
    add_holdout(home, 30, 20, 10)
    add_receipts(home, text="unbroken" * 30, flavor="long" * 30)
    page = visit(viewport={"width": 320, "height": 640}, locale=locale)
    assert page.locator("html").evaluate("node => node.scrollWidth") == 320


@pytest.mark.parametrize(("scheme", "colour"), [("light", "rgb(255, 255, 255)"), ("dark", "rgb(24, 27, 33)")])
def test_colours_follow_the_system(visit, scheme, colour):
    expect(visit(color_scheme=scheme).locator(".card")).to_have_css("background-color", colour)


def test_both_files_download_with_no_token_in_their_source(visit, home):
    add_receipts(home, text="先跑检查。")
    page, texts = visit(), {}
    for kind in ("csv", "json"):
        with page.expect_download() as pending:
            page.get_by_role("button", name=kind).press("Enter")
        assert pending.value.suggested_filename.endswith(kind) and "token" not in pending.value.url
        texts[kind] = pending.value.path().read_text(encoding="utf-8")
    assert texts["csv"].startswith("\ufeff") and "先跑检查。" in texts["csv"]
    assert json.loads(texts["json"])[0]["phrase"]["text"] == "先跑检查。"


def test_it_says_when_the_server_is_gone_and_keeps_the_last_figures(visit, home, panel):
    add_receipts(home)
    page = visit()
    expect(page.get_by_text("pua is not answering")).to_be_hidden()
    panel.process.kill()
    expect(page.get_by_text("pua is not answering")).to_be_visible()
    expect(page.get_by_text("Live", exact=True)).to_be_hidden()
    expect(page.locator("#receipts article")).to_be_visible()


def test_the_view_mounts_in_another_page_recovers_and_unmounts(browser, panel, home):
    add_receipts(home)
    page = browser.new_page(locale="en-US")
    html = "<style>h1 { display: none }</style><p class=card>Host</p><div id=tab></div>"
    page.route("**/host", lambda route: route.fulfill(content_type="text/html", body=html))
    address = urlsplit(panel.url)
    page.goto(f"http://{address.netloc}/host")
    page.add_script_tag(content=read_asset("mount.js"))
    page.evaluate("url => { window.unmount = mountPanel(tab, url) }", f"/view?{address.query}")
    expect(page.locator("h1")).to_be_visible()
    expect(page.get_by_text("Host", exact=True).and_(page.locator("p"))).to_have_css("padding-left", "0px")
    for offline in (True, False):
        page.context.set_offline(offline)
        expect(page.get_by_text("pua is not answering")).to_be_visible(visible=offline)
    page.clock.install()
    page.evaluate("() => { unmount(); window.asked = 0; window.fetch = async () => { asked++ } }")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(60_000)
    assert page.evaluate("asked") == 0
    page.close()
