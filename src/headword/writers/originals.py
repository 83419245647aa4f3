"""Links that lead out of a translation, to an entry that it lacks."""

from headword.model import paths, tree

EntryLink = tree.TermLink | tree.CrossLink


def address(node: EntryLink) -> str:
    """From the root of the site that the link is on."""
    anchor = f"#{node.anchor}" if isinstance(node, tree.CrossLink) else ""
    return f"{'../' * bool(node.language)}{paths.term_file(node.key)}{anchor}"


def marked(node: EntryLink) -> tree.Inlines:
    """Its text in print, with the original's language raised behind it."""
    if not node.language:
        return node.children
    return (*node.children, tree.Styled("superscript", (tree.Text(node.language.upper()),)))
