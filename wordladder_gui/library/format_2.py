"""Upgrades the rows that release 1.1 wrote."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from ..engine.games.ladder.answer import PROBABLE
from ..engine.games.ladder.attempt import Attempt
from ..engine.games.ladder.pressing import at_first_gap, at_start_of
from ..engine.games.score import Status
from .codec import DAMAGE, decode
from .records import Record
from .schema import FORMAT, Stored
from .worksheets import Worksheet

_RULES = "via", "avoid", "moves", "no_s_forms", "min_length", "vocabulary"
# Release 1.0 had no Puzzles tab, and kept the number of one of the other three.
_OLD_TABS = {0: "Ladder", 1: "Chop tree", 2: "Word list"}


def upgraded(rows: Iterable[tuple[str, Stored]]) -> Iterator[tuple[str, Stored]]:
    """Yield the rows in today's format. One that makes no sense is kept as it is."""
    settings = {}
    for table, row in rows:
        try:
            if row.format != 2:
                yield table, row
            elif table == "settings":
                settings[row.id] = json.loads(row.data or "")
            elif table in ("attempts", "worksheets"):
                read = _record if table == "attempts" else _worksheet
                yield table, read(json.loads(row.data or ""), row).stored()
            else:
                yield table, row._replace(format=FORMAT)
        except DAMAGE:
            # It is given a status so that lists meet it, and report it.
            yield table, row._replace(status=Status.OPEN.value)
    for key, value in upgraded_settings(settings).items():
        yield "settings", Stored(key, data=json.dumps(value))


def upgraded_settings(old: dict[str, Any]) -> dict[str, Any]:
    new = {key: old[key] for key in old.keys() - {"answer", "chop_record", "ladder", "tab"}}
    if "chop_record" in old:
        new["chop in play"] = old["chop_record"]
    if isinstance(ladder := old.get("ladder"), dict):
        new["ladder in play"], new["ladder state"] = ladder.get("record"), ladder.get("view")
        is_whole = isinstance(setup := ladder.get("setup"), dict)
        new["ladder setup"] = with_rules_apart(setup) if is_whole else setup
    if (tab := old.get("tab")) in (*_OLD_TABS,) or ladder:
        new.setdefault("page", _OLD_TABS[tab] if tab in (*_OLD_TABS,) else "Ladder")
    return new


def with_rules_apart(saved: Any) -> dict[str, Any]:
    """Move the house rules, which were mixed in with a puzzle's other fields, into their own."""
    rest = dict(saved)
    rules = {name: rest.pop(name) for name in _RULES if name in rest}
    return {**rest, "rules": rules}


def _record(saved: Any, row: Stored) -> Record[Any]:
    status, started, is_chop = Status(saved["status"]), saved["started"], "chop" in saved
    names = ("path", "links") if is_chop else ("guesses", "keeps_shorter", "placed")
    attempt = {name: saved[name] for name in ("hints", *names)}
    attempt["puzzle"] = saved["chop"] if is_chop else with_rules_apart(saved["puzzle"])
    # The times of a win and of a look were not kept, so the order of the tries stands in.
    score = {name: saved.get(name) for name in ("solved_on", "par", "seconds")} | {
        "hints": len(saved["hints"]),
        "won_at": started if status is Status.SOLVED else None,
        "shown_at": started if status is Status.SHOWN else None,
    }
    daily = saved.get("daily") and dict(zip(("kind", "day"), saved["daily"], strict=True))
    data = {"attempt": attempt, "score": score, "daily": daily, "list_id": saved.get("list", "")}
    data |= {"origin": saved["origin"], "started": started}
    record = Record.read(row._replace(kind="chop" if is_chop else "ladder", data=json.dumps(data)))
    new, par = record.attempt, record.score.par
    if isinstance(new, Attempt):
        is_typing = saved["typing"] is not None and new.span
        new = at_start_of(new, decode(int, saved["typing"])) if is_typing else at_first_gap(new)
        new = replace(new, is_mid_word=bool(is_typing))
    over = len(new.words) - 1 - par if par and status is Status.SOLVED else None
    new_score = replace(record.score, is_begun=new.has_work, over_par=over)
    return replace(record, attempt=new, score=new_score)


def _worksheet(saved: Any, row: Stored) -> Worksheet:
    def printout(old: Any) -> dict[str, Any]:
        new = {name: old[name] for name in ("answer", "remark", "made_by", "spellings")}
        puzzle = with_rules_apart(old["puzzle"])
        is_guess = old["answer"] and any(puzzle["clues"]) and not puzzle["answer"]
        kind = "chop" if old["is_chop"] else "ladder"
        new |= {"puzzle": puzzle, "kind": kind, "is_probable": bool(is_guess)}
        return new | {"remark": f"{PROBABLE} {old['remark']}".strip()} if is_guess else new

    sheet = {name: saved[name] for name in ("title", "options")} | {
        "printouts": [*map(printout, saved["puzzles"])],
        "taken_off": [*map(printout, saved["taken_off"])],
    }
    return Worksheet.read(row._replace(data=json.dumps({"sheet": sheet})))
