import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import FLAGS, PROJECTOR, App, fpviz_served
from tests.programs import browser_path, lacking

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    if not (path := browser_path()):
        lacking("no Chromium or Chrome was found; FPVIZ_BROWSER can name one")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    path = tmp_path_factory.mktemp("server") / "log"
    with path.open("w") as log, fpviz_served(log) as (url, _):
        yield url, path


@pytest.fixture
def visit(browser, server):
    """Opens a new browser profile, and afterwards checks that nothing went wrong in any."""
    home, log = server
    logged, contexts, faults = log.stat().st_size, [], []

    def local(request):
        if not request.url.startswith((home, "file:", "data:", "blob:")):
            faults.append(f"a request left the machine: {request.url}")

    def visit(url=home, **options):
        contexts.append(browser.new_context(**{"viewport": PROJECTOR} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", local)
        return App(page).open(url)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
    said = log.read_bytes()[logged:].decode(errors="replace")
    assert "Traceback" not in said, said


@pytest.fixture
def app(visit):
    return visit()
