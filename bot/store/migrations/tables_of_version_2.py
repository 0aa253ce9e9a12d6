"""Upgrades the tables that format version 2 stored. It works on raw JSON, so later changes leave it alone."""

from typing import Any

import msgspec

Json = dict[str, Any]

_WEEK = 7 * 86_400
_PRESENCE_FIELDS = [
    "resigned",
    "departed",
    "misses",
    "excused",
    "timed_out",
    "left",
    "left_because",
    "forfeited",
    "offered_to",
    "passing",
    "offer_lapses",
]


def table_to_version_3(data: bytes, has_accounts: bool, series_name: str | None) -> bytes:
    """Gives each occupant a presence, a wait its week and a table its series. Damaged data stays as it is."""
    try:
        table = msgspec.json.decode(data)
        live = table["status"] in ("lobby", "running", "paused")
        for occupant in table["sitters"]:
            upgrade_seat(occupant, ended=table["status"] == "finished")
            if occupant.pop("wants_to_end", False) and live:
                occupant["wishes"] = {"end": "yes"}
        if not has_accounts and table["channel_id"] is None and table["status"] == "finished":
            table["imported"] = True
        _add_series(table, series_name or "")
        if table["status"] == "paused":
            table["pause"] = {"since": table.get("changed_at", 0)}
        if wait := table.get("wait"):
            _add_silence(table, wait)
    except (ValueError, LookupError, TypeError, AttributeError):
        return data
    return msgspec.json.encode(table)


def _add_series(table: Json, name: str) -> None:
    if campaign := table.pop("campaign_id", None):
        journal = table["game"] == "neutronium"
        table["series"] = {"kind": "campaign", "id": campaign, "name": name, "carries_over": journal}
    if tournament := table.pop("tournament_id", None):
        table["series"] = {"kind": "tournament", "id": tournament, "name": name, "punctual": True}
    for news in table.get("news", []):
        news["reason"] = "seated" if news["reason"] == "tournament" else news["reason"]


def upgrade_seat(last: Json, *, ended: bool) -> None:
    """Replaces the fields that told where a seat's holders stood with their `presence`."""
    for earlier in last.get("predecessors", []):
        old = {name: earlier.pop(name, None) for name in _PRESENCE_FIELDS}
        earlier["presence"] = {"is": "replaced", "since": old["left"] or 0, "why": old["left_because"]}
    old = {name: last.pop(name, None) for name in _PRESENCE_FIELDS}
    last["presence"] = _presence(old, ended=ended, computer=bool(last.get("skill")))
    if old["offered_to"]:
        kind = "passed" if old["passing"] else "claimed" if old["offer_lapses"] else "ordered"
        last["presence"]["handover"] = {"to": old["offered_to"], "by": None, "kind": kind}


def _presence(old: Json, *, ended: bool, computer: bool) -> Json:
    if old["resigned"]:
        return {"is": "resigned", "since": old["resigned"]}
    absent = (old["misses"] or 0) >= 3
    # A finished game keeps the ranking that it was given.
    left = old["forfeited"] if ended else (absent or old["departed"]) and old["left"]
    if left and not computer:
        return {"is": "departed" if old["departed"] else "absent", "since": left}
    if ended:
        return {"is": "playing"}
    if absent or old["departed"]:
        return {"is": "excused"}
    state = "awaited" if old["excused"] else "playing"
    return {"is": state, "misses": old["misses"] or 0, "timed_out": old["timed_out"]}


def _add_silence(table: Json, wait: Json) -> None:
    if table["status"] == "paused" or wait.get("resting"):
        table["still_since"] = table.get("changed_at", 0)
    elif table["customs"]["clock"] == "off":
        wait["silent_at"] = wait["since"] + _WEEK
        week = {"allowed": _WEEK, "started": wait["since"], "silence": True}
        table.setdefault("clocks", []).append({"seat": wait["seat"], "turn": wait["turn"], **week})
