"""A spent quota and a broken account, with a program that prints what the agent does then."""

import json
import os
import time

import pytest


@pytest.fixture
def install(stage, tmp_path, monkeypatch):
    def install(program, harness, *printed):
        (tmp_path / "printed").write_text("".join(f"{json.dumps(each)}\n" for each in printed))
        (tmp_path / program).write_text(f"#!/bin/sh\ncat '{tmp_path}/printed'\n")
        (tmp_path / program).chmod(0o700)
        stage.write(accounts={"default": harness})

    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return install


@pytest.mark.parametrize(("tool", "resumes"), [("Bash", 5), ("mcp__loupe_inbox__inbox_list", 1)])
def test_resumes_at_a_quotas_reset_end_until_a_person_resumes(desk, stage, install, tool, resumes):
    def is_resumed_again(kind, **fields):
        return bool(desk.ending(desk.order(kind, sessionId="s1", **fields)).get("resumeAt"))

    limit = {"rate_limit_info": {"status": "rejected", "resetsAt": int(time.time()) + 3600}}
    install(
        "claude",
        {"harness": "claude-code"},
        {"type": "assistant", "message": {"content": [{"type": "tool_use", "id": "1", "name": tool, "input": {}}]}},
        {"type": "assistant", "error": "rate_limit", "api_error_params": limit},
        {"type": "result", "is_error": True, "result": "You've hit your limit"},
    )
    stage.start()

    seen = [is_resumed_again("stage"), *(is_resumed_again("resume", because="quota-reset") for _ in range(resumes))]

    assert seen == [True] * resumes + [False]
    assert is_resumed_again("resume", because="by-hand")


def test_a_secret_in_the_reason_why_an_agent_cannot_start_is_masked(desk, stage, install, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "open sesame")
    listed = {"hooks": [], "errors": [{"message": "config.toml:1: invalid type: string open sesame"}]}
    install("codex", {"harness": "codex", "permissions": "inbox"}, {"id": 2, "result": {"data": [listed]}})
    stage.start()

    ending = desk.ending(desk.order())

    assert ending["state"] == "not-started"
    assert ending["output"] == "Codex can't read its settings. config.toml:1: invalid type: string [secret]"
