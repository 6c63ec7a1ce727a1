from support.members import assign, list_members
from support.site import question, todo


def test_the_pilot_leaves_an_assigned_item_alone_from_the_moment_it_is_assigned(flight):
    list_members(flight.site)
    hidden, scheduled = flight.advised("hide", todo()), flight.scheduled(question("Later?"))
    assert flight.awake() == [2]

    assign(flight.site, 1, "responder")
    assign(flight.site, 2, "responder")
    flight.pass_time(hours=2)

    assert (flight.awake(), flight.item(hidden)["state"]) == ([1, 2], "open")
    assert flight.ending(scheduled) == ("cancelled", "assigned", "open")
    look = flight.advised("respond", question(assignee="owner"), options=[0])
    assert flight.ending(look) == ("skipped", "assigned", "open")
