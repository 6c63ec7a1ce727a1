import re
from functools import partial

from support.site import question


def test_the_model_is_offered_the_first_twenty_five_that_are_eligible_and_only_where_words_fit(flight):
    flight.quick_reply("Private", forPilot=False)
    flight.quick_reply("Template", "Ask {name} first.")
    flight.quick_reply("?!")
    flight.quick_reply("Go on", "Yes. " * 30)
    flight.quick_reply("Go on!", "Words that stay here", description="to close a task")
    for number in range(24):
        flight.quick_reply(f"Reply {number}")

    flight.ask()
    flight.ask(question("Pick one", freeText=False))

    offered = dict(re.findall(r"- (SNIP_\w+): (.*)", flight.sent(0)[0]))
    assert list(offered) == ["SNIP_GO_ON", "SNIP_GO_ON_", *(f"SNIP_REPLY_{number}" for number in range(23))]
    assert (offered["SNIP_GO_ON"], offered["SNIP_GO_ON_"]) == ("Yes. " * 16, "to close a task")
    assert "SNIP_" not in flight.sent(1)[0]


def test_it_is_sent_as_it_reads_then_and_the_log_freezes_that(flight):
    edit = partial(flight.quick_reply, "Go on", do="save", id=flight.quick_reply("Go on"))
    flight.advised("respond", quickReply="SNIP_GO_ON", text="The model's own words")
    flight.pass_time(minutes=1)
    flight.scheduled(options=[], quickReply="SNIP_GO_ON")
    edit("Go ahead, with care.")
    flight.pass_time(hours=1)

    edit("Stop.")

    sent = ["Go ahead.", "Go ahead, with care."]
    assert [flight.item(number)["answerText"] for number in (1, 2)] == sent
    assert [look.response["text"] for look in flight.looks()] == sent


def test_one_that_is_no_longer_eligible_is_not_sent_and_nothing_goes_in_its_place(flight):
    id = flight.quick_reply("Go on")
    edit = partial(flight.quick_reply, "Go on", do="save", id=id)
    picks = {"quickReply": "SNIP_GO_ON", "text": "The model's own words"}

    looks = [flight.advised("respond", meanwhile=partial(edit, forPilot=False), **picks)]
    edit()
    looks.append(flight.scheduled(meanwhile=partial(edit, "Ask {name}."), **picks))
    assert looks[-1].status == "failed"
    edit()
    looks.append(flight.scheduled(**picks))
    flight.send("settings/replies", "delete", id=id)
    flight.pass_time(hours=1)

    assert [flight.ending(look) for look in looks] == [("failed", "quick-reply", "open")] * 3
