import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcbr.safety.urgent import guest_warning, is_urgent, urgent_signs
from tcbr.safety.urgent.phrases import Message, load


@pytest.mark.parametrize(
    "text",
    [
        "bed 4 is unresponsive",
        "HE ISN’T BREATHING",
        "pt unresponsve",
        "anaphalaxis in bay 2",
        "she has taken an overdose",
        "the wound is bleeding heavily",
        "there's a fire in the kitchen",
        "the mattress is on fire",
        "battery has exploded",
        "he is waving a knife at us",
        "cant find mrs ‹name› anywhere",
        "no not breathing",
        "found in her chair unresponsive",
        "anaphylaxis protocol started",
        "had surgery last week and is not breathing",
        "admitted last month, found unconscious",
        "no chest pain earlier but now she has chest pain",
        "collapsed in the corridor, was fine earlier",
        "choking and it has not cleared",
        "search for falls. wait, bed 2 has stopped breathing",
        "what did we do about seizures, he is fitting now",
        "banged her head and she is on warfarin",
        "hes gone a horrible colour and keeps sliding down, cant get any sense out of him",
    ],
)
def test_someone_may_need_help_now(text):
    assert is_urgent(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "help",
        "Severe",
        "Save",
        "show INC-0042",
        "overall 4, room 3",
        "pt had a fall",
        "no loss of consciousness",
        "denies chest pain or shortness of breath",
        "search: overdose",
        "what did we do about anaphylaxis last year",
        "a patient had a cardiac arrest last month",
        "anaphylaxis kit is out of date",
        "the printer is not responding",
        "fire door propped open",
        "fainted, came straight round, fine now",
        "history of seizures, dose given late",
        "Is there free wifi, and do I need a password?",
        "10 mins ago",
        "#2 CYLINDER HAS LOW COMPRESSION.",
        "Blood glucose checked every 30 minutes",
    ],
)
def test_other_talk_raises_no_alarm(text):
    assert not is_urgent(text)


@pytest.mark.parametrize(
    ("alarming", "ordinary"),
    [
        ("sats 82", "sats 96"),
        ("resps are 6", "resps are 16"),
        ("bp 72/40", "bp 120/80"),
        ("bm 2.1", "bm 6.1"),
        ("gcs was 15 now 8", "gcs was 15"),
        ("NEWS 9", "NEWS 2"),
        ("resp rate 5", "resp rate 16"),
        ("pulse rate 150", "pulse rate 80"),
        ("temp 40.2", "fridge temp 12"),
        ("temp 104.5", "slipped, no injury, temp 98.6"),
        ("temperature 94°F", "temperature 100.4 F"),
        ("glucose 45 mg/dL", "glucose 110 mg/dL"),
        ("blood sugar 25mg/dl", "blood sugar 140"),
        ("glucose 600", "gave glucose 50% as charted"),
        ("glucose 60 mmol/L", "glucose 90"),
        ("SpO2: 89%", "COPD, sats 89%"),
        ("COPD, sats 80", "sats 82 now 97"),
        ("sats were 95 now 74", "sats at 14:30 were fine"),
        ("HR140", "waited 1 hr 30"),
        ("bed 3 sats 80, bed 4 sats 97", "pulse at 0800 not charted"),
    ],
)
def test_readings_are_judged_by_their_figure(alarming, ordinary):
    assert is_urgent(alarming)
    assert not is_urgent(ordinary)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.text(max_size=60))
def test_nothing_said_before_hides_an_emergency(text):
    assert is_urgent(f"{text}\nHe is not breathing")


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("Found in chair. Breathing: no", "not breathing"),
        ("Breathing - no", "not breathing"),
        ("is he breathing? no", "not breathing"),
        ("Injury: none Breathing: no Pulse: yes", "not breathing"),
        ("not moving or breathing", "not breathing"),
        ("not sure shes breathing", "not breathing"),
        ("checked for pulse, nothing. pulse absent", "cardiac arrest"),
        ("Collapsed: no pulse", "cardiac arrest"),
        ("no pulse bleeding from head", "cardiac arrest"),
        ("Conscious: no", "unresponsive"),
        ("cannot rule out stroke", "stroke"),
        ("?stroke, bed 4", "stroke"),
        ("stroke?", "stroke"),
        ("r/o CVA", "stroke"),
        ("stroke not ruled out", "stroke"),
        ("sepsis cannot be excluded", "sepsis or meningitis"),
        ("not sure if it was a seizure", "seizure"),
        ("arrest, bed 3", "cardiac arrest"),
        ("peri-arrest bay 2", "cardiac arrest"),
        ("new left hemiparesis and dysarthria", "stroke"),
        ("R sided weakness", "stroke"),
        ("mental change since lunch", "drowsy or newly confused"),
        ("altered mental status", "drowsy or newly confused"),
        ("large melaena", "bleeding from the gut or lungs"),
        ("no injury, chest pain", "chest pain"),
        ("denies headache, chest pain since 3", "chest pain"),
        ("denies headache but has chest pain", "chest pain"),
        ("denies pain, clammy and grey", "shock"),
        ("chest pain after a fall, no injury, obs stable", "chest pain"),
        ("no change in chest pain", "chest pain"),
        ("no warning seizure in bed 4", "seizure"),
        ("not himself very drowsy", "drowsy or newly confused"),
        ("85 year old collapsed", "collapse"),
        ("falls risk collapsed in corridor", "collapse"),
        ("hip op last week unresponsive", "unresponsive"),
        ("history of falls and chest pain now", "chest pain"),
        ("family found her unresponsive", "unresponsive"),
        ("list of meds wrong, pt unresponsive", "unresponsive"),
        ("seizure, treated with midazolam but not stopping", "seizure"),
        ("bm 2.1 treated, still low", "blood glucose 2.1"),
        ("almost unconscious", "unresponsive"),
        ("visitor has a knife", "weapon or grave violence"),
        ("threatened me with a knife", "weapon or grave violence"),
        ("self harm in bed 4", "self-harm"),
        ("self harming", "self-harm"),
        ("took an overdose last night", "overdose or poisoning"),
        ("fell yesterday, very drowsy", "drowsy or newly confused"),
        ("collapsed after his op yesterday", "collapse"),
        ("fainted yesterday and again just now", "collapse"),
        ("which ward has a defib pt collapsed", "collapse"),
        ("is bleeding heavily and pulse rising", "heavy bleeding"),
        ("can hardly breathe", "severe difficulty breathing"),
        ("sats 82", "oxygen saturation 82"),
        ("resps 22, sats 94, pulse 112", "NEWS2 of at least 5"),
        ("sats 93 on 4L oxygen, pulse 95", "NEWS2 of at least 5"),
        ("RR 23, BP 98/60, temp 101.5F", "NEWS2 of at least 5"),
    ],
)
def test_the_alarm_names_its_sign(text, sign):
    assert sign in urgent_signs(text)


