"""Our Jinja gives an author's template what plain Jinja does."""

import jinja2
import pytest
from markupsafe import Markup

from headword.writers.lean_jinja import Environment


@pytest.mark.parametrize(
    "source",
    [
        "{{ text }} {{ markup }} {{ 1 }} {{ markup ~ text }}",
        "{% set both %}{{ text }}{{ markup }}{% endset %}{{ both }}{{ both | e }}",
        "{% macro box() %}<{{ caller() }}>{% endmacro %}{% call box() %}{{ text }}{% endcall %}",
        "{% block main %}{% for n in range(2) %}{{ dict(function=n) }}{% endfor %}{% endblock %}",
        "{% for n in [[[]]] recursive %}({{ loop(n) }}){% endfor %}",
        "{{ ([] | select).__next__() | default('none left') }}",
    ],
)
def test_a_template_renders_as_in_plain_jinja(source):
    ours, plain = (
        kind(autoescape=True).from_string(source).render(text="<a>", markup=Markup("<b>"))
        for kind in (Environment, jinja2.Environment)
    )
    assert ours == plain
