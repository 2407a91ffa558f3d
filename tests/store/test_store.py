from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import event, text

from tcbr import Case, Problem, Sentence, Span, TcbrError
from tcbr.retain.rows import Filing
from tcbr.retain.schema import metadata
from tcbr.retain.steps import Steps
from tcbr.settings import Settings
from tcbr.site.installation import Site

LEAK = Case(text="The aquarium pump leaked onto the carpet.", solution="Unplugged the aquarium pump.")


@pytest.fixture
def site(tmp_path):
    return Site(Settings(home=tmp_path, samples=False))


def refs(casebase, words):
    return [case.ref for case in casebase.search(words).cases]


def test_the_migrations_build_the_declared_schema(site):
    with site.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_later_version_is_refused(site):
    with site.engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(TcbrError, match="format 9999"):
        Site(site.settings)


def test_another_reader_follows_each_change_without_a_rebuild(site):
    reader = Site(site.settings).casebase("incidents")
    index = reader.index()
    ref = site.casebase("incidents").save(LEAK)
    assert refs(reader, "aquarium") == [ref]
    Steps(site.records("incidents"), ref, "manager").amend({"description": "The terrarium pump leaked."})
    assert refs(reader, "terrarium") == [ref]
    assert reader.draft(Problem("The terrarium pump leaked.")).sentences
    Steps(site.records("incidents"), ref, "manager").retire()
    assert not reader.draft(Problem("The terrarium pump leaked.")).sentences
    assert reader.index() is index


def test_concurrent_saves_get_their_own_references_and_a_draft_is_saved_once(site):
    def save(number):
        return Site(site.settings).casebase("incidents").save(LEAK, Filing(draft_id=str(number % 8)))

    with ThreadPoolExecutor(8) as pool:
        saved = list(pool.map(save, range(16)))
    assert saved[:8] == saved[8:] and sorted(saved[:8]) == [f"INC-{n:04}" for n in range(1, 9)]


def test_references_skip_imported_ones_and_are_never_reused(site):
    reviews = site.casebase("reviews")
    site.store.add_import(reviews.spec, "old", [Case("REV-0001", solution="Fine.")])
    assert reviews.save(Case(solution="Good.")) == "REV-0002"
    Steps(site.records("reviews"), "REV-0002", "its author").withdraw()
    assert reviews.save(Case(solution="Good.")) == "REV-0003"


def test_a_report_can_be_saved_while_an_imports_rows_are_being_written(database, tmp_path):
    site, ward = (Site(Settings(home=tmp_path, database_url=database[1], samples=False)) for _ in range(2))
    spec, saved = site.casebase("incidents").spec, []

    @event.listens_for(site.engine, "after_cursor_execute")
    def save_meanwhile(_connection, _cursor, _statement, parameters, *_):
        if "quince" in str(parameters) and not saved:
            saved.append(ward.casebase("incidents").save(LEAK))

    old = [Case(ref, f"Slipped on quince {n}.", "Mopped.") for n, ref in enumerate(["", "INC-0002", ""])]
    site.store.add_import(spec, "old", old)
    assert saved == ["INC-0001"]
    assert [(case.ref, case.text) for case in site.store.cases(spec)[1:]] == [
        (ref, case.text) for ref, case in zip(["INC-0003", "INC-0002", "INC-0004"], old, strict=True)
    ]
    site.engine.dispose()
    ward.engine.dispose()


def test_samples_end_at_the_first_import_or_the_fiftieth_case(tmp_path):
    site = Site(Settings(home=tmp_path))
    incidents = site.casebase("incidents")
    made = site.store.add_import(incidents.spec, "one", [LEAK])
    assert incidents.search("").samples == 0
    site.store.undo_import(made.id)
    for _ in range(49):
        incidents.save(LEAK)
    assert incidents.search("").samples >= 300
    incidents.save(LEAK)
    assert incidents.search("").samples == 0


def test_picked_sentences_are_not_fresh_evidence(site):
    incidents = site.casebase("incidents")
    incidents.save(
        Case(
            text=LEAK.text,
            sentences=(Sentence("Called the plumber."), Sentence("Mopped the floor.", "typed")),
        )
    )
    assert incidents.draft(Problem(LEAK.text)).text == "Mopped the floor."


def test_a_blank_or_an_impossible_rating_is_not_saved(site):
    with pytest.raises(TcbrError, match="blank"):
        site.casebase("incidents").save(
            Case(text="x", sentences=(Sentence("At [time].", spans=(Span(3, 9, "blank"),)),))
        )
    with pytest.raises(TcbrError, match="from 1 to 5"):
        site.casebase("reviews").save(Case(ratings={"room": 6}))


@settings(
    max_examples=25,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.text(min_size=1), st.text())
def test_any_text_comes_back_as_it_went_in(site, problem, solution):
    ref = site.casebase("incidents").save(Case(text=problem, sentences=(Sentence(solution, "typed"),)))
    case = site.records("incidents").get(ref).case
    assert (case.text, case.solution, case.sentences[0].origin) == (problem, solution, "typed")


def test_a_case_saved_from_python_is_screened_in_every_part(site):
    incidents = site.casebase("incidents")
    case = Case(
        text="Mrs Okonedo fell.", solution="Rang 07700 900123.", fields={"where": "Mrs Okonedo's room"}
    )
    saved = incidents.get(incidents.save(case))
    assert "fell" in saved.text and not any(word in str(saved) for word in ("Okonedo", "900123"))
