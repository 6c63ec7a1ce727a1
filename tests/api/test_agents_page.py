import json
import re
from pathlib import Path

from loupe_inbox.api import schemas
from loupe_inbox.api.tools import TOOLS
from loupe_inbox.core.config import Config
from loupe_inbox.protocol import limits
from loupe_inbox.protocol.errors import STATUSES

PAGE = (Path(__file__).parents[2] / "docs" / "agents.md").read_text(encoding="utf-8")

LIMITS = {
    "Items a call": "ITEMS_A_CALL",
    "Options an item, parameters a command": "OPTIONS",
    "Cards, and documents, an item": "LINKS",
    "Files of an item, an answer or a reply": "ATTACHMENTS",
    "Bytes of a file": "ATTACHMENT_BYTES",
    "Bytes of a posted form, with its files": "FORM_BYTES",
    "Title": "TITLE",
    "Option, or its detail": "OPTION",
    "Body": "BODY",
    "A run's output, which is cut to fit": "RUN_OUTPUT",
    "Context of an ask, in all": "CONTEXT",
    "Answer, decline note": "ANSWER",
    "Withdraw reason, reply, action note, value of a parameter": "REMARK",
    "Suggested actions of an item or a run": "SUGGESTIONS",
    "Proposed entry": "PROPOSED_ENTRY",
    "Branch": "BRANCH",
    "Command, or an argument of one in a rule file": "COMMAND",
    "Shell command that runs rules read; a longer one counts as unreadable": "SHELL_COMMAND",
    "Operators, brackets and dollar signs in such a command, outside its here-documents": "SHELL_SIGNS",
    "Words in such a command, outside its here-documents": "SHELL_WORDS",
    "Seconds of CPU to read such a command": "SHELL_SECONDS",
    "Diff": "DIFF",
    "Fields of a form": "FORM_FIELDS",
    "A call's arguments, as JSON": "ARGUMENTS",
    "Values in a call's arguments": "ARGUMENTS_VALUES",
    "Depth of a call's arguments": "ARGUMENTS_DEPTH",
    "assignee": "ASSIGNEE",
    "Paths of an action": "PATHS",
    "Path": "PATH",
    "Tags of an action": "TAGS",
    "Policy": "POLICY",
    "RE2 instructions of a pattern in a policy": "PATTERN_INSTRUCTIONS",
    "RE2 instructions of a whole policy": "POLICY_INSTRUCTIONS",
    "Seconds of CPU to match one action": "MATCHING_SECONDS",
    "Days until a deadline": "DEADLINE_DAYS",
    "Reason of a suggested action": "SUGGESTION_REASON",
    "sessionId, agentName, bridgeId, requestId, key": "NAME",
    "Any other id": "ID",
    "query": "QUERY",
    "perPage": "PER_PAGE",
    "Open items of a session": "OPEN_ITEMS_A_SESSION",
    "Items of an ask, or replies of an item, in one result or on one page": "AT_A_TIME",
    "Bytes of a request's body": "REQUEST_BYTES",
    "Result of a tool over MCP": "MCP_RESULT",
    "Seconds of one wait": "HOLD_SECONDS",
}


def table(first_heading):
    lines = re.search(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE, re.MULTILINE)[1].splitlines()
    return [[cell.strip() for cell in line.replace("`", "").strip("|").split("|")] for line in lines]


def fields(schema):
    return {name + "*" * (name in schema.get("required", ())) for name in schema["properties"]}


def test_the_page_lists_every_tool_with_its_token_and_arguments():
    assert {name: (token, set(arguments.split(", "))) for name, token, arguments, _ in table("Tool")} == {
        name: ("agent" if tool.needs_person else "any", fields(schemas.of_input(tool))) for name, tool in TOOLS.items()
    }


def test_the_page_lists_every_field_of_an_item():
    item = schemas.of_input(TOOLS["inbox_ask"])["properties"]["items"]["items"]

    assert {name for names, _ in table("Field") for name in names.split(", ")} == fields(item)


def test_the_page_lists_every_error():
    assert {code: int(status) for code, status, _ in table("Code")} == STATUSES


def test_the_page_lists_every_limit():
    *sizes, (_, open_items), (_, calls) = table("What")

    assert {LIMITS[what]: size for what, size in sizes} == {
        name: f"{size:,}" for name, size in vars(limits).items() if name.isupper()
    }
    assert open_items == f"{Config().open_items_per_token:,}"
    assert calls == f"{Config().calls_per_minute:,}"


def test_the_pages_examples_are_real(sqlite_site):
    call = json.loads(re.search(r"--json '(.*?)'", PAGE, re.DOTALL)[1])
    refusal = json.loads(re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1])

    assert sqlite_site.call("inbox_ask", **call)["sessionId"] == "export-work"
    assert sqlite_site.post("inbox_ask", items=[call["items"][0] | {"title": ""}]).json == refusal
