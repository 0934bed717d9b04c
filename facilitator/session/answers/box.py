"""The ballot box. It holds only totals and sorted lists, so equal answers give an equal box in any order.

These values are stored in records: add fields only with a default.

To count nothing twice, it keeps salted digests. A phone's is of a random token, which the phone gives up as
soon as it is counted. The digest of a file of one or two rows can be guessed, and after a crash SQLite's
journal holds the previous totals until the next command.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from facilitator.session.answers.items import SLIPS, Slip, SlipName


@dataclass(frozen=True)
class Pile:
    """All that was handed in of one slip."""

    slips: int = 0
    open: bool = False
    """More may come, so that no tally is shown."""
    phones_after: int | None = None
    """While phones may answer: the number of the event that had ended play then, or 0 for none."""


@dataclass(frozen=True)
class Box:
    salt: str = ""
    """Random, and new after erasing, so that the same phones and files can then be counted again."""
    piles: dict[SlipName, Pile] = field(default_factory=dict)
    counts: dict[str, dict[int, int]] = field(default_factory=dict)
    comments: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    receipts: tuple[str, ...] = ()
    """Digests that say that something was counted, and not what it held."""

    def pile(self, name: SlipName) -> Pile:
        return self.piles.get(name, Pile())

    @property
    def slips(self) -> int:
        return sum(pile.slips for pile in self.piles.values())

    @property
    def mark(self) -> str:
        """Tells this box from an erased one, or the last group's. It is no secret."""
        return self.receipt("mark")

    def receipt(self, *subject: object) -> str:
        return blake2b(repr((self.salt, *subject)).encode(), digest_size=8).hexdigest()

    def with_pile(self, name: SlipName, pile: Pile) -> "Box":
        piles = self.piles | {name: pile}
        return replace(self, piles={slip: piles[slip] for slip in SLIPS if piles.get(slip, Pile()) != Pile()})

    def closed(self, names: Iterable[SlipName] = SLIPS) -> "Box":
        box = self
        for name in names:
            box = box.with_pile(name, Pile(box.pile(name).slips))
        return box

    def adding(self, slips: Iterable[Slip], receipts: Iterable[str]) -> "Box":
        return replace(self._counting(slips, 1), receipts=tuple(sorted({*self.receipts, *receipts})))

    def without(self, slip: Slip, receipt: str) -> "Box":
        receipts = tuple(kept for kept in self.receipts if kept != receipt)
        return replace(self._counting([slip], -1), receipts=receipts)

    def _counting(self, slips: Iterable[Slip], step: int) -> "Box":
        counts = {item: Counter(counted) for item, counted in self.counts.items()}
        comments, handed_in = Counter(self.comments), Counter[SlipName]()
        for slip in slips:
            handed_in[slip.name] += step
            for item, choice in slip.choices.items():
                counts.setdefault(item, Counter())[choice] += step
            if slip.comment:
                comments[slip.comment] += step
        box = replace(
            self,
            counts={item: dict(sorted((+counts[item]).items())) for item in sorted(counts) if +counts[item]},
            comments=tuple(sorted(comments.elements())),
            picked=tuple(text for text in self.picked if comments[text] > 0),
        )
        for name, more in handed_in.items():
            box = box.with_pile(name, replace(box.pile(name), slips=box.pile(name).slips + more))
        return box
