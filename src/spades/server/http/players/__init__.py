"""The routes about players: who they are, their ratings, quick match, blocks and reports."""

from fastapi import APIRouter

from spades.server.http.players import matches, me, people, ratings, sign_in

router = APIRouter()
for _module in (me, sign_in, ratings, matches, people):
    router.include_router(_module.router)
