"""Programs that some tests need from the machine."""

import os
import shutil

import pytest

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
)


def lacking(reason):
    """Skip a test, or fail it where everything is meant to be installed."""
    (pytest.fail if os.environ.get("FPVIZ_REQUIRE_PROGRAMS") else pytest.skip)(reason)


def browser_path():
    """Chromium or Chrome, or None. FPVIZ_BROWSER names one that is somewhere else."""
    names = [os.environ.get("FPVIZ_BROWSER"), *BROWSERS]
    return next(filter(None, map(shutil.which, filter(None, names))), None)
