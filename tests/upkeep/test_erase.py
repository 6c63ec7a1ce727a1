from datetime import UTC, datetime, timedelta

import sqlalchemy as sa
from web.browsing import Browser

from loupe_inbox import Person, Role, Verdict, signals
from loupe_inbox.core import clock, db
from loupe_inbox.core.actors import Actor
from loupe_inbox.core.changes import ProjectRow
from loupe_inbox.core.transactions import transact
from loupe_inbox.items import snooze
from loupe_inbox.upkeep.erase import erase_project
from support import automatic
from support.jobs import handle, queued, run_due
from support.site import review


def erase(site, *arguments, reply=None):
    return site.app.test_cli_runner().invoke(args=["inbox", "erase", *map(str, arguments)], input=reply)


def everything(site):
    with site.app.app_context():
        return repr([db.run(sa.select(table)).all() for table in db.Model.metadata.sorted_tables])


def test_a_project_is_erased_only_once_that_is_confirmed(site):
    neighbours = site.new_token(project=site.other_project, user="neighbour")
    site.ask("Next door's", token=neighbours)
    site.ask("Our secret")

    for reply in ["n\n", "\n", ""]:
        refused = erase(site, "--project", site.project, reply=reply)
        assert (refused.exit_code, "its items (1)" in refused.output) == (1, True)
    assert site.item(1)["title"] == "Our secret"

    assert erase(site, "--project", site.project, reply="y\n").exit_code == 0
    assert ("Our secret" in everything(site), site.post("inbox_list").status_code) == (False, 401)
    assert site.item(1, token=neighbours)["title"] == "Next door's"


def test_a_name_is_erased_everywhere_and_what_the_person_did_stays(site):
    with site.transaction() as session:
        session.get(site.host.User, site.users["responder"]).name = "Leaver"
    leaver, document = Browser(site, "Leaver"), site.add_document()
    site.ask("One", "Two", review(reviewDocumentId=document))
    leaver.inbox().respond(1, "reply", text="Why?").respond(1, option="1").respond(3, "review", verdict="approved")
    Browser(site).inbox(item=2).respond(2, option="0")
    automatic.paused_card(site)
    leaver.inbox(item=4).respond(4, "dismiss")
    with site.transaction() as session:
        given = session.get(site.host.DocumentRow, document).fields["verdict"]
    withdrawal = {"withdrawn_by": Person(id=site.users["responder"], name="Leaver"), "withdrawn_at": datetime.now(UTC)}
    site.change_document(document, verdict=Verdict(**vars(given) | withdrawal))
    with site.transaction():
        signals.document_reviewed.send(site.app, project_id=site.project, document_id=document)
    run_due(site)
    assert site.item(3)["review"]["withdrawal"]["withdrawnByName"] == "Leaver"

    assert erase(site, "--user", site.users["responder"], reply="n\n").exit_code == 1
    assert "Leaver" in everything(site)
    assert "is erased" in erase(site, "--user", site.users["responder"], "--yes").output

    assert "Leaver" not in everything(site)
    page = Browser(site).inbox(item=1).text
    assert all(words in page for words in ["Answered by A former member", "Why?", "Answered by owner"])
    assert site.item(1)["selectedOptions"] == [1]


def test_erase_says_what_is_wrong_with_its_arguments(sqlite_site):
    assert "either --project or --user" in erase(sqlite_site, "--yes").output
    assert "either --project or --user" in erase(sqlite_site, "--project", 1, "--user", 1, "--yes").output
    assert "Give the id" in erase(sqlite_site, "--user", "owner", "--yes").output
    assert "holds no name" in erase(sqlite_site, "--user", 99, "--yes").output


def snooze_for_an_hour(site, **caller):
    asked = site.ask(**caller)
    project = site.other_project if caller else site.project
    with site.transaction():
        person = Actor("person", str(project), "owner", Role.OWNER, "1")
        snooze.snooze(person, asked["askId"], clock.now() + timedelta(hours=1))


def project_rows(site):
    with site.app.app_context():
        return [row.id for row in db.all(sa.select(ProjectRow))]


def test_a_snooze_that_runs_out_does_not_bring_an_erased_project_back(site, stopped_clock):
    snooze_for_an_hour(site)
    snooze_for_an_hour(site, token=site.new_token(project=site.other_project, user="neighbour"))
    erase(site, "--project", site.project, "--yes")
    assert [job.arguments for job in queued(site)] == [{"project_id": str(site.other_project)}]

    stopped_clock.now += timedelta(hours=2)
    run_due(site)
    assert (project_rows(site), queued(site)) == ([str(site.other_project)], [])


def test_a_job_that_had_already_started_does_not_bring_it_back_either(site, stopped_clock, caplog):
    def erased_meanwhile(project_id):
        transact(lambda: erase_project(project_id))
        snooze.wake_due(project_id)

    snooze_for_an_hour(site)
    handle(site, wake=erased_meanwhile)
    stopped_clock.now += timedelta(hours=2)
    run_due(site)
    assert (project_rows(site), queued(site), caplog.records) == ([], [], [])
