"""PostgreSQL ends a request's connection, as it does when it restarts."""

import itertools
from functools import partial

import pytest
import sqlalchemy as sa

from support import files
from support.forms import answer_fields
from support.site import question

TYPED = "Only on staging"
STATUSES = {"page": 200, "answer": 303, "stale": 409, "expired": 400}


@pytest.fixture
def make(make_site, postgres_url):
    """Returns a site, and a function that ends its connections."""
    outside = sa.create_engine(postgres_url, isolation_level="AUTOCOMMIT")
    others = "datname = current_database() AND pid <> pg_backend_pid()"

    def end_connections():
        with outside.connect() as connection:
            connection.exec_driver_sql(f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE {others}")

    yield lambda url=postgres_url, **options: (make_site(url, **options), end_connections)
    outside.dispose()


def form_of(site, visitor):
    (item,) = site.ask(question(cardIds=[site.add_card()]), sessionId=None)["items"]
    fields = answer_fields(visitor.get(item["url"]).text) | {"text": TYPED}
    return item, f"{item['url'].partition('?')[0]}/items/{item['number']}", fields


CASES = [
    pytest.param(case, driver, marks=[] if (case, driver) == ("stale", "psycopg") else pytest.mark.only_in_test_all)
    for case in STATUSES
    for driver in ("psycopg", "psycopg2", "pg8000")
]


@pytest.mark.parametrize(("case", "driver"), CASES)
def test_a_finished_response_is_sent_although_the_connection_is_lost_before_its_rollback(
    make, postgres_url, case, driver
):
    after_the_view = []

    def before_mount(app, db):
        app.after_request(lambda response: (after_the_view and after_the_view.pop()()) or response)

    site, end_connections = make(postgres_url.replace("+psycopg", f"+{driver}"), before_mount=before_mount)
    visitor = site.visitor()
    item, address, fields = form_of(site, visitor)
    fields |= {"stale": {"revision": 7}, "expired": {"csrf_token": "old"}}.get(case, {})
    after_the_view.append(end_connections)

    response = visitor.get(item["url"]) if case == "page" else visitor.post(address, data=fields)

    assert (response.status_code, after_the_view) == (STATUSES[case], [])
    assert (TYPED in response.text) == (STATUSES[case] >= 400)


def lose_it_at_each_step(site, end_connections, prepare):
    """`prepare` returns a function that sends a request. Yields each response, with that function."""
    steps = []

    def take_a_step(*arguments):
        if steps and steps.pop():
            end_connections()

    with site.app.app_context():
        engine = site.db.engine
    for event in ("before_cursor_execute", "commit", "rollback"):
        sa.event.listen(engine, event, take_a_step)
    for at in itertools.count():
        send = prepare()
        steps[:] = [True] + [False] * at
        response = send()
        if steps:
            steps.clear()
            assert at > 5
            return
        engine.dispose()
        yield response, send


@pytest.mark.only_in_test_all
def test_a_page_that_loses_its_connection_at_any_statement_says_to_try_again(make):
    site, end_connections = make()
    visitor = site.visitor()
    item, _, _ = form_of(site, visitor)

    tries = lose_it_at_each_step(site, end_connections, lambda: partial(visitor.get, item["url"]))

    assert {response.status_code for response, _ in tries} == {200, 503}


@pytest.mark.only_in_test_all
@pytest.mark.parametrize(("revision", "status"), [(1, 303), (7, 409)], ids=["taken", "refused"])
def test_a_form_that_loses_it_at_any_statement_keeps_its_text_and_can_be_sent_again(make, revision, status):
    site, end_connections = make()
    visitor = site.visitor()

    def prepare():
        _, address, fields = form_of(site, visitor)
        return partial(visitor.post, address, data=fields | {"revision": revision})

    for response, send_again in lose_it_at_each_step(site, end_connections, prepare):
        assert response.status_code in (status, 503)
        assert response.status_code == 303 or TYPED in response.text
        assert send_again().status_code == status


@pytest.mark.parametrize("what", ["an agent's download", pytest.param("live news", marks=pytest.mark.only_in_test_all)])
def test_a_streamed_response_that_loses_it_at_any_statement_says_to_try_again(make, what):
    site, end_connections = make()
    if what == "live news":
        send = partial(site.visitor().get, f"{site.prefix}/live?project={site.project}&poll=1", buffered=True)
    else:
        address = f"{site.prefix}/api/v1/attachments/{files.attach(site)}"
        send = partial(site.app.test_client().get, address, headers=files.bearer(site, None), buffered=True)

    for response, _ in lose_it_at_each_step(site, end_connections, lambda: send):
        assert response.status_code in (204, 503) or response.text.startswith(("Some notes", "retry: "))
