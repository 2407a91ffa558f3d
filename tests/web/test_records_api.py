"""Versions, the queue, closing, erasing and people, through the managers' routes."""

import pytest
from sqlalchemy import select

from tcbr.cases import Sentence
from tcbr.retain.rows import Filing
from tcbr.retain.schema import alerts
from tcbr.retain.steps import Steps
from tests.web.conftest import Gateway

CASES = "/api/casebases/incidents/cases"


@pytest.mark.parametrize("step", ["review", "retire", "restrict", "close", "erase"])
def test_a_step_on_a_stale_version_is_refused(gateway, step):
    manager, ref = gateway.client("manager"), gateway.save()
    body = {"version": manager.get(f"{CASES}/{ref}").json()["version"], "outcome": "Done.", "words": ["sink"]}
    assert manager.patch(f"{CASES}/{ref}", json=body | {"parts": {"harm": "low"}}).status_code == 200
    assert manager.patch(f"{CASES}/{ref}", json=body | {"parts": {"harm": "none"}}).status_code == 409
    assert manager.post(f"{CASES}/{ref}/{step}", json=body).status_code == 409
    assert [event["event"] for event in manager.get(f"{CASES}/{ref}").json()["history"]] == ["amended"]
    assert manager.post(f"{CASES}/{ref}/{step}", json=body | {"version": None}).status_code == 200


def test_an_amendment_returns_a_case_to_the_queue_if_it_is_the_reporters_or_meets_an_alert(tmp_path):
    gateway = Gateway(tmp_path, webhook_url="http://127.0.0.1:9/never-called")
    nurse, records = gateway.site.users.ensure("nurse", "staff"), gateway.site.records("incidents")
    ref = gateway.save(filing=Filing(author_id=nurse.id))
    steps, waits = Steps(records, ref, "someone"), []
    for parts, user_id in [({"harm": "low"}, None), ({"harm": "none"}, nurse.id), ({"harm": "fatal"}, None)]:
        steps.review()
        steps.amend(parts, user_id)
        waits.append(records.get(ref).waiting)
    with gateway.site.engine.connect() as connection:
        assert [sent["reasons"] for sent in connection.scalars(select(alerts.c.payload))] == [["harm: fatal"]]
    assert waits == [False, True, True]


def test_a_report_cannot_be_amended_into_the_future(gateway):
    refused = gateway.client("manager").patch(
        f"{CASES}/{gateway.save()}", json={"parts": {"when": "2162-01-31"}}
    )
    assert refused.status_code == 422 and "in the future" in refused.text


def test_working_through_the_queue_skips_and_repeats_nothing(gateway):
    manager = gateway.client("manager")
    filings = [Filing(draft_id=str(n), urgent=n % 9 == 0, anonymous=n % 4 == 0) for n in range(60)]
    refs = [gateway.save(filing=filing, fields={"kind": "fall"}) for filing in filings]
    seen, start = [], 0
    while start is not None:
        page = manager.get("/api/waiting", params={"start": start}).json()
        seen += [case["ref"] for case in page["cases"]]
        for case in page["cases"][::2]:
            manager.post(f"{CASES}/{case['ref']}/review")
        start = page["next"]
    assert sorted(seen) == sorted(refs) and set(seen[:7]) == set(refs[::9])


def test_a_hotels_manager_has_its_spellings_and_not_its_chains_other_branch(gateway):
    names = ["The Sea View Hotel, Hove", "seaview hove", "Seaview Brighton"]
    refs = [gateway.save("reviews", fields={"hotel": name}) for name in names]
    gateway.save(fields={"where": "Seaview Hove"})
    waiting = gateway.client("manager", hotels=["Seaview Hove"]).get("/api/waiting").json()
    assert [case["ref"] for case in waiting["cases"]] == refs[:2]


def test_an_erasure_reaches_the_history_and_the_cases_that_borrowed_a_sentence(gateway):
    manager, ref = gateway.client("manager"), gateway.save(solution="Sat Bramble down. Cleared the brambles.")
    sentence = Sentence("Sat Bramble down.", sources=(ref,))
    borrower = gateway.save(solution=sentence.text, sentences=(sentence,))
    unrelated = gateway.save(text="Scratched by a bramble.")
    manager.patch(f"{CASES}/{ref}", json={"parts": {"action": "Cleared the brambles."}})
    tried = manager.post(f"{CASES}/{ref}/erase", json={"words": ["bramble"], "dry_run": True}).json()
    assert (tried["found"], tried["others"]) == (["Bramble"], 1) and "Bramble" in str(tried["case"])
    history = manager.post(f"{CASES}/{ref}/erase", json={"words": ["bramble"]}).json()["case"]["history"]
    assert history[0]["before"]["action"] == "Sat ‹erased› down. Cleared the brambles."
    assert (history[1]["event"], history[1]["by"]) == ("identifier erased", "a manager")
    assert "Bramble" not in manager.get(f"{CASES}/{borrower}").text
    assert "bramble" in manager.get(f"{CASES}/{unrelated}").text


def test_a_wards_manager_cannot_raise_anyone_or_reach_beyond_her_ward(gateway):
    gateway.client("staff", name="elsewhere", wards=["Ward 17"])
    gateway.client("manager", name="matron")
    hers = gateway.client("manager", wards=["Ward 7"])
    assert hers.post("/api/users", json={"name": "new", "role": "staff", "wards": ["W7"]}).status_code == 201
    assert [person["name"] for person in hers.get("/api/users").json()] == ["new"]
    refused = [
        hers.patch("/api/users", json={"name": "new", "role": "manager", "wards": ["W7"]}),
        hers.patch("/api/users", json={"name": "a manager", "role": "manager"}),
        hers.post("/api/users/link", json={"name": "matron"}),
        hers.post("/api/users/revoke", json={"name": "elsewhere"}),
    ]
    assert [response.status_code for response in refused] == [403] * 4


def test_a_nul_character_is_refused_in_a_path_a_query_and_a_body(gateway):
    manager, ref, cases = gateway.client("manager"), gateway.save(), "/api/casebases/incidents/cases"
    answers = [manager.get(cases + ending) for ending in ("/a%00", "?q=a%00", "?ward=a%00")]
    answers.append(manager.patch(f"{cases}/{ref}", json={"parts": {"action": "a\0"}}))
    assert [answer.status_code for answer in answers] == [422] * 4
