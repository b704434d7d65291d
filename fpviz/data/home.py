"""Where app.py, datasets/ and the Streamlit settings are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries them in fpviz/bundle; a checkout has them at its top.
HOME = _PACKAGE / "bundle" if (_PACKAGE / "bundle").is_dir() else _PACKAGE.parent
