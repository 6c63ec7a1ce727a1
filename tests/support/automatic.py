"""Cards that wait, for the tests of the pages that show them."""

from loupe_inbox import Pause, Refused, signals
from support.jobs import run_due

REPORT = """cannot reach github.com. The push of export/orders.py timed out three times.

test_export passes here. Is the proxy down?"""


def recheck(site, card):
    with site.transaction():
        signals.card_changed.send(site.app, project_id=site.project, card_id=card)
    run_due(site)


def card_in_review(site, title="Checkout", **fields):
    document = site.add_document("Tech design", in_review=True)
    card = site.add_card(title, documents=[document], **fields)
    recheck(site, card)
    return card, document


def paused_card(site, title="Export", **fields):
    card = site.add_card(title, pause=Pause(id=1, reason="fix-limit", run_id="run"), **fields)
    recheck(site, card)
    return card


def stop_run(site, card, **report):
    with site.transaction():
        given = {"state": "blocked", "kind": "review", "output": REPORT, **report}
        site.inbox.report_run(site.project, "run", card_id=card, **given)
    run_due(site)


def ask_workflow(site, card, question="What should happen to this card?", options=("Design it", "Start it")):
    with site.transaction():
        return site.inbox.ask_workflow(site.project, card, rule="unplanned", question=question, options=list(options))


def teach_release(site, refusal=None):
    """Give the board a `release_pause`, which refuses if there is a `refusal`."""

    def release_pause(project_id, card_id, pause_id, *, user):
        if refusal:
            raise Refused(refusal)
        row = site.db.session.get(site.host.CardRow, card_id)
        row.fields = {**row.fields, "pause": None}

    site.board.release_pause = release_pause
