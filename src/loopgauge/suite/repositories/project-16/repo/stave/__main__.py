import sys

from stave.cli import main

sys.exit(main())
