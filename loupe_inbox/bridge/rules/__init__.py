"""The rule file: its schema, reading and checking it, and adding an entry."""
