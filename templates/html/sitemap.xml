<?xml version="1.0" encoding="utf-8"?>
{# The sitemap at the root is the one that crawlers are told of, so it has every language. #}
{% macro translations(path) %}
{% for version in (site.versions(path)[1:] if not config.original else ()) %}
<url><loc>{{ version.address }}</loc></url>
{% endfor %}
{% endmacro %}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for path in ("index.html", "terms.html", "demos.html", "notation.html") %}
<url><loc>{{ site.absolute(path) }}</loc></url>
{{ translations(path) -}}
{% endfor %}
{% for card in cards %}
<url><loc>{{ site.absolute("terms/" ~ card.term.key ~ ".html") }}</loc>{% if card.updated %}<lastmod>{{ card.updated.isoformat() }}</lastmod>{% endif %}</url>
{{ translations("terms/" ~ card.term.key ~ ".html") -}}
{% endfor %}
{% for name in demos %}
<url><loc>{{ site.absolute("demos/" ~ name ~ ".html") }}</loc></url>
{{ translations("demos/" ~ name ~ ".html") -}}
{% endfor %}
</urlset>
