"""Writes the folder of the present version. pytest runs it only when given this file: see README.md."""

import json
import random
import secrets
import sys
import uuid
from datetime import UTC, datetime
from itertools import count

from releases import kinds, reading, release, sql
from releases.story import telling

from loupe_inbox import __version__, wiring  # noqa: F401
from loupe_inbox.notify import webhooks
from support.github import GitHub, github_schema  # noqa: F401

BEGINNING = datetime(2026, 1, 5, 9, tzinfo=UTC)


def test_write_the_dump(sqlite_url, postgres, make_site, stopped_clock, github_schema, monkeypatch):  # noqa: F811
    changelog = (release.FOLDER.parents[1] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert f"## {__version__} (unreleased)" in changelog, f"{__version__} is released, and its dump must stay as it is."

    def files_from(url):
        stopped_clock.now = BEGINNING
        with monkeypatch.context() as patch:
            _leave_nothing_to_chance(patch)
            with telling.told(url, make_site, stopped_clock, GitHub(github_schema), patch) as story:
                world = {"now": stopped_clock.now.isoformat(), **story.clients, "projects": release.boards(story.site)}
        assert kinds.missing(story.site) == {}, "Add these to the story."
        world = json.loads(json.dumps(world))
        files = {
            f"{sql.dialect(url)}.sql": sql.dump(url),
            "world.json": json.dumps(world, ensure_ascii=False, indent=1) + "\n",
        }
        files["reading.jsonl"] = "".join(_line(entry) for entry in reading.record(story.site, world))
        return {name: reading.without_loopback(text) for name, text in files.items()}

    with postgres.database() as url:
        first, second = files_from(sqlite_url), files_from(url)
    for name in first.keys() & second.keys():
        assert first[name].split("\n") == second[name].split("\n"), f"The two databases disagree on {name}."
    folder = release.FOLDER / __version__
    folder.mkdir(exist_ok=True)
    for name, text in (first | second).items():
        (folder / name).write_bytes(text.encode())


def _leave_nothing_to_chance(patch):
    """So that one reading serves both databases, a new dump differs little from the last, and no secret is real."""
    ids, tokens, real = count(1), count(1), uuid.uuid4
    for name, module in list(sys.modules.items()):
        if name.startswith("loupe_inbox.") and vars(module).get("uuid4") is real:
            patch.setattr(module, "uuid4", lambda: uuid.UUID(int=next(ids), version=4))
    patch.setattr(secrets, "token_urlsafe", lambda size: f"not-a-secret-{next(tokens)}")
    patch.setattr(secrets, "token_hex", lambda size: f"{next(ids):0{2 * size}x}")
    patch.setattr(webhooks, "new_secret", lambda entropy: "whsec_bm9uZQ==")
    patch.setattr(random, "uniform", lambda least, most: most)
    patch.setattr("support.github_objects._numbers", count(1))
    patch.setattr("support.github_git._seconds", count(1_700_000_000))


def _line(entry):
    return json.dumps(entry, ensure_ascii=False, separators=(",", ":")) + "\n"
