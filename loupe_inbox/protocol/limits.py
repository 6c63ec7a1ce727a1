"""Every size limit. Lengths count characters."""

ITEMS_A_CALL = 20
OPTIONS = 20
LINKS = 20
FORM_FIELDS = 20
ATTACHMENTS = 10
ATTACHMENT_BYTES = 10 * 1024 * 1024
FORM_BYTES = 2 * ATTACHMENTS * ATTACHMENT_BYTES
"""How much of a person's form is read, with the files that it is refused for."""
TITLE = 255
OPTION = 500
BODY = 100_000
RUN_OUTPUT = 20_000
CONTEXT = 10_000
ANSWER = 10_000
REMARK = 2_000
ASSIGNEE = 500
"""Room for a name with its id."""
NAME = 200
ID = 255
QUERY = 500
COMMAND = 10_000
SHELL_COMMAND = 100_000
SHELL_SIGNS = 1_000
SHELL_WORDS = 3_000
SHELL_SECONDS = 0.4
DIFF = 200_000
ARGUMENTS = 200_000
ARGUMENTS_DEPTH = 32
ARGUMENTS_VALUES = 100_000
PATHS = 1_000
PATH = 1_000
TAGS = 20
POLICY = 50_000
PATTERN_INSTRUCTIONS = 20_000
POLICY_INSTRUCTIONS = 200_000
MATCHING_SECONDS = 2
DEADLINE_DAYS = 366
PROPOSED_ENTRY = 4_000
BRANCH = 200
SUGGESTIONS = 3
SUGGESTION_REASON = 200
PER_PAGE = 100
AT_A_TIME = 50
"""Items of an ask, or replies of an item, in one result or on one page."""
OPEN_ITEMS_A_SESSION = 500
REQUEST_BYTES = 4 * 1024 * 1024
MCP_RESULT = 50_000
HOLD_SECONDS = 25


def clipped(text: str, length: int) -> str:
    """At most this long, ending in an ellipsis if it was cut."""
    return text if len(text) <= length else text[: length - 1] + "…"
