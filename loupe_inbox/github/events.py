"""A change to a project's GitHub settings."""

from loupe_inbox.core.events import Event


class GitHubSaved(
    Event, stored_as="github_saved", activity=("settings", "saved GitHub's settings, with commands {e.commands}")
):
    commands: str
