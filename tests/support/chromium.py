"""One Chromium for as many modules in a row as use it."""

import shutil
from contextlib import ExitStack

from support import SHORTCUTS
from support.services import require

PROGRAMS = ["chromium", "chromium-browser", "google-chrome"]
# It opens a page for a third of the work, as it draws no window around it.
HEADLESS_SHELL = "chromium-headless-shell"
# No page lives long enough to repay an optimising compiler.
ARGUMENTS = ["--disable-quic", "--disable-gpu", "--in-process-gpu", "--js-flags=--max-opt=1"]


class SharedChromium:
    def __init__(self):
        self._browser, self._closing = None, ExitStack()

    def open(self):
        from playwright.sync_api import sync_playwright

        if not (self._browser and self._browser.is_connected()):
            self.close()
            names = [HEADLESS_SHELL, *PROGRAMS] if SHORTCUTS else [*PROGRAMS, HEADLESS_SHELL]
            program = next(filter(None, map(shutil.which, names)), None) or require("chromium", "Chromium")
            playwright = self._closing.enter_context(sync_playwright())
            self._browser = playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
            self._closing.callback(self._browser.close)
        return self._browser

    def close(self):
        self._browser = None
        self._closing.close()
