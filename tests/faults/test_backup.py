import asyncio

import pytest

from tests.faults.conftest import SETTINGS
from tests.faults.load import in_server, under_load


@pytest.mark.asyncio
async def test_a_backup_under_load_holds_all_that_was_acknowledged_before_it(
    only_server, make_server, tmp_path
):
    classes, server = only_server
    async with under_load(classes, server.start()) as load:
        before = {kind: list(entries) for kind, entries in load.ledger.items()}
        backup = asyncio.create_task(asyncio.to_thread(server.run, "backup", tmp_path / "all.zip"))
        await load.goes_on()
        await backup

    copy = make_server(empty=True, start=False, **SETTINGS)
    copy.run("restore", tmp_path / "all.zip")
    restored = await in_server(copy, "read_back")  # It replays each table's log too.
    for kind, acknowledged in load.ledger.items():
        assert all(entry in restored[kind] for entry in before[kind])
        assert all(entry in acknowledged for entry in restored[kind])
    assert restored["tellings"] == len(restored["stories"])
