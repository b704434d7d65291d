"""Turns a file's bytes into text."""

import codecs

from fpviz.core.limits import MAX_BYTES, Refusal
from fpviz.data.options import ENCODINGS

# Detection cannot tell the Latin alphabets apart on short lists: it reads bière as bičre.
_CHOSEN_ONLY = ("cp1250", "cp1257", "cp1254", "mac-roman")
_DETECTED = [
    *("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(name for name in ENCODINGS if name not in _CHOSEN_ONLY),
]


def decoded(content: bytes, called: str, encoding: str | None) -> tuple[str, str | None]:
    """The text, and its encoding if that was chosen or could be another."""
    import chardet

    name = (
        encoding
        or chardet.detect(
            content, include_encodings=_DETECTED, max_bytes=MAX_BYTES, compat_names=False
        )["encoding"]
    )
    if not name:
        raise Refusal(
            f"{called} is neither text nor an .xlsx workbook that can be read. "
            "Save it as CSV in UTF-8, or as .xlsx."
        )
    try:
        text = content.decode(name)
    except UnicodeError:
        raise Refusal(
            f"{called} cannot be read in the encoding {name}. Set encoding to another, "
            "or save the file as UTF-8."
        ) from None
    except LookupError:
        raise Refusal(f"There is no encoding “{name}”. Try {', '.join(ENCODINGS)}.") from None
    name = codecs.lookup(name).name
    certain = not encoding and (text.isascii() or name.startswith("utf"))
    return text, None if certain else name


def doubt_about(encoding: str) -> str:
    """The note on an encoding that was guessed."""
    return (
        f"The text is read as {ENCODINGS.get(encoding, encoding)} ({encoding}). "
        "If names look wrong, set encoding to another."
    )
