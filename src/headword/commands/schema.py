"""Prints the JSON Schema of dictionary.yaml."""

import sys
from argparse import ArgumentParser, Namespace

from headword.store.environment import settings_schema


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    sys.stdout.write(settings_schema())
    return 0
