"""The build, from top to bottom."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing

from headword.driver.ahead import Ahead
from headword.driver.driver import Driver
from headword.driver.plan import Plan
from headword.driver.request import Report
from headword.engine.step import step_named
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, distinct, has_errors
from headword.outputs.goals import Goal
from headword.runners.demos.runner import DemoRunner
from headword.stages import demos, index, load, theme
from headword.stages.whole import Scope, all_languages, compute, keys_in, load_sources
from headword.store.publish import Batch


def build(driver: Driver, view: View, goal: Goal, names: Sequence[str] = ()) -> Report:
    """Nothing is published unless all of it succeeds."""
    scope, found = prepare(driver, view, names)
    graph, plan = driver.graph, Plan(driver, view, goal, scope)
    with closing(Ahead(driver.publisher, graph.jobs.most)) as ahead:
        while plan.pending:
            found += make(view, plan, ahead.start)
            if has_errors(found):
                return Report(distinct(found))
            if renewed := sorted(set(plan.renew())):
                first = ", ".join(renewed[:3])
                more = f" and {len(renewed) - 3} more" if len(renewed) > 3 else ""
                driver.progress.note(f"Also renewing {first}{more}: results changed.")
        driver.require_agreement()
        ahead.finish()
        withdrawn = None if plan.is_whole else plan.withdrawn
        changed = driver.publisher.publish(plan.batches, withdrawn, graph.jobs.run_errands)
    work = Counter(step_named(name).kind for name in graph.ran)
    return Report(distinct(found), len(keys_in(view, scope)), (), work, changed)


def prepare(driver: Driver, view: View, names: Sequence[str]) -> tuple[Scope, list[Diagnostic]]:
    """Loads all sources, and computes what the named entries show; with no names, everything."""

    def compile_templates() -> None:
        if driver.request.trusted:
            theme.warm_up(view)

    _wake_demos(driver, view, names)
    languages, found = all_languages(view), []
    for language in languages:
        found += load_sources(language, meanwhile=compile_templates)
    scope = index.keys_named(view, names) if names else None
    for language in languages:
        found += compute(language, scope, meanwhile=compile_templates)
    return scope, found


def make(
    view: View, plan: Plan, hand_over: Callable[[Sequence[Batch]], None] = lambda fresh: None
) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    batch = plan.take()
    for (output, tag), subjects in batch.items():
        if output.pdf and output.make.is_job:
            view.in_variant(tag).start(output.make, subjects)  # so that the book has company
    for (output, tag), subjects in batch.items():
        language = view.in_variant(tag)
        for subject, made in language.attempt(output.make, subjects).items():
            if isinstance(made, Problem):
                found += made.diagnostics
            else:
                found += (*made.warnings, *output.remarks(language, subject))
                plan.accept(output.make.name(tag, subject), output.stand_in)
        hand_over(plan.take_fresh())
    return found


def _wake_demos(driver: Driver, view: View, names: Sequence[str]) -> None:
    """Demos that have never run load their libraries while the entries are being read."""
    wanted = (name for name in load.demo_files(view).value if not names or name in names)
    new = [name for name in wanted if demos.demo.name("", name) not in driver.graph.nodes]
    if new and driver.request.trusted:
        view.service(DemoRunner).prepare([*map(paths.demo_source, new)])
