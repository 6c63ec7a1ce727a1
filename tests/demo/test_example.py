"""Developers copy the demo, so it must hold only what they could write themselves."""

import ast
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import loupe_inbox
from loupe_inbox import Person, Refused, client, demo
from loupe_inbox.demo import samples
from loupe_inbox.demo.app import create_app
from loupe_inbox.demo.board import DemoBoard
from loupe_inbox.demo.models import db

SOURCE = Path(demo.__file__).parent


def imported_names():
    for file in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_it_imports_only_public_names():
    public = {f"{module.__name__}.{name}" for module in (loupe_inbox, client) for name in module.__all__}
    ours = {name for name in imported_names() if name.startswith("loupe_inbox")}
    assert "loupe_inbox.Inbox" in ours
    assert {
        name for name in ours - public if not name.startswith(("loupe_inbox.demo.", "loupe_inbox.signals"))
    } == set()


def test_flask_db_migrate_finds_no_change(start_demo, tmp_path):
    start_demo("--data", tmp_path).ready().stop()
    history = shutil.copytree(SOURCE / "migrations", tmp_path / "migrations")
    before = set(history.glob("versions/*.py"))
    app = f"loupe_inbox.demo.app:create_app({str(tmp_path)!r})"
    command = [sys.executable, "-m", "flask", "--app", app, "db", "migrate", "--directory", history]
    assert "No changes in schema detected." in subprocess.check_output(command, text=True)
    assert set(history.glob("versions/*.py")) == before


def test_its_board_records_a_verdict_and_refuses_a_stale_one(tmp_path):
    board, reviewer = DemoBoard(), Person(id=samples.RESPONDER, name="responder")
    review = {"version": 1, "previous_verdict_id": None, "approved": True, "note": "", "reviewer": reviewer}
    with create_app(tmp_path).test_request_context():
        db.create_all()
        samples.add()
        verdict = board.record_verdict(1, 1, **review)
        (document,) = board.documents(1, [1])
        assert (document.in_review, document.verdict.id, document.verdict.reviewer) == (False, verdict.id, reviewer)
        with pytest.raises(Refused, match="has changed"):
            board.record_verdict(1, 1, **review)
        db.session.close()
        db.engine.dispose()
