"""Sets fpviz up in .venv, then starts the app, runs the tests (`test`) or runs an fpviz command."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(target: str) -> None:
    """Install the checkout, unless that has been done since its requirements last changed."""
    wanted = b"".join((HERE / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    stamp = VENV / f"installed-{hashlib.sha256(wanted + target.encode()).hexdigest()[:12]}"
    if stamp.exists():
        return
    print("Setting up .venv. This takes a minute or two, once.", file=sys.stderr)
    if not PYTHON.exists() or not any(VENV.glob("installed-*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", target], cwd=HERE, stdout=sys.stderr):
        sys.exit("The set-up failed, for the reason above. Mend that and run this again.")
    stamp.touch()


def main(arguments: list[str]) -> int:
    """Run the tests or fpviz, and return the exit status."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("fpviz needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install(".[test]")
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=HERE)
    install(".")
    command = [str(PYTHON), "-m", "fpviz", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that a signal reaches the server itself
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
