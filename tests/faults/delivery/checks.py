"""What must hold once a card is merged, whatever happened on the way."""

import sqlalchemy as sa
from faults.delivery.server import FINISHED

from loupe_inbox.core.outbox import Job


def assert_merged_once(world, card):
    """As the newest commit of the base, with the files that were verified and approved, and with nothing left over."""
    pipeline, git = world.ended(card), world.bridge.git
    base = world.shop.path if world.github else None
    assert (pipeline.outcome, pipeline.phase, pipeline.doing) == ("merged", "done", "Merged.")
    assert pipeline.commit == world.approved[-1]
    tree, merged = git("rev-parse", "main^{tree}", "main^2", folder=base).split()
    assert (tree, merged) == (world.verified[pipeline.commit], pipeline.commit)
    subjects = git("log", "--first-parent", "--format=%s", "main", folder=base).splitlines()
    own = "Merge pull request #1" if world.github else f"Merge card {card}:"
    assert sum(each.startswith(own) for each in subjects) == 1
    with world.site.transaction() as session:
        fields = session.get(world.site.host.CardRow, card).fields
    assert (fields["finished"], fields["body"]) == (True, FINISHED)
    if world.github:
        assert (list(world.shop.pulls), len(world.github.written("mergePullRequest"))) == ([1], 1)
        assert git("branch", folder=world.pull().headRepository.path) == "* main"
    assert (git("branch"), len(git("worktree", "list").splitlines())) == ("* main", 1)
    world.until(lambda: not world.open_items())
    assert world.rows(sa.select(Job.kind, Job.error).where(Job.error.is_not(None))) == []


def notes(pull):
    """How each of the pipeline's comments begins."""
    return [each.body[:12] for each in pull.said if each.by == "author"]
