"""Importing this does, once for all of a process's forks, what each would import or compile on first use."""

import gc
import tempfile
from contextlib import suppress
from importlib import import_module

from support import approvals, forms, jobs, shortcuts
from support.site import Site, question
from support.stand_in_bridge import StandInBridge

MODULES = ["loupe_inbox.bridge.daemon", "loupe_inbox.demo.server", "loupe_inbox.jobs.worker"]
MODULES += ["httpcore2", "psycopg", "pytest"]


def _use_a_site(folder):
    site = Site(f"sqlite:///{folder}/host.db", models=shortcuts.models(int))
    bridge, card = StandInBridge(site), site.add_card()
    work = bridge.start_worker(card)
    asked = site.call("inbox_ask", token=work["token"], items=[question(cardIds=[card])])
    bridge.end(work, "waiting-for-person")
    jobs.run_due(site)
    forms.answer(site.visitor(), asked["items"][0])
    jobs.run_due(site)
    site.call("inbox_wait", askId=asked["askId"])
    site.visitor().get(approvals.check(site)["url"])
    site.call("inbox_list", readerSessionId="session")
    site.close()


for _module in MODULES:
    with suppress(ModuleNotFoundError):
        import_module(_module)
shortcuts.install()
with tempfile.TemporaryDirectory() as _folder:
    _use_a_site(_folder)
gc.collect()
gc.freeze()
