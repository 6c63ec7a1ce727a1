"""The rule file: its schema, reading and checking it, writing a first one, and adding an entry."""
