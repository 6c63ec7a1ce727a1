"""The text index, which has no model."""

from loupe_inbox.core.feature import Feature
from loupe_inbox.search import index

FEATURE = Feature(erase=index.drop)
