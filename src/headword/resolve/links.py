"""Links to terms, headings and numbered things, with the words that they print."""

from collections.abc import Callable

from msgspec.structs import replace

from headword.model import syntax, tree
from headword.model.walk import plain, walk
from headword.resolve.lookup import Lookup

Resolve = Callable[[tree.Inlines], tree.Inlines]

_POINTERS = (syntax.LabelRef, syntax.NoteRef, syntax.BlockRef)


class Unlinked(tree.Wrapper, frozen=True):
    """What is printed for a wanted term, a draft or a mistake. Its children take its place."""

    children: tree.Inlines


_UNKNOWN = Unlinked((tree.Text("?"),))


def unlinked(nodes: tree.Inlines) -> tree.Inlines:
    """The same text with no link in it, as it must be inside another link."""
    result: list[tree.Inline] = []
    for node in nodes:
        if isinstance(node, tree.Link | tree.TermLink | tree.CrossLink | tree.ReferenceLink):
            result += unlinked(node.children)
        elif isinstance(node, tree.Emphasis | tree.Strong | tree.Styled):
            result.append(replace(node, children=unlinked(node.children)))
        elif isinstance(node, tree.Value):
            result.append(tree.Text(node.text))
        elif isinstance(node, tree.Math):
            result.append(replace(node, slots=tuple(tree.Text(plain((s,))) for s in node.slots)))
        else:
            result.append(node)
    return tuple(result)


class Links:
    """`resolve` serves the entry of `lookup`, and `resolver_of` gives the like for another."""

    def __init__(self, lookup: Lookup, resolve: Resolve, resolver_of: Callable[[Lookup], Resolve]):
        self._lookup, self._dictionary = lookup, lookup.dictionary
        self._resolve, self._resolver_of = resolve, resolver_of

    def to_term(
        self, node: syntax.TermRef, in_math: bool
    ) -> tree.TermLink | tree.CrossLink | Unlinked:
        meaning, own_text = self._dictionary.meaning(node.name), node.children * node.own_text
        ending = (tree.Text(node.ending),) if node.ending else ()
        if (meaning.key and meaning.section) or (not meaning.keys and node.name.startswith("#")):
            place = meaning.key or "", meaning.section or node.name[1:].strip()
            link = self.to_label(
                syntax.LabelRef(node.span, *place, named=True, children=own_text), in_math
            )
            return replace(link, children=link.children + ending)
        text = unlinked(self._resolve(node.children))
        draft = None if meaning.keys else self._dictionary.draft(node.name)
        if draft and not own_text and node.name.partition("#")[0] in (draft.key, draft.text):
            text = draft.bare or draft.name
        if draft or (node.wanted and not meaning.keys):
            return Unlinked(text + ending)
        if not (term := self._lookup.term(node.span, node.name)):
            return _UNKNOWN
        by_key = meaning.address and not own_text
        shown = (term.bare or term.name) if by_key else text
        return tree.TermLink(term.key, shown + ending, term.language)

    def to_label(self, node: syntax.LabelRef, in_math: bool) -> tree.CrossLink | Unlinked:
        dictionary, own_text = self._dictionary, unlinked(self._resolve(node.children))
        is_unknown = node.key and not dictionary.meaning(node.key).address
        if is_unknown and (draft := dictionary.draft(node.key)):
            return Unlinked(own_text or draft.name)
        if not (found := self._lookup.target(node)):
            return _UNKNOWN
        key, target = found
        # The entry that has a heading resolves its text, and reports its mistakes.
        title = self._resolver_of(Lookup(dictionary, key, target.demo))(
            _without_pointers(target.title)
        )
        number = unlinked(title) or target.number
        if node.named and target.called:
            text = dictionary.words.inlines("numbered", kind=target.called, number=number)
        elif node.named:
            text = dictionary.words.inlines(f"kinds.{target.kind.name}.reference", number=number)
        elif isinstance(number, str):
            text = (tree.Text(number if node.bare else f"({number})"),)
        else:
            text = number if node.bare else (tree.Text("("), *number, tree.Text(")"))
        if key != self._lookup.key and not in_math:
            text = dictionary.words.inlines(
                "elsewhere", reference=text, term=dictionary.term(key).name
            )
        language = dictionary.term(key).language if key != self._lookup.key else ""
        return tree.CrossLink(key, target.anchor, own_text or text, language)


def _without_pointers(title: tree.Inlines) -> tree.Inlines:
    """Without the references in it, which could lead back to it."""
    kept: list[tree.Inline] = []
    for node in title:
        inner = walk(node)
        if any(isinstance(link, syntax.TermRef) and "#" in link.name for link in inner):
            kept += (text for text in inner if isinstance(text, tree.Text))
        elif not any(isinstance(pointer, _POINTERS) for pointer in inner):
            kept.append(node)
    return tuple(kept)
