"""Holding requests open until something changes, and waking them."""
