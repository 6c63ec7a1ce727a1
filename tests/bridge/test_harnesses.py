import json
from uuid import UUID, uuid4

import pytest

from loupe_inbox.bridge import harnesses
from loupe_inbox.bridge.harnesses import results
from loupe_inbox.bridge.jobs import CannotStart
from loupe_inbox.bridge.logs import Lines, Log
from loupe_inbox.bridge.rules.schema import AgentAccount
from loupe_inbox.protocol.bridge import LOG_BYTES

URL = "https://board.example/inbox"
SESSION = str(uuid4())
RESULT = {"status": "blocked", "summary": "No key."}


def harness(name, harness_id=None, session=SESSION):
    return harnesses.of(AgentAccount(harness=name, args=["--model", "m"]), URL, {"sessionId": session}, harness_id)


def having_read(name, *messages):
    reader = harness(name)
    for each in messages:
        reader.read(json.dumps(each))
    return reader


def test_claude_code_starts_and_resumes_one_session_and_finds_its_token_in_a_variable():
    start, resume = (
        harness("claude-code").start("Go.").arguments,
        harness("claude-code", "kept").resume("On.").arguments,
    )

    assert start[:7] == ["claude", "-p", "Go.", "--session-id", SESSION, "--output-format", "json"]
    assert resume[:5] == ["claude", "-p", "On.", "--resume", "kept"]
    assert start[5:] == resume[5:]
    assert start[-2:] == ["--model", "m"]
    assert json.loads(start[start.index("--mcp-config") + 1])["mcpServers"]["loupe_inbox"] == {
        "type": "http",
        "url": f"{URL}/mcp",
        "headers": {"Authorization": "Bearer ${LOUPE_INBOX_TOKEN}"},
    }


def test_claude_code_gets_a_uuid_whatever_the_session_is_called():
    assert UUID(harness("claude-code", session="--dangerous").id).version == 4


def test_claude_codes_result_is_its_structured_output_or_else_its_text():
    structured = {"type": "result", "is_error": False, "result": "", "structured_output": RESULT}

    assert having_read("claude-code", structured).result == RESULT
    assert having_read("claude-code", [{"type": "system"}, structured]).result == RESULT
    assert having_read("claude-code", {"type": "result", "result": f"So.\n{json.dumps(RESULT)}"}).result == RESULT


def test_claude_codes_error_flag_counts_and_not_its_subtype():
    message = {"type": "result", "subtype": "success", "is_error": True, "result": "Not logged in"}

    assert having_read("claude-code", message).error == "Not logged in"


def test_codex_reads_its_prompt_from_standard_input_and_resumes_the_thread_that_it_named():
    start = harness("codex").start("Go.")
    resume = having_read("codex", {"type": "thread.started", "thread_id": "t1"}).resume("On.")

    assert (start.arguments[:2], start.arguments[-1], start.stdin) == (["codex", "exec"], "-", "Go.")
    assert resume == ([*start.arguments[:-1], "resume", "t1", "-"], "On.")
    assert f'mcp_servers.loupe_inbox.url="{URL}/mcp"' in start.arguments
    assert 'mcp_servers.loupe_inbox.bearer_token_env_var="LOUPE_INBOX_TOKEN"' in start.arguments


def test_codex_can_not_resume_a_thread_that_it_never_named():
    with pytest.raises(CannotStart, match="nothing to resume"):
        harness("codex").resume("On.")


def test_codexs_result_ends_its_last_message_and_only_a_lasting_error_counts():
    text = f"Stuck.\n```json\n{json.dumps(RESULT, indent=2)}\n```"
    said = {"type": "item.completed", "item": {"type": "agent_message", "text": text}}
    recovered = having_read("codex", {"type": "error", "message": "Reconnecting"}, said, {"type": "turn.completed"})

    assert (recovered.result, recovered.error) == (RESULT, None)
    assert having_read("codex", {"type": "turn.failed", "error": {"message": "No quota"}}).error == "No quota"


@pytest.mark.parametrize("result", [None, [], "finished", {"status": "finished"}, {"status": "ok", "summary": ""}])
def test_anything_without_a_known_status_and_a_summary_is_no_result(result):
    assert results.outcome_of(result) is None


def test_a_malformed_suggestion_is_dropped_and_the_rest_stands():
    good = {"action": "run-command", "reason": "Export.", "command": {"entry": "export", "params": {"name": "a"}}}
    bad = [7, {"action": "explode", "reason": "Why not."}, {"action": "run-command", "reason": "No entry."}]

    outcome = results.outcome_of(RESULT | {"reason": "Ask.", "title": 3, "suggestedActions": [*bad, *[good] * 4]})

    assert outcome == {"state": "blocked", "output": "No key.\n\nAsk.", "title": "", "suggested_actions": [good] * 3}


def test_a_character_or_a_line_that_is_split_between_reads_stays_whole():
    taken = []
    lines = Lines(taken.append)
    for byte in "é€\n\nlast".encode():
        lines.write(bytes([byte]))
    lines.write(b"")

    assert taken == ["é€", "last"]


def test_a_log_keeps_its_start_and_its_end_and_nothing_between():
    log = Log()
    for _ in range(80):
        log.write(b"x" * 65536)
    log.write(b"\nend")

    assert log.part(LOG_BYTES)
    assert not log.part(LOG_BYTES + 65536)
    assert log.last_lines().endswith("x\nend")
