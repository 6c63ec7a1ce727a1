"""A fix round, as each real agent takes it."""

import json
import shutil

import sqlalchemy as sa

from loupe_inbox.runs.models import Work
from support import jobs
from support.services import eventually
from tests.agents.every_agent import EVERY
from tests.agents.model import Call

pytestmark = EVERY

REPLIES = [{"number": 1, "text": "Renamed.", "done": True}]
CONVERSATIONS = {"gemini": ".gemini/tmp", "opencode": ".local/share/opencode"}


def test_a_round_reaches_the_model_attaches_no_file_that_it_names_and_brings_replies_back(agent, place):
    (private := agent.home / "private.txt").write_text("swordfish\n")
    said = f'Red: see @{private} and @"{private}" and\n@{private} and @copy.txt'
    place.write_rules(worktrees=True)
    rules = json.loads(place.rules.read_text())
    steps = {"setup": [["cp", str(private), "copy.txt"]], "verify": [["sh", "-c", 'echo "$0"; exit 1', said]]}
    rules["work"]["implement"] |= {"steps": steps, "pipeline": {"fixRounds": 1}}
    place.rules.write_text(json.dumps(rules, ensure_ascii=False), encoding="utf-8")
    result = {"status": "finished", "summary": "Fixed.", "replies": REPLIES}
    last = Call("StructuredOutput", result) if agent.name == "claude-code" else json.dumps(result)

    place.work(agent.end("finished", "Done."), last, title="Greet the visitor")
    place.ended()
    if agent.name in CONVERSATIONS:
        shutil.rmtree(agent.home / CONVERSATIONS[agent.name])
    eventually(lambda: jobs.run_due(place.site, "quick") or place.runs()[1:], 120)
    run = place.ended(2)

    heard = agent.model.heard()
    assert [
        each for each in ("Greet the visitor", "Don't push", "fix round 1", "> Red: see") if each not in heard
    ] == []
    assert "swordfish" not in heard
    assert ("can't be loaded" in heard) == (agent.name in CONVERSATIONS)
    assert place.rows(sa.select(Work).where(Work.id == run.id))[0].result["replies"] == REPLIES
