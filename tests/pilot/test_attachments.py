from support.files import attach
from support.site import question


def test_the_pilot_leaves_a_question_whose_files_it_cannot_see(flight):
    look = flight.advised("respond", question(attachmentIds=[attach(flight.site)]), options=[0])

    assert (flight.ending(look), flight.model.requests) == (("skipped", "has-files", "open"), [])
