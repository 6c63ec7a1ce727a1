"""Claude Code, through its streams of JSON."""
