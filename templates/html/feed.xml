<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ config.language }}">
<title>{{ config.title }}</title>
{% if config.description %}
<subtitle>{{ config.description }}</subtitle>
{% endif %}
<id>{{ site.absolute("") }}</id>
<link href="{{ site.absolute('') }}"/>
<link rel="self" href="{{ site.absolute('feed.xml') }}"/>
<updated>{{ newest.isoformat() }}T00:00:00Z</updated>
{% for name in config.authors or [config.title] %}
<author><name>{{ name }}</name></author>
{% endfor %}
{% for card in cards %}
{% set url = site.absolute("terms/" ~ card.term.key ~ ".html") %}
<entry>
<title>{{ card.term.text }}</title>
<id>{{ url }}</id>
<link href="{{ url }}"/>
<updated>{{ card.updated.isoformat() }}T00:00:00Z</updated>
<summary>{{ plain(card.summary) }}</summary>
</entry>
{% endfor %}
</feed>
