"""The handler of each order of a pipeline."""

from functools import partial

from loupe_inbox.bridge.pipeline import clean_up, merge, parked, push, verify
from loupe_inbox.bridge.pipeline.step import carry_out

HANDLERS = {
    "verify": partial(carry_out, verify.run, "The branch can't be verified"),
    "push": partial(carry_out, push.run, "The branch can't be pushed"),
    "merge": partial(carry_out, merge.run, "The branch can't be merged"),
    "clean-up": partial(carry_out, clean_up.run, "Clean-up is not complete"),
    "parked": partial(carry_out, parked.run, "The blocked steps can't run"),
}
