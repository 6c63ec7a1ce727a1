"""One Chromium for as many modules in a row as use it."""

import shutil
import socket
from contextlib import ExitStack, contextmanager

from support import SHORTCUTS
from support.services import require

DESKTOP = {"width": 1280, "height": 860}
PROGRAMS = ["chromium", "chromium-browser", "google-chrome"]
# It opens a page for a third of the work, as it draws no window around it.
HEADLESS_SHELL = "chromium-headless-shell"
# No page lives long enough to repay an optimising compiler.
ARGUMENTS = ["--disable-quic", "--disable-gpu", "--in-process-gpu", "--js-flags=--max-opt=1"]
ARGUMENTS += ["--process-per-site"] if SHORTCUTS else []


class SharedChromium:
    def __init__(self):
        self._browser, self._closing, self._idle = None, ExitStack(), []
        self.listener = None
        """A socket for each test's server in turn. At one address, our scripts and styles stay in the cache."""

    def open(self):
        from playwright.sync_api import sync_playwright

        if not (self._browser and self._browser.is_connected()):
            self.close()
            names = [HEADLESS_SHELL, *PROGRAMS] if SHORTCUTS else [*PROGRAMS, HEADLESS_SHELL]
            program = next(filter(None, map(shutil.which, names)), None) or require("chromium", "Chromium")
            playwright = self._closing.enter_context(sync_playwright())
            self._browser = playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
            self._closing.callback(self._browser.close)
            if SHORTCUTS:
                self.listener = self._closing.enter_context(socket.create_server(("127.0.0.1", 0)))
        return self._browser

    @contextmanager
    def profile(self, url, script=None, **options):
        """A browser context with nothing stored. With the usual options, an earlier test may have had it."""
        if not SHORTCUTS or script or options:
            with self._browser.new_context(**{"viewport": DESKTOP, **options}) as context:
                if script:
                    context.add_init_script(script)
                yield context
            return
        keeper = self._idle.pop() if self._idle else self._new_keeper()
        context = keeper.context
        try:
            yield context
        finally:
            for page in set(context.pages) - {keeper}:
                page.close()
            context.clear_cookies()
            context.set_offline(False)
            session = context.new_cdp_session(keeper)
            session.send("Storage.clearDataForOrigin", {"origin": url, "storageTypes": "local_storage"})
            session.detach()
            self._idle.append(keeper)

    def _new_keeper(self):
        """A blank page of the tests' site. While it is open, the site's other pages need no new process."""
        keeper = self._browser.new_context(viewport=DESKTOP).new_page()
        keeper.route("**", lambda route: route.fulfill(content_type="text/html", body=""))
        keeper.goto("http://127.0.0.1/")
        return keeper

    def close(self):
        self._browser, self._idle = None, []
        self._closing.close()
