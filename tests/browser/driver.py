"""Starts servers on loopback and works the app as a user would. The benchmarks use it too."""

import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
FLAGS = ["--disable-background-networking", "--disable-component-update"]
PROJECTOR = {"width": 1366, "height": 768}
STILL = 0.35  # seconds
# Resolves once Streamlit has finished and the page has then been still for a moment.
SETTLED = """(still) => new Promise((resolve) => {
  let since = performance.now();
  const timer = setInterval(() => {
    const busy = !document.querySelector('.stApp[data-test-script-state=notRunning] .st-key-share')
      || document.querySelector('.fpviz-player[aria-busy=true], [data-testid=stSkeleton]');
    if (busy) since = performance.now();
    if (performance.now() - since > 1000 * still) resolve(clearInterval(timer));
  }, 10);
})"""


@contextmanager
def served(*arguments, log=subprocess.DEVNULL):
    """Run `python -m ARGUMENTS PORT`, and give its address and its process."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", *arguments, str(port)]
    with subprocess.Popen(command, cwd=ROOT, stdout=log, stderr=log) as process:
        try:
            deadline = time.monotonic() + 60
            while not _listens(port):
                assert process.poll() is None, "the server stopped"
                assert time.monotonic() < deadline, "the server did not start"
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}", process
        finally:
            process.kill()


def fpviz_served(log=subprocess.DEVNULL):
    return served("fpviz", "--no-browser", "--port", log=log)


def _listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


class App:
    """One browser tab on the app."""

    def __init__(self, page):
        self.page = page
        self.player = page.locator(".fpviz-player")
        self.narration = self.player.get_by_role("status")

    def open(self, url):
        self.page.goto(url)
        return self.settle()

    def settle(self):
        if self.page.url.startswith("http"):
            self.page.evaluate(SETTLED, STILL)
        return self

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=isinstance(name, str)).first.click()
        self.settle()

    def go(self, page, view=None):
        self.click(page, "link")
        if view:
            self.click(view, "radio")

    def choose(self, menu, option):
        box = self.page.get_by_role("combobox", name=menu, exact=True)
        box.click()
        box.fill(option)
        self.click(re.compile(re.escape(option).replace("/", r"\/")), "option")

    def box(self, label):
        return self.page.get_by_role("textbox", name=label)

    def type(self, label, text):
        self.box(label).fill(text)
        self.box(label).blur()
        self.settle()

    def paste(self, text, min_support):
        self.go("Your data")
        self.type("One transaction per line", text)
        self.type("Minimum support", str(min_support))
        self.click("Step through this data")

    def upload(self, path):
        self.page.locator("input[type=file]").set_input_files(path)
        expect(self.page.get_by_role("combobox", name="Data")).to_have_value(path.name)
        self.settle()

    def press(self, key, times=1):
        for _ in range(times):
            self.page.keyboard.press(key)

    def download(self, name):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=name).click()
        return started.value.path().read_bytes()

    def nodes(self, slot="tree"):
        """The labels of the nodes on show."""
        labels = f'[data-slot="{slot}"] g.node > text:not(.badge)'
        return self.player.locator(labels).all_text_contents()

    def slot(self, name):
        return self.player.locator(f'[data-slot="{name}"]')

    def shows(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def at(self, step):
        expect(self.player.locator(".counter")).to_have_text(re.compile(rf"step {step:,}\b"))
