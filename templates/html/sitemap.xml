<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for path in ("index.html", "terms.html", "demos.html", "notation.html") %}
<url><loc>{{ site.absolute(path) }}</loc></url>
{% endfor %}
{% for card in cards %}
<url><loc>{{ site.absolute("terms/" ~ card.term.key ~ ".html") }}</loc>{% if card.updated %}<lastmod>{{ card.updated.isoformat() }}</lastmod>{% endif %}</url>
{% endfor %}
{% for name in demos %}
<url><loc>{{ site.absolute("demos/" ~ name ~ ".html") }}</loc></url>
{% endfor %}
</urlset>
