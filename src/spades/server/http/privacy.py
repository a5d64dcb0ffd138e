"""The facts of the privacy page, from the settings that deletion itself follows."""

from fastapi import APIRouter

from spades.protocol.messages.site import Privacy
from spades.server.http.dependencies import TheConfig

router = APIRouter()


@router.get("/privacy")
async def privacy(config: TheConfig) -> Privacy:
    return Privacy(
        contact=config.contact,
        unplayed_hours=config.unstarted_hours,
        guest_days=config.guest_days,
        chat_days=config.chat_days,
        game_days=config.game_days,
    )
