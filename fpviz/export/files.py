"""Writing exports to disk."""

import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from fpviz.core.limits import Refusal


def save(files: Mapping[Path, bytes]) -> None:
    """Write files beside their places and then move them in, so a failure leaves the old ones."""
    with ExitStack() as stack:
        drafts = {}
        try:
            for path, content in files.items():
                if path.is_dir():
                    raise Refusal(f"“{path}” is a folder. Give a file's name.")
                target = path.resolve()
                folder = stack.enter_context(tempfile.TemporaryDirectory(dir=target.parent))
                drafts[path] = Path(folder, target.name)
                drafts[path].write_bytes(content)
            for path, draft in drafts.items():
                draft.replace(path.resolve())
        except OSError as error:
            raise Refusal(f"“{path}” cannot be written: {error.strerror}.") from None
