"""Upgrades the tables that format version 1 stored. It works on raw JSON, so later changes leave it alone."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import msgspec

Json = dict[str, Any]

_CLOCKS = {"2m": 120, "5m": 300, "15m": 900, "12h": 43_200, "1d": 86_400, "3d": 259_200}
_NOTES_ON_ANY_OCCUPANT = ("replaced", "seat-offered", "seat-declined", "seat-withdrawn")


def table_to_version_2(data: bytes, log: bytes | None, names: str, outages: str) -> bytes:
    """Adds each seat's history and the running clock's balance. Damaged data is returned as it is."""
    try:
        table = msgspec.json.decode(data)
        entries = sorted(msgspec.json.decode(b"[%b]" % (log or b"")), key=lambda entry: entry["number"])
        known = {int(user_id): name for user_id, name in msgspec.json.decode(names).items()}
        for seat, occupant in enumerate(table["sitters"]):
            occupant |= seat_history(entries, seat, occupant.pop("held_by", []), known)
            offers = [
                e["number"] for e in entries if (e.get("note"), e.get("seat")) == ("seat-offered", seat)
            ]
            if offers and (to := occupant.get("offered_to")) in known:
                table.setdefault("mentions", {})[str(offers[-1])] = {"user_id": to, "name": known[to]}
        _add_clock(table, msgspec.json.decode(outages))
    except (ValueError, LookupError, TypeError, AttributeError):
        return data
    return msgspec.json.encode(table)


def against_computers(data: bytes | None, user_id: int) -> str | None:
    """A result's `against_computers`, from its table as `table_to_version_2` has left it."""
    try:
        table = msgspec.json.decode(data or b"")
        seats = list(zip(table["sitters"], table["outcome"]["results"], strict=True))
        ((last, own),) = [seat for seat in seats if _first_holder(seat[0]).get("user_id") == user_id]
        gave_up = last["predecessors"] or last.get("resigned")
        cut_short = table["outcome"]["ending"] == "resigned" and not gave_up
        if table.get("tutorial") or cut_short or not _first_holder(last).get("moved"):
            return None
        found = {}
        # The best placed computer of a skill comes last, and so decides.
        for other, result in sorted(seats, key=lambda seat: -seat[1]["place"]):
            if other.get("skill") and not (other.get("resigned") or other["predecessors"]):
                lead = -1 if gave_up else result["place"] - own["place"]
                found[other["skill"]] = "won" if lead > 0 else "lost" if lead < 0 else "drawn"
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    return msgspec.json.encode(found).decode() if found else None


def _first_holder(occupant: Json) -> Any:
    return (occupant["predecessors"] or [occupant])[0]


def seat_history(
    entries: Sequence[Json], seat: int, held_by: Sequence[int], names: Mapping[int, str]
) -> Json:
    """The fields that describe an occupant's time in a seat and those before them, as far as a log tells."""
    own = [entry for entry in entries if entry.get("seat") == seat]
    starts = [0, *(entry["number"] for entry in own if entry.get("note") == "replaced")]
    spans = [
        [e for e in own if first <= e["number"] < end] for first, end in pairwise([*starts, len(entries)])
    ]
    *earlier, current = (_tenure(first, span) for first, span in zip(starts, spans, strict=True))
    people = [n for n, span in enumerate(spans[:-1]) if any(map(_shows_a_person, span))]
    silent = [n for n, span in enumerate(spans[:-1]) if n not in people and not _has_moves(span)]
    if len(held_by) == len(people) + len(silent):
        people = sorted(people + silent)
    # An erased person is missing from `held_by`, and then it cannot be told which one it was.
    users = dict(zip(people, held_by, strict=True)) if len(people) == len(held_by) else {}
    for n, tenure in enumerate(earlier):
        tenure |= {"name": names.get(users.get(n, 0), ""), "user_id": users.get(n), "left": starts[n + 1]}
        if n not in people and _has_moves(spans[n]):
            tenure["skill"] = "normal"
    # These know the seat's secrets too, though the log does not tell when they held it.
    unplaced = [{"name": names.get(user, ""), "user_id": user} for user in held_by if not users]
    return current | {"predecessors": [*unplaced, *earlier]}


def _tenure(first: int, span: Sequence[Json]) -> Json:
    gone = [entry["number"] for entry in span if entry.get("note") in ("absent", "departed")]
    moved = any(entry["kind"] == "move" and entry.get("actor") == "person" for entry in span)
    return {"since": first, "moved": moved, "left": gone[-1] if gone else 0}


def _has_moves(span: Sequence[Json]) -> bool:
    return any(entry["kind"] == "move" for entry in span)


def _shows_a_person(entry: Json) -> bool:
    if entry["kind"] == "note":
        return entry["note"] not in _NOTES_ON_ANY_OCCUPANT
    return entry.get("actor") != "computer"


def _add_clock(table: Json, outages: Sequence[tuple[str, float, float]]) -> None:
    wait, length = table.get("wait"), _CLOCKS.get(table["customs"]["clock"])
    table.pop("earlier_wait", None)
    if not (wait and wait["deadline"] and length):
        return
    if table["status"] != "running":
        wait["deadline"] = None
        return
    for shards, began, ended in outages:
        ids, _, count = shards.partition("/")
        if str((table["guild_id"] >> 22) % int(count)) in ids.split(",") and ended > wait["credited"]:
            wait["deadline"] += ended - max(began, wait["credited"])
    started = wait["deadline"] - length
    table["clocks"] = [{"seat": wait["seat"], "turn": wait["turn"], "allowed": length, "started": started}]
