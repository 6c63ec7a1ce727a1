"""What can happen to a pipeline."""

from loupe_inbox.runs.sessions.events import SessionControlled, SessionEvent


class PipelineChanged(SessionEvent, stored_as="pipeline_changed"):
    """It only wakes open pages."""


class PullRequestOpened(
    SessionControlled, stored_as="pull_request_opened", activity=("git-pull-request", "opened a pull request for")
):
    url: str


class PipelineMerged(SessionControlled, stored_as="pipeline_merged", activity=("check", "merged the work of")):
    commit: str
