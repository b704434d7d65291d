"""`python -m fpviz`."""

import sys

from fpviz.cli import main

sys.exit(main())
