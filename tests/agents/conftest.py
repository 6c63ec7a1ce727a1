"""Run these with `make test-agents`."""

import subprocess
import threading

import pytest
from client.stage import decide, fronting

from support.browser import make_stage, stage  # noqa: F401
from support.services import serving
from tests.agents import install
from tests.agents.claude_code import ClaudeCode
from tests.agents.codex import Codex
from tests.agents.model import Model
from tests.agents.workplace import Workplace


def pytest_collection_modifyitems(config, items):
    agents = {item: item.callspec.params.get("agent") for item in items if hasattr(item, "callspec")}
    left_out = [item for item, agent in agents.items() if agent and agent.name not in install.CHOSEN]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session", autouse=True)
def _only_loopback():
    addresses = subprocess.check_output(["ip", "-oneline", "address", "show", "up"], text=True).splitlines()
    assert {line.split()[1] for line in addresses} == {"lo"}, "A real agent may reach out. Use `make test-agents`."


@pytest.fixture
def front(sqlite_site):
    with fronting(sqlite_site) as front:
        yield front


@pytest.fixture
def model():
    model = Model()
    with serving(model) as model.url:
        yield model


@pytest.fixture(params=[ClaudeCode, Codex], ids=lambda each: each.name)
def agent(request, tmp_path, model):
    home, project = tmp_path / "home", tmp_path / "the café"
    home.mkdir()
    (project / "src").mkdir(parents=True)
    subprocess.run(["git", "init", "--quiet", project], check=True)
    return request.param(home, project, model)


@pytest.fixture
def place(agent, front, tmp_path):
    with Workplace(agent, front.site, front.url, tmp_path) as place:
        yield place


class Owner:
    """Decides every approval as it opens, with `decision` and `note`."""

    def __init__(self, site):
        self.site, self.decision, self.note, self.saw = site, "approved", "", []

    def watch(self, until):
        while not until.wait(0.1):
            for row in self.site.call("inbox_list", state="open", kind="approval")["items"]:
                self.saw.append(self.site.item(row["number"]))
                decide(self.site, row["number"], self.decision, self.note)


@pytest.fixture
def owner(sqlite_site):
    sqlite_site.token()
    owner, enough = Owner(sqlite_site), threading.Event()
    (thread := threading.Thread(target=owner.watch, args=[enough])).start()
    yield owner
    enough.set()
    thread.join()
