"""Your rating, and the leaderboard."""

from fastapi import APIRouter

from spades.players.ratings import LEVEL_RATINGS, Rating
from spades.protocol.messages import ratings as messages
from spades.server.http.dependencies import TheGuest, TheStore
from spades.server.http.identity import check_not_banned
from spades.server.http.players.me import profile_of
from spades.store.players.ratings import Leader, PastResult
from spades.store.store import Store
from spades.tables.text import default_name

MOST_CHARTED = 200
MOST_LEADERS = 100
router = APIRouter()


@router.get("/rating")
async def your_rating(store: TheStore, guest: TheGuest) -> messages.YourRating:
    own = (await store.ratings.of([guest.id])).get(guest.id, Rating())
    results = await store.ratings.results_of(guest.id, MOST_CHARTED)
    return messages.YourRating(
        rating=own.shown,
        provisional=own.provisional,
        games=own.games,
        listed=await store.ratings.is_listed(guest.id),
        changes=[change_of(each) for each in reversed(results) if not each.superseded],
        levels=[messages.LevelRating(level=k, rating=v) for k, v in LEVEL_RATINGS.items()],
    )


@router.post("/rating")
async def set_listed(
    store: TheStore, guest: TheGuest, wish: messages.SetListed
) -> messages.YourRating:
    check_not_banned(guest)
    await store.guests.meet(guest.id, default_name(guest.id))
    await store.ratings.set_listed(guest.id, wish.listed)
    return await your_rating(store, guest)


@router.get("/leaderboard")
async def leaderboard(store: TheStore, guest: TheGuest) -> messages.Leaderboard:
    return await leaderboard_for(store, guest.id)


async def leaderboard_for(store: Store, player: str) -> messages.Leaderboard:
    def row(leader: Leader, rank: int) -> messages.LeaderRow:
        return messages.LeaderRow(
            rank=None if leader.rating.provisional else rank,
            name=leader.name,
            face=leader.face,
            rating=leader.rating.shown,
            games=leader.rating.games,
            you=leader.player == player,
        )

    leaders = await store.ratings.leaders(MOST_LEADERS)
    rows, you = [row(leader, rank) for rank, leader in enumerate(leaders, 1)], None
    if not any(each.you for each in rows) and await store.ratings.is_listed(player):
        own, profile = (await store.ratings.of([player]))[player], await profile_of(store, player)
        if own.games:
            you = row(
                Leader(player, profile.name, profile.face, own), await store.ratings.rank_of(own)
            )
    return messages.Leaderboard(leaders=rows, you=you)


def change_of(result: PastResult) -> messages.RatingChange:
    return messages.RatingChange.model_validate(result, from_attributes=True)
