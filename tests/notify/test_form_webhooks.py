from notify.stage import deliveries

from support.filled_forms import VALUES, form
from support.jobs import run_due
from support.site import question


def test_a_webhook_carries_a_forms_values_for_as_long_as_they_are_its_response(site, settings, receiver):
    settings.add_webhook(receiver, ["item.closed"])
    site.ask(form(), question())
    site.call("inbox_answer", itemId=1, values=VALUES)
    site.call("inbox_decline", itemId=1)
    run_due(site)

    assert [each["data"].get("values") for each in receiver.payloads] == [VALUES, None]


def test_erasing_a_project_takes_the_values_that_wait_to_be_sent(site, settings, receiver):
    settings.add_webhook(receiver, ["item.closed"])
    site.ask(form())
    site.call("inbox_answer", itemId=1, values=VALUES)
    assert len(deliveries(site)) == 1

    assert site.command("erase", "--project", site.project, "--yes").exit_code == 0

    assert not deliveries(site)
