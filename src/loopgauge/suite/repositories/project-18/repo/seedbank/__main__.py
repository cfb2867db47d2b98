import sys

from seedbank.cli import main

sys.exit(main())
