"""The tables and jobs of reading pull requests."""

from datetime import timedelta

from loupe_inbox.core.feature import Feature, Routine, Table
from loupe_inbox.github import jobs
from loupe_inbox.github.models import BackoffRow, ProjectSettings, Reading, SeenComment

FEATURE = Feature(
    tables=[
        Table(ProjectSettings, "commands_since agent_logins"),
        *(Table(model, site_wide=True) for model in (Reading, BackoffRow, SeenComment)),
    ],
    jobs={jobs.START: jobs.start, jobs.POLL: jobs.poll, jobs.READ_WANTED: jobs.read_wanted},
    routines={jobs.START: Routine(timedelta(minutes=1), jobs.needs_starting)},
)
