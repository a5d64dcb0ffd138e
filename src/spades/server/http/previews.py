"""What a chat app shows of a link. It goes by the kind of address alone, and reads nothing."""

from html import escape
from pathlib import Path

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

PICTURE = "/preview.jpg"
_FREE = "Free in your browser, with no sign-up."
_USUAL = "Play Spades", f"With friends, strangers or bots. {_FREE}"
_BY_FIRST_PART = {
    "t": ("Come and play Spades", f"You are invited to a table. {_FREE}"),
    "match": ("Play a quick match of Spades", f"Team up, and take on another pair. {_FREE}"),
    "clubs": ("Join a Spades club", f"One link to play together, week after week. {_FREE}"),
    "daily": ("The daily Spades deals", f"Five hands, the same for everyone. {_FREE}"),
    "challenge": ("A Spades challenge", f"Play the same five deals, and compare. {_FREE}"),
    "replay": ("A hand of Spades", "Step through it, card by card."),
    "review": ("A game of Spades, reviewed", "See what the coach makes of it."),
    "puzzles": ("A Spades puzzle", f"What would you do? {_FREE}"),
    "learn": ("Learn Spades", f"Short lessons, with the cards in your hand. {_FREE}"),
    "scorepad": ("A Spades scorepad", "Follow the score of a game with real cards."),
    "tournaments": ("A Spades tournament", f"Join, find your table, and follow it. {_FREE}"),
}


def preview_tags(request: HTTPConnection, site_name: str) -> str:
    title, line = _BY_FIRST_PART.get(request.scope["path"].split("/")[1], _USUAL)
    scheme = "https" if request.state.secure else "http"
    tags = {
        "type": "website",
        "site_name": site_name,
        "title": title,
        "description": line,
        "image": f"{scheme}://{request.headers['host']}{PICTURE}",
        "image:width": "1200",
        "image:height": "630",
        "image:alt": "Five cards, face down on a green table",
    }
    metas = (f'<meta property="og:{name}" content="{escape(it)}" />' for name, it in tags.items())
    return "".join(metas) + '<meta name="twitter:card" content="summary_large_image" />'


def picture(_: Request) -> Response:
    """Not among the page's files, which the offline site downloads."""
    jpeg = Path(__file__).with_name("preview.jpg").read_bytes()
    return Response(jpeg, media_type="image/jpeg", headers={"cache-control": "max-age=86400"})
