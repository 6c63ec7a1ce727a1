"""Each piece of advice, and each thing that can come of one."""

from releases.story.stage import AWKWARD, LINES

from support.approvals import update
from support.jobs import run_due


def fly(story):
    flight = story.flight.turn_on(shadow=True, rule=LINES)
    flight.session(rule=AWKWARD)
    flight.quick_reply(AWKWARD[:20], LINES, description=AWKWARD)
    flight.quick_reply("At once", sendAtOnce=True)
    flight.person(flight.advised("respond", options=[0]), "answer", option=0)

    flight.save(rule=LINES)
    flight.advised("respond", options=[1], text=AWKWARD, reason=AWKWARD)
    flight.pass_time(minutes=2)
    flight.advised("hide", update("Hidden"))
    flight.advised("archive", update("Archived"))
    flight.person(undone := flight.advised("snooze"), "undo-pilot")
    flight.person(flight.scheduled(), "reply", text="I will take this")

    flight.model.script.extend(["No JSON", "Nor this"])
    flight.send("pilot", "dry-run", item=undone.item_id, rule=AWKWARD)
    run_due(story.site)
    flight.advised("hide")
    flight.save(cap="0.0001")
    flight.ask("Over the cap")
    flight.save(rule=LINES)
    flight.advised("keep")
