"""The benchmark's scenarios, at a tiny size and untimed. The peers need the internet."""

import asyncio

import pytest

from benchmarks import targets
from benchmarks.figures import percentile_ms
from benchmarks.peers import installing
from benchmarks.product import new_installation
from benchmarks.sizes import Sizes
from benchmarks.suite import DAPHNE, Suite

TINY = Sizes(
    tables=2,
    few_tables=1,
    class_tables=2,
    hall=5,
    answering=8,
    joining=3,
    archived=3,
    soak_seconds=0.1,
    turns=1,
    seconds=0.2,
    questions=2,
)


def test_every_scenario_runs_and_gives_its_targets_a_figure(monkeypatch):
    monkeypatch.setattr("benchmarks.scenarios.moves.WARM_UP_SECONDS", 0)
    parts = ("moves", "question", "answers", "one_class", "growth", "joins", "soak")
    with new_installation() as installation:
        suite = Suite(installation=installation, sizes=TINY, entrants=frozenset([DAPHNE]))
        figures = {part: asyncio.run(getattr(suite, part)()) for part in parts}

    assert figures["answers"][DAPHNE]["count"] == 8
    assert figures["growth"]["stored"]["sessions"] == 3
    assert figures["joins"]["first_visit"]["count"] == 3
    judged = {row["name"] for row in targets.verdicts(figures)}
    left_out = {target.name for target in targets.TARGETS} - judged
    assert len(left_out) == 12
    headlines = targets.headlines(figures)
    assert {name for name, value in headlines.items() if value is None} == {
        "peer_moves_per_s",
        "peer_broadcast_ms",
    }


def test_without_node_it_says_so_on_standard_error(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert installing.node_modules() is None
    printed = capsys.readouterr()
    assert "needs Node" in printed.err
    assert not printed.out


@pytest.mark.parametrize(("percent", "expected"), [(50, 10), (95, 19), (100, 20)])
def test_a_percentile_is_a_time_that_was_measured(percent, expected):
    assert percentile_ms([ms / 1000 for ms in range(20, 0, -1)], percent) == expected
