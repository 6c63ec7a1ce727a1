"""Optional triage by a language model, which a person can audit and undo."""
