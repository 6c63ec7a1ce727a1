"""The stored results of calls with a `requestId`, and the job that prunes them."""

from datetime import timedelta

from loupe_inbox.api import idempotency
from loupe_inbox.core.feature import Feature, Routine, Table

FEATURE = Feature(
    tables=[Table(idempotency.FirstResult)],
    jobs={idempotency.JOB: idempotency.prune_results},
    routines={idempotency.JOB: Routine(timedelta(hours=1))},
)
