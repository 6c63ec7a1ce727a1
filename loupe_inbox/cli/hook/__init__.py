"""`loupe-inbox hook`: checking a coding agent's tool call against the policy."""
