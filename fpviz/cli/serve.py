"""The command that starts the app."""

import socket
from argparse import Namespace

from fpviz.cli.source import tell
from fpviz.core.limits import Refusal
from fpviz.ui.server import LOOPBACK, run


def serve(args: Namespace) -> None:
    """Run the app until it is interrupted."""
    host = args.host or "127.0.0.1"
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, args.port or 0), family=family).close()
    except (OSError, OverflowError) as error:
        place = f"{host}, port {args.port}" if args.port else host
        raise Refusal(f"Cannot listen on {place} ({error}). Choose another.") from None
    if host not in LOOPBACK:
        tell(
            "fpviz is open to the room: anyone who can reach this computer can use it, with no "
            "password, at the address below. Stop it with Ctrl+C."
        )
    run(host, args.port, browser=not args.no_browser)
