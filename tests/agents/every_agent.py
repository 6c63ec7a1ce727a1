"""The agents that the scenarios of every harness run with."""

from tests.agents.claude_code import ClaudeCode
from tests.agents.codex import Codex
from tests.agents.gemini import Gemini
from tests.agents.opencode import Opencode
from tests.agents.programs import only

EVERY = only(ClaudeCode, Codex, Gemini, Opencode)
