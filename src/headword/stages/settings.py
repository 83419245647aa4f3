"""dictionary.yaml as it is written, which the words and all other sources depend on."""

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.readers.config import Settings, read_config
from headword.stages import sources


@step("settings")
def settings(view: View) -> Settings:
    return read_config(sources.prose(view, paths.CONFIG), view.variant)
