from pua.cli.main import main

raise SystemExit(main())
