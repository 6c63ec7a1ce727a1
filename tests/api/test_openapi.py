import jsonschema
import openapi_spec_validator

from loupe_inbox import Pause
from support import jobs
from support.site import question, review, todo


def document_of(site):
    return site.app.test_client().get("/inbox/api/v1/openapi.json").json


def schema_of(part):
    return part["content"]["application/json"]["schema"]


def test_the_document_is_valid_and_holds_only_our_routes(sqlite_site):
    document = document_of(sqlite_site)

    openapi_spec_validator.validate(document)
    assert document["servers"] == [{"url": "http://localhost/inbox"}]
    others = [path for path in document["paths"] if not path.startswith("/api/v1/inbox_")]
    assert others == ["/api/v1/attachments", "/api/v1/attachments/{attachmentId}"]


def test_real_calls_results_and_refusals_match_the_document(sqlite_site):
    site, document = sqlite_site, document_of(sqlite_site)
    design = str(site.add_document())
    card = str(site.add_card(number="OPS-3", documents=[1], pause=Pause(id=1, reason="budget")))
    items = [question(cardIds=[card], key="k"), todo(), review(reviewDocumentId=design), todo("Two"), todo("Three")]

    for tool, arguments in [
        ("inbox_ask", {"items": items, "sessionId": "s"}),
        ("inbox_join", {"itemId": "1"}),
        ("inbox_wait", {"sessionId": "s", "timeout": 0}),
        ("inbox_reply", {"itemId": "1", "body": "Either suits"}),
        ("inbox_answer", {"itemId": "1", "selectedOptions": [0], "answerText": "Yes"}),
        ("inbox_done", {"itemId": "2"}),
        ("inbox_decline", {"itemId": "4", "note": "No"}),
        ("inbox_withdraw", {"itemId": "5", "reason": "Found it"}),
        ("inbox_wait", {"sessionId": "s"}),
        ("inbox_list", {}),
        ("inbox_list", {"readerSessionId": "s"}),
        ("inbox_get", {"itemId": "1"}),
        ("inbox_get", {"itemId": "3"}),
        ("inbox_cards", {}),
        ("inbox_search", {"query": "format"}),
        ("inbox_actions", {"cardId": card}),
        ("inbox_settings_update", {"runBlocked": False}),
        ("inbox_action_run", {"itemId": "6", "action": "dismiss"}),
        ("inbox_get", {"itemId": "6"}),
    ]:
        # The job that follows the saved switches opens item 6, for the paused card.
        jobs.run_due(site)
        operation = document["paths"][f"/api/v1/{tool}"]["post"]
        jsonschema.validate(arguments, schema_of(operation["requestBody"]))
        result, schema = site.call(tool, **arguments), schema_of(operation["responses"]["200"])
        jsonschema.validate(result, schema)
        assert set(result) == set(schema["properties"])

    refusal = schema_of(document["components"]["responses"]["Refusal"])
    for refused in (site.post("inbox_get"), site.post("inbox_get", token="unknown")):
        jsonschema.validate(refused.json, refusal)
        assert str(refused.status_code) in operation["responses"]
