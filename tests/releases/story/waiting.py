"""What the board and the host's own runs make wait."""

from releases.story.stage import AWKWARD, LINES
from waits.stage import PAUSE, pull_request

from loupe_inbox import Refused


def waits(story):
    story.card("Waits twice", documents=[story.document(AWKWARD)], pull_requests=[pull_request()])

    paused = story.card("Paused", pause=PAUSE)
    story.press(story.waiting(paused)["itemId"], "retry-card", text=AWKWARD)
    story.send("pause_released", card_id=paused)

    finished, deleted, silenced, dismissed = map(story.card, ["Finished", "Deleted", "Silenced", "Dismissed"])
    story.report(finished, "blocked", "blocked", output=LINES, title=AWKWARD, kind="review")
    story.change(finished, finished=True)
    story.report(deleted, "waiting-for-person", "waiting")
    story.delete(deleted)
    story.report(silenced, "gave-up", "gave-up")
    story.switch(runGaveUp=False)
    story.report(dismissed, "blocked", "dismissed")
    story.dismiss(story.waiting(dismissed)["itemId"])

    for state in ["queued", "failed", "not-started", "no-result", "stopped"]:
        story.report(None, state, state)


def workflow_questions(story):
    def run_workflow_option(project_id, card_id, *, rule, option):
        if option:
            raise Refused(AWKWARD)

    story.site.board.run_workflow_option = run_workflow_option
    card = story.card("Unplanned")
    for option in (0, 1):
        story.press(story.ask_workflow(card), "answer", option=option)


CHAPTERS = [waits, workflow_questions]
