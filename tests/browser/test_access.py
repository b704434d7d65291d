"""Other screens, other eyes, and a user who does anything at all."""

import random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from fpviz.data.examples import examples

OURS = '.fpviz-player, [class^="fpviz-"]'
PAGES = {
    "Step through": [None],
    "Compare orders": [None],
    "Results": ["Itemsets", "Rules", "Lattice"],
    "Practice": ["Predict", "Build", "Check my homework", "New problem"],
    "Your data": [None],
}


def serious(app):
    found = Axe().run(app.page, OURS).response["violations"]
    return [
        (each["id"], node["html"][:120], node["failureSummary"])
        for each in found
        for node in each["nodes"]
        if each["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(visit, scheme):
    app = visit(color_scheme=scheme, reduced_motion="reduce")
    for step in 1, 8, 23, 62, 139:
        app.player.get_by_role("slider").fill(str(step))
        assert (
            app.page.evaluate(
                "document.querySelector('.fpviz-player').getAnimations({subtree: true}).length"
            )
            == 0
        )
        assert serious(app) == []
    for page, views in list(PAGES.items())[1:]:
        for view in views:
            app.go(page, view)
            assert serious(app) == []


def test_a_phone(visit):
    app = visit(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    app.player.get_by_role("button", name="Mine").tap()
    app.player.get_by_role("button", name="Forward").tap()
    app.at(45)
    main = app.page.locator(".stMain")
    assert main.evaluate("node => node.scrollWidth") == 390
    expect(app.narration).to_be_in_viewport()
    expect(app.player.locator("g.node").first).to_be_in_viewport()


def test_a_large_projector_is_filled(visit):
    app = visit(viewport={"width": 1920, "height": 1080})
    box = app.player.bounding_box()
    assert (box["width"] > 1880, 1060 < box["y"] + box["height"] <= 1080) == (True, True)
    assert app.narration.bounding_box()["height"] > 30


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_walk(app, seed):
    """The fixture fails the test on any traceback or script error."""
    chance, support = random.Random(seed), "2"
    titles = [example.title for example in examples().values()]
    for _ in range(40):
        match chance.choice(["page", "page", "keys", "click", "click", "support", "data", "edit"]):
            case "page":
                page = chance.choice(list(PAGES))
                app.go(page, chance.choice(PAGES[page]))
            case "keys":
                for key in chance.choices(
                    ["ArrowRight", "ArrowDown", "End", "PageUp", "Home"], k=9
                ):
                    app.press(key)
                app.press("Escape")
            case "click":
                buttons = app.page.locator(".fpviz-player button:visible:not(:text('Present'))")
                if count := buttons.count():
                    buttons.nth(chance.randrange(count)).dispatch_event("click")
            case "support":
                app.type("Minimum support", support := chance.choice(["1", "3", "40%", "99", "x"]))
            case "data":
                app.choose("Data", chance.choice(titles[1:]))
                support = app.box("Minimum support").input_value()
            case "edit":
                rows = (
                    chance.sample("pqrstu", chance.randint(1, 4))
                    for _ in range(chance.randint(0, 9))
                )
                app.paste("\n".join(map(" ".join, rows)), support)
        app.settle()
        assert app.page.locator(".stException").count() == 0
        assert app.box("Minimum support").input_value() == support
        if app.page.get_by_role("alert").count():
            assert app.player.count() == 0
        elif (
            app.player.count()
            and "Sorted" not in (text := app.player.inner_text())
            and "Transactions" in text
        ):
            edited = "Your data" in app.page.get_by_role("combobox", name="Data").input_value()
            items = set(app.slot("rows").locator(".item").all_text_contents())
            assert (items <= set("pqrstu")) == edited
