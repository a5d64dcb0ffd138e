"""`spades serve`."""

import gc
import os
import sys
import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated

import typer

from spades.cli.errors import fail

if TYPE_CHECKING:
    from spades.server.config import Config

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH|URL",
        help="An SQLite file, or a postgresql:// URL. By default, a file in your data folder.",
    ),
]


def serve(
    host: Annotated[
        str | None, typer.Option(help="127.0.0.1 by default; 0.0.0.0 lets your network in.")
    ] = None,
    port: Annotated[int | None, typer.Option(help="7777 by default; 0 picks a free one.")] = None,
    db: DatabaseOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the page.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Open to the internet, by tailscale or cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players use, behind a proxy."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(help="Server processes; more than one needs PostgreSQL.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=COMMAND", help="Offer your own engine too. May be repeated."),
    ] = None,
    offline_site: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="Offer offline play, from what `spades site` built."),
    ] = None,
) -> None:
    """Serve the game, and open it in your browser. Settings also come from SPADES_* variables."""
    gc.disable()  # Starting makes much and frees nothing. The server then collects by itself.
    from spades.server.config import BadConfig, load_config
    from spades.server.launch import launch
    from spades.store.location import BadDatabase

    flags = {"host": host, "port": port, "db": db, "public_url": public_url, "workers": workers}
    flags |= {"bot": "\n".join(bot) if bot else None, "offline_site": offline_site}
    try:
        launch(load_config(**flags, no_browser=no_browser or None, share=share or None), _announce)
    except (BadConfig, BadDatabase) as error:
        fail(error)
    finally:
        gc.enable()


def _announce(config: "Config") -> None:
    from spades.server import terminal
    from spades.server.addresses import invite_base, own_url

    url, (shared_url, reach) = own_url(config), invite_base(config)
    terminal.say(f"Spades is at {url} (Ctrl-C stops it)")
    if config.owner_key:
        url += f"/#owner={config.owner_key}"
        terminal.say(f"Your own link, with the buttons that let friends in: {url}")
    if reach != "this_computer":
        terminal.invite(shared_url, reach)
    if not config.no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _has_screen() -> bool:
    """Without one, `webbrowser` would take over the terminal with a text browser."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME")
    return sys.platform != "linux" or any(name in os.environ for name in signs)
