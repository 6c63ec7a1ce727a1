"""A small, real board with the inbox mounted, built on the public API alone.

The integration is `board.py`, a few lines of `app.py`, and the `inbox_*` calls in the templates.
"""
