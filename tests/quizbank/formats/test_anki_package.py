import json
import sqlite3
from contextlib import closing

import pytest

from quizbank.formats import Unreadable, limits
from quizbank.formats.readers.anki_package import zstd

from .files import archive, image, keys, read

NOTE_TYPES = {
    1: (["Id", "Back", "Front"], "{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}"),
    2: (["Text", "Extra"], "{{cloze:Text}}", "{{cloze:Text}}<br>{{Extra}}"),
}
NOTES = [(1, '17\x1fHeart\x1fWhat <b>pumps</b>?<img src="a.png">'), (2, "{{c1::Bile}} digests\x1f")]


def field(number, data):
    return bytes([number << 3 | 2, len(data)]) + data


def collection(*, is_new, notes=NOTES, script=""):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(
            "CREATE TABLE notes (id, mid, flds, tags); CREATE TABLE cards (nid, did, odid);"
            "CREATE TABLE col (models, decks); CREATE TABLE decks (id, name);"
            "CREATE TABLE fields (ntid, ord, name); CREATE TABLE templates (ntid, ord, config);"
        )

        def insert(table, *values):
            database.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(values))})", values)

        models = {}
        for key, (names, front, back) in NOTE_TYPES.items():
            fields = [{"name": name} for name in names]
            models[key] = {"flds": fields, "tmpls": [{"qfmt": front, "afmt": back}]}
            insert("templates", key, 0, field(1, front.encode()) + field(2, back.encode()))
            for position, name in enumerate(names):
                insert("fields", key, position, name)
        insert("decks", 5, "Body\x1fOrgans")
        if not is_new:
            insert("col", json.dumps(models), json.dumps({5: {"name": "Body::Organs"}}))
        for number, note in enumerate(notes):
            insert("notes", number, *note, " easy ")
            insert("cards", number, 5, 0)
        database.commit()
        database.executescript(script)
        return database.serialize()


def package(*, is_new, **changes):
    data = collection(is_new=is_new, **changes)
    if not is_new:
        return archive({"collection.anki2": data, "media": '{"0": "a.png"}', "0": image()})
    with_log = data[:18] + b"\2\2" + data[20:]
    members = {"collection.anki21b": with_log, "media": field(1, field(1, b"a.png")), "0": image()}
    decoy = collection(is_new=False, notes=[(1, "\x1f\x1fPlease update Anki")])
    return archive({"collection.anki2": decoy} | {n: zstd.compress(m) for n, m in members.items()})


@pytest.mark.parametrize("is_new", [False, True])
def test_the_template_says_which_field_is_the_answer(is_new):
    reading = read(package(is_new=is_new))
    assert (reading.format, reading.skipped) == ("anki_package", [])
    assert keys(reading) == [("short", "What pumps?", "Heart"), ("short", "_____ digests", "Bile")]
    first = reading.questions[0].record
    assert (first.category, first.tags, first.image.data) == ("Organs", ("easy",), image())


def test_a_query_that_the_file_defines_is_never_run():
    endless = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n) SELECT x, x, x FROM n"
    script = f"DROP TABLE cards; CREATE VIEW cards (nid, did, odid) AS {endless};"
    with pytest.raises(Unreadable, match="corrupt"):
        read(package(is_new=False, script=script))


def test_a_collection_that_unpacks_past_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(Unreadable, match="unpacked"):
        read(archive({"collection.anki21b": zstd.compress(bytes(2 << 20))}))
