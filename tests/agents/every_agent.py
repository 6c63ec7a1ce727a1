"""The agents that the scenarios of every harness run with."""

from agents.claude_code import ClaudeCode
from agents.codex import Codex
from agents.gemini import Gemini
from agents.opencode import Opencode
from agents.programs import only

EVERY = only(ClaudeCode, Codex, Gemini, Opencode)
