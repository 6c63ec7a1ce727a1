"""Wakes held requests after each commit."""

from loupe_inbox.core.feature import Feature
from loupe_inbox.live import waiters

FEATURE = Feature(wakers=[waiters.wake_waiters])
