"""One file for each page, with a `show` that draws it."""
