# yaml-language-server: $schema=./dictionary.schema.json
format: 1
title: My Dictionary
description: A few terms, with numbers that code recomputes.
# authors: ["Doe, Jane"]
# year: 2026
# license: CC BY 4.0
smart: true
# accent: "#0b5d4b"
# repository: https://github.com/owner/name
start: [mean, median]
