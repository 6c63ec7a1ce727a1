"""The daily job that prunes."""

from datetime import timedelta

from loupe_inbox.core.feature import Feature, Routine
from loupe_inbox.upkeep import prune

FEATURE = Feature(jobs={prune.JOB: prune.prune}, routines={prune.JOB: Routine(timedelta(days=1))})
