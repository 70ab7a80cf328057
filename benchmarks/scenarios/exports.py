"""A teacher exports everything, while another class plays on the same server."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from benchmarks import high_value
from benchmarks.figures import Figures, alternating, spread, summary
from benchmarks.product import Installation
from benchmarks.scenarios.moves import beside_play
from benchmarks.sizes import Sizes
from benchmarks.visitors import Visitor

REPORT_FILES = ("gradebook.csv", "answers.csv", "report.xlsx")
QUESTION_FORMATS = ("xlsx", "csv", "json", "gift", "moodlexml", "qti", "kahoot")


async def measure(installation: Installation, sizes: Sizes) -> Figures:
    taken = defaultdict[str, list[Figures]](list)
    with installation.copy() as fresh:
        filled = fresh.seed("fill_for_exports", sizes.reported, sizes.exported)
        async with high_value.served(fresh, high_value.class_sizes(sizes.few_tables)) as neighbours:
            teacher = Visitor(neighbours.servers[0].address, filled["cookie"])
            for name, export in alternating(_exports(teacher, filled["code"]).items(), sizes.turns):
                seconds, waits = await beside_play(export, neighbours.tables)
                taken[name].append({**spread(waits), "seconds": seconds})
    slowest = [max(each["max_ms"] for each in turn) for turn in zip(*taken.values(), strict=True)]
    return {
        "any": summary([{"max_ms": each} for each in slowest]),
        "each": {name: summary(turns) for name, turns in taken.items()},
    }


def _exports(teacher: Visitor, code: str) -> dict[str, Callable[[], object]]:
    report, download = f"/teach/sessions/{code}/report", teacher.download
    questions = partial(download, "/teach/questions/all/export/", anyway="yes")
    return {
        **{name: partial(download, f"{report}/{name}") for name in REPORT_FILES},
        "printed report": partial(teacher.request, f"{report}/print/"),
        "stories.csv": partial(download, "/teach/stories/stories.csv"),
        "story booklet": partial(teacher.request, "/teach/stories/booklet/"),
        **{f"questions as {name}": partial(questions, format=name) for name in QUESTION_FORMATS},
    }
