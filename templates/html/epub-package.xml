<?xml version="1.0" encoding="utf-8"?>
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="identifier" xml:lang="{{ config.language }}" dir="{{ direction }}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="identifier">{{ identifier }}</dc:identifier>
<dc:title>{{ config.title }}</dc:title>
<dc:language>{{ config.language }}</dc:language>
{% for role, people in (("aut", config.authors), ("edt", config.editors)) %}
{% for person in people %}
<dc:creator id="{{ role }}-{{ loop.index }}">{{ person }}</dc:creator>
<meta refines="#{{ role }}-{{ loop.index }}" property="role" scheme="marc:relators">{{ role }}</meta>
{% endfor %}
{% endfor %}
{% for name, text in (("description", config.description), ("publisher", config.publisher), ("rights", config.license), ("date", config.year and "%04d" % config.year)) if text %}
<dc:{{ name }}>{{ text }}</dc:{{ name }}>
{% endfor %}
<meta property="dcterms:modified">{{ modified.isoformat() }}T00:00:00Z</meta>
</metadata>
<manifest>
{% for file in manifest %}
<item id="file-{{ loop.index }}" href="{{ file.path }}" media-type="{{ file.type }}"{% if file.properties %} properties="{{ file.properties | join(' ') }}"{% endif %}/>
{% endfor %}
</manifest>
<spine page-progression-direction="{{ direction }}">
{% for file in manifest %}
{% if file.is_read %}
<itemref idref="file-{{ loop.index }}"/>
{% endif %}
{% endfor %}
</spine>
</package>
