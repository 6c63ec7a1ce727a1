"""For tests that make a pipeline's calls to the stand-in GitHub themselves."""

from loupe_inbox.github import pull_request
from loupe_inbox.github.card_links import Ref


def facts(number=1):
    return pull_request.read(Ref("acme/shop", number))
