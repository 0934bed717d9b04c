"""The planner's answer to one change, against reading and checking the same plan from its file."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.processes import processor_seconds
from facilitator.web.planner import Host, create_planner
from facilitator.workshop import Workshop
from facilitator.workshop.check import check_plan


def _measure(folder: Path, players: int) -> None:
    plan = folder / "plan.yaml"
    names = "".join(f"  - Pupil {chr(65 + at % 26)}{chr(97 + at // 26)}\n" for at in range(players))
    plan.write_text(f"order: contrast\nplayers:\n{names}")
    client = create_planner(folder, Host()).test_client()

    def change(**fields: str) -> float:
        return processor_seconds(lambda: client.post("/plan?plan=plan.yaml", data=fields))

    change()
    usual = median(change(minutes=str(minutes)) for minutes in range(50, 100, 10))
    base = median(processor_seconds(lambda: check_plan(Workshop(plan))) for _ in range(5))
    print(f"{players:4} names  {usual * 1000:4.0f} ms  {usual / base:4.1f} times a check")
    if players == 40:
        client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "de"
        first = change()
        german = median(change(minutes=str(minutes)) for minutes in range(50, 100, 10))
        print(f"      in German: {german * 1000:.0f} ms, after {first * 1000:.0f} ms for the switch")
        print(f"      a table size that is new to it: {change(table_size='5') * 1000:.0f} ms")


def main() -> None:
    for players in (40, 400):
        with TemporaryDirectory() as folder:
            _measure(Path(folder), players)
