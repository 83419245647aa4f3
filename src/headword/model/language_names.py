"""What languages are called."""

from functools import cache


@cache
def language_name(tag: str, reader: str) -> str:
    """In the language of the `reader`. The tag stands in for a name that CLDR lacks."""
    import babel  # a dictionary in one language is spared it

    try:
        named, spoken = (babel.Locale.parse(each, sep="-") for each in (tag, reader))
    except (ValueError, babel.UnknownLocaleError):
        return tag
    return named.get_display_name(spoken) or tag
