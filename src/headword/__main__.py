from headword.cli.main import run

run()
