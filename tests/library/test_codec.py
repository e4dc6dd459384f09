import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace

import pytest

from tests.engine.games.ladder.boards import begun, typed
from wordladder_gui.engine import Budget, Puzzle
from wordladder_gui.engine.sheets.printout import solved_printout
from wordladder_gui.engine.sheets.worksheet import Options, Sheet
from wordladder_gui.library.codec import DAMAGE, decode, encode
from wordladder_gui.library.records import Record
from wordladder_gui.library.worksheets import Worksheet


@dataclass(frozen=True)
class LaterOptions(Options):
    page_numbers: bool = True


def test_a_new_field_takes_its_default_and_an_older_release_keeps_it():
    later = decode(LaterOptions, encode(Options(word_bank=True)))
    assert later == LaterOptions(word_bank=True)
    older = decode(Options, encode(replace(later, page_numbers=False)))
    again = decode(LaterOptions, encode(replace(older, paper="letter")))
    assert again == LaterOptions("letter", word_bank=True, page_numbers=False)


def with_later_fields(value):
    if isinstance(value, dict):
        return {key: with_later_fields(each) for key, each in value.items()} | {"later": [1]}
    return [*map(with_later_fields, value)] if isinstance(value, list) else value


def test_unknown_fields_at_every_depth_outlast_a_change(open_library, home, british):
    library, printout = open_library(), solved_printout(british, Puzzle("cat", "dog"), Budget())
    library.keep(Record(begun("cold warm")))
    library.keep(Worksheet(Sheet((printout,))))
    library.save()

    def stored():
        query = "SELECT id, data FROM attempts UNION ALL SELECT id, data FROM worksheets"
        return file.execute(query).fetchall()

    with closing(sqlite3.connect(home / "library.sqlite", isolation_level=None)) as file:
        for table, (key, data) in zip(("attempts", "worksheets"), stored(), strict=True):
            later = json.dumps(with_later_fields(json.loads(data)))
            file.execute(f"UPDATE {table} SET data = ? WHERE id = ?", [later, key])
        before = [data.count('"later"') for _, data in stored()]
        (record,), (sheet,) = (library := open_library()).records(), library.worksheets()
        library.keep(replace(record, attempt=typed(record.attempt, "cord")))
        library.keep(replace(sheet, sheet=replace(sheet.sheet, title="Friday")))
        library.save()
        assert [data.count('"later"') for _, data in stored()] == before == [5, 6]


@pytest.mark.parametrize("saved", [{"paper": "a3"}, {"answers": 1}, {"clues": "x"}, [], None])
def test_a_value_of_the_wrong_kind_is_refused(saved):
    with pytest.raises(DAMAGE):
        decode(Options, saved)
