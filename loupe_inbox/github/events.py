"""A change to a project's GitHub settings, or to one of its pull requests."""

from loupe_inbox.core.events import Event


class GitHubSaved(
    Event, stored_as="github_saved", activity=("settings", "saved GitHub's settings, with commands {e.commands}")
):
    commands: str


class PullRequestChanged(Event, stored_as="pull_request_changed"):
    """Only for one that a pipeline opened."""

    card_id: str
    url: str
