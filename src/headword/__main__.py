from headword.cli.main import main

raise SystemExit(main())
