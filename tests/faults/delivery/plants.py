"""Faults to plant in the server, each named for what the checks must then find."""

from loupe_inbox.pipeline import posts


def _forget_which_posts_are_there():
    posts.key_of = lambda comment: "any" if comment.is_ours else None


PLANTS = {"note doubled": _forget_which_posts_are_there}
