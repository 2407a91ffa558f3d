"""Observations such as "sats 82", judged singly and together by NEWS2. The limits are in readings.yml."""

from collections.abc import Iterator
from math import inf
from typing import Any

from tcbr.safety.urgent.phrases import Match, Message, load

Reading = dict[str, Any]

_MOST_LINKS = 5
_RED_SCORE = 3
_OXYGEN_POINTS = 2


def alarming_readings(message: Message) -> Iterator[str]:
    rules, total = load("readings"), 0
    for reading in rules["readings"]:
        figures = dict(_figures(message, reading))
        points = {typed: _news2_points(message, reading, value) for typed, value in figures.items()}
        total += max(points.values(), default=0)
        for typed, value in figures.items():
            if points[typed] == _RED_SCORE or not reading.get("low", -inf) < value < reading.get("high", inf):
                yield f"{reading['name']} {typed}"
                break
    if total and any(map(message.is_so, message.find(rules["on oxygen"]))):
        total += _OXYGEN_POINTS
    if total >= rules["aggregate"]:
        # The message may give only some of the observations.
        yield f"NEWS2 of at least {total}"


def _news2_points(message: Message, reading: Reading, value: float) -> int:
    if (second := reading.get("second_scale")) and any(message.find(second["when"])):
        reading = second
    return next((int(points) for limit, points in reading.get("news2", {}).items() if value <= limit), 0)


def _figures(message: Message, reading: Reading) -> Iterator[tuple[str, float]]:
    """Each present figure for a reading, as typed and in the usual unit."""
    for name in filter(message.is_so, message.find(reading["says"], reading.get("except", ""))):
        figure = _latest_figure(message, name.end(), reading)
        if figure and not message.has_ended(figure, "over"):
            typed = figure[0].strip().partition("/")[0]
            value = _in_usual_unit(message, reading, float(typed), figure.end())
            if reading["range"][0] <= value <= reading["range"][1]:
                yield typed, value


def _latest_figure(message: Message, at: int, reading: Reading) -> Match | None:
    """The figure that follows a reading's name. In "was 15, now 8" it is the 8."""
    rules, latest = load("readings"), None
    for _ in range(_MOST_LINKS):
        at = link.end() if (link := message.at(at, rules["links"])) else at
    while figure := message.at(at, "<figure>"):
        has_unit = "other_unit" in reading and message.at(figure.end(), reading["other_unit"]["says"])
        if message.at(figure.end(), rules["not readings"]) and not has_unit:
            break
        latest = figure
        if not (then := message.at(figure.end(), rules["then"])):
            break
        at = then.end()
    return latest


def _in_usual_unit(message: Message, reading: Reading, figure: float, end: int) -> float:
    other = reading.get("other_unit")
    if not other or ("usual_unit" in reading and message.at(end, reading["usual_unit"])):
        return figure
    if figure > other["above"] or message.at(end, other["says"]):
        return float(round((figure - other["zero"]) / other["per"], 1))
    return figure
