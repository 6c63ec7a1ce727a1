"""The policy's table."""

from loupe_inbox.core.feature import Feature, Table
from loupe_inbox.policy.storage import PolicyRow

FEATURE = Feature(tables=[Table(PolicyRow, "revision text")])