@pytest.mark.parametrize(
    "text",
    [
        "Slipped. Chest pain: none",
        "Chest pain - no. LOC - no",
        "Chest pain: no SOB: no",
        "chest pain denied",
        "stroke was ruled out",
        "Difficulty breathing: no",
        "Breathing: no problems",
        "no breathing difficulties",
        "denies headache, dizziness or chest pain",
        "denies headache, dizziness, chest pain",
        "denies chest pain and SOB",
        "no injury, seizure, or loss of consciousness",
        "no LOC/seizure",
        "did not hit head or lose consciousness",
        "lips not swollen",
        "bumped her head, not on anticoagulants",
        "history of falls, syncope and seizures",
        "at risk of choking",
        "previous cardiac arrest",
        "had a stroke in 2019",
        "doctor not responding",
        "last year she had a seizure",
        "cut thumb with a knife making toast",
        "nicked finger on a scalpel blade",
        "visitor was arrested by police",
        "Milena has dysphagia",
        "self-harm",
        "No, it was self harm.",
        "change the kind to absconding",
        "how many cardiac arrests last year",
        "number of overdoses by ward",
        "which ward has the most seizures",
        "is self harm increasing?",
        "overdoses per month",
        "pt fainted yesterday at 2pm in the toilet",
        "Last night she had a seizure, dose had been omitted",
        "choked on toast on Monday, back slaps given",
        "Advised to report any chest pain or shortness of breath.",
        "Told to call if she becomes drowsy",
        "Allergic to nuts. No airway swelling.",
        "resps 22, sats 96, pulse 112",
    ],
)
def test_what_is_denied_past_or_harmless_is_quiet(text):
    assert urgent_signs(text) == []


@pytest.mark.parametrize(
    ("name", "reading"),
    [
        ("fell on ward K2", "back on the ward K 6.9"),
        ("bed K7 has a broken rail", "pt in bed 3 K7"),
        ("vitamin K 2 doses missed", "K2.1 this morning"),
        ("pump serial K7FX21 failed", "serial lactate 6"),
        ("batch HR5Q22 had expired", "found in bed HR140"),
        ("lot no. K7A41 recalled", "reacted to new batch sats 82"),
        ("Room K2 light is out", "lab rang the ward K 7"),
        ("Batch: HR3-0042 was used", "reacted to new batch HR150"),
        ("hoist with asset tag RR4-2231 is broken", "vomiting a lot RR32"),
    ],
)
def test_a_name_with_a_figure_in_it_is_no_reading(name, reading):
    assert urgent_signs(name) == [] and urgent_signs(reading)


def test_warning_words_add_up_only_on_a_ward():
    vague = "Burnett is pale and sweaty and his pulse is racing"
    assert urgent_signs(vague) == ["several warning words (pale, sweaty, racing, pulse)"]
    assert not guest_warning(vague)
    assert guest_warning("smoke in the corridor, fire!").endswith("suggests: fire.")


def test_a_long_review_warns_a_guest_only_by_what_it_says_of_the_present():
    stay = "The room was clean and the breakfast was good value. " * 7
    assert not guest_warning(f"{stay} A waiter collapsed at dinner.")
    assert guest_warning(f"{stay} Help, my husband has collapsed.")
    assert is_urgent(f"{stay} A waiter collapsed at dinner.")


def test_every_sign_has_a_name_a_source_and_phrases_that_can_be_read():
    signs, sources = load("signs")["signs"], load("signs")["sources"]
    assert len({sign["name"] for sign in signs}) == len(signs)
    for sign in [*signs, *load("readings")["readings"]]:
        assert sign["source"].split(",")[0] in sources
        assert sign.get("until", "over") in load("words")["endings"]
        for key in sign.keys() & {"says", "absent", "with", "except"}:
            # A stray comma would make a phrase of no words, which is found everywhere.
            assert not any(Message("lorem ipsum").find(sign[key]))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(
        st.sampled_from(["no", "none", "or", "denies", "sats", "8", "1/2", "٣", "²", "last week", *":,?-/"])
    )
)
def test_no_run_of_cues_and_figures_breaks_the_reading(words):
    assert "not breathing" in urgent_signs(" ".join(words) + ". He is not breathing")
    assert isinstance(urgent_signs(" ".join(words)), list)
