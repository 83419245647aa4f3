"""Lays two states of a page side by side, word by word."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby
from typing import NamedTuple

from headword.model.printed import VERBATIM, Excerpt, Fate, Passage, ResultName, Run, Word

# Passages that share less of their words are not forms of each other.
_ALIKE = 0.4
_FEW_WORDS = 16
# How many passages ahead the new form of an old one is looked for.
_REACH = 30
_GAP = Run("kept", (Word(" … "),))
_SPACE = Word(" ")


class Piece(NamedTuple):
    """A word that was kept, or words that were replaced. If `aligned`, only their numbers were."""

    old: tuple[Word, ...]
    new: tuple[Word, ...]
    aligned: bool

    @property
    def differs(self) -> bool:
        return not self.aligned or self.old[0].text != self.new[0].text

    @property
    def values(self) -> set[ResultName]:
        return {name for word in self.new for name in word.values}


Sentence = list[Piece]


class Collated(NamedTuple):
    kind: str
    sentences: list[Sentence]

    def excerpt(self, is_wanted: Callable[[Piece], bool]) -> Excerpt | None:
        """The sentences that have such a piece."""
        runs: list[Run] = []
        for wanted, group in groupby(self.sentences, lambda pieces: any(map(is_wanted, pieces))):
            if wanted:
                pieces = [piece for sentence in group for piece in sentence]
                pieces = pieces[:-1] if pieces[-1] == _kept(_SPACE) else pieces
                runs += [*([_GAP] if runs else []), *_runs(pieces)]
        return Excerpt(self.kind, tuple(runs)) if runs else None


def whole(fate: Fate, passage: Passage) -> Excerpt:
    return Excerpt(passage.kind, (Run(fate, passage.words),))


def collate(old: Sequence[Passage], new: Sequence[Passage]) -> Iterator[Collated]:
    was, now = ([(p.kind, *map(_identity, p.words)) for p in side] for side in (old, new))
    for tag, a, b, c, d in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        pairs = (
            zip(old[a:b], new[c:d], strict=True) if tag == "equal" else _paired(old[a:b], new[c:d])
        )
        for before, after in pairs:
            pieces = [*_pieces(before, after)]
            yield Collated(after.kind, [pieces] if after.kind in VERBATIM else _sentences(pieces))


def _identity(word: Word) -> Hashable:
    return word.shape or word.text, word.marks, word.values


def _kept(word: Word) -> Piece:
    return Piece((word,), (word,), True)


def _likeness(old: Passage, new: Passage) -> float:
    before, after = ({word.shape or word.text for word in p.words} - {" "} for p in (old, new))
    return 2 * len(before & after) / (len(before) + len(after) or 1) * (old.kind == new.kind)


def _paired(old: Sequence[Passage], new: Sequence[Passage]) -> Iterator[tuple[Passage, Passage]]:
    """In order. One that has no counterpart is paired with an empty one."""
    old_done = new_done = 0
    for at, before in enumerate(old):
        scores = [_likeness(before, after) for after in new[new_done : new_done + _REACH]]
        if (score := max(scores, default=0)) >= _ALIKE:
            best = new_done + scores.index(score)
            if all(_likeness(rival, new[best]) <= score for rival in old[at + 1 : at + _REACH]):
                yield from _by_position(old[old_done:at], new[new_done:best])
                yield before, new[best]
                old_done, new_done = at + 1, best + 1
    yield from _by_position(old[old_done:], new[new_done:])


def _by_position(
    old: Sequence[Passage], new: Sequence[Passage]
) -> Iterator[tuple[Passage, Passage]]:
    if [passage.kind for passage in old] == [passage.kind for passage in new]:
        yield from zip(old, new, strict=True)
    else:
        yield from ((before, before._replace(words=())) for before in old)
        yield from ((after._replace(words=()), after) for after in new)


def _pieces(former: Passage, latter: Passage) -> Iterator[Piece]:
    old, new = former.words, latter.words
    before, after = [*map(_identity, old)], [*map(_identity, new)]
    if before == after:
        yield from (Piece((a,), (b,), True) for a, b in zip(old, new, strict=True))
        return
    if len(old) > _FEW_WORDS and _likeness(former, latter) < _ALIKE:
        yield Piece(old, new, False)  # what they share is chance
        return
    matcher = SequenceMatcher(_identity(_SPACE).__eq__, before, after, autojunk=False)
    old_done = new_done = 0
    for a, b, size in matcher.get_matching_blocks():
        if (a, b) != (old_done, new_done):
            yield Piece(old[old_done:a], new[new_done:b], False)
        yield from (Piece((old[a + n],), (new[b + n],), True) for n in range(size))
        old_done, new_done = a + size, b + size


def _sentences(pieces: list[Piece]) -> list[Sentence]:
    """Each has the space that follows it."""
    texts = ["".join(word.text for word in piece.new or piece.old) for piece in pieces]
    sentences: list[Sentence] = [[]]
    for at, piece in enumerate(pieces):
        before, first = "".join(texts[max(at - 4, 0) : at]), texts[at][:1]
        starts = (first.isalpha() and not first.islower()) or texts[at].startswith("[B-")
        # "J. Doe" and "e.g. Python" go on.
        ended = before.endswith((". ", "? ", "! ", "؟ ")) and before[-4:-3] not in " ."
        if at and ((ended and starts) or before.endswith(("。", "？", "！"))):
            sentences.append([])
        sentences[-1].append(piece)
    return sentences


def _runs(pieces: list[Piece]) -> Iterator[Run]:
    for differs, found in groupby(pieces, lambda piece: piece.differs):
        group = [*found]
        old = tuple(word for piece in group for word in piece.old)
        new = tuple(word for piece in group for word in piece.new)
        if not differs:
            yield Run("kept", new)
            continue
        alike = [word.text for word in old] == [word.text for word in new]
        if old:
            yield Run("removed", old, _remark(old, new) if alike else "")
        if new:
            yield Run("added", new, _remark(new, old) if alike else "")


def _remark(words: tuple[Word, ...], others: tuple[Word, ...]) -> str:
    """What sets words apart from others that read alike."""
    found: list[str] = []
    for word, other in zip(words, others, strict=True):
        found += (" ".join(mark).strip() for mark in word.marks if mark not in other.marks)
        found += ("/".join(name) for name in word.values if name not in other.values)
        found += [word.latex] if word.latex and word.shape != other.shape else []
    return ", ".join(dict.fromkeys(found))
