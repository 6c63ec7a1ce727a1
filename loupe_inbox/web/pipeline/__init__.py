"""A pipeline on the pages: its track, its steps and its gates."""
