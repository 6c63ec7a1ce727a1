"""Holds requests open until something changes, and wakes them."""
