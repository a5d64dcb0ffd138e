"""Club nights. A weekly one keeps its hour by the clocks of the zone in which it was set."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from spades.app.background import in_thread
from spades.app.caller import Caller
from spades.app.clock import now_ms
from spades.app.context import Context
from spades.app.errors import BadRequest, NotFound
from spades.app.routes import Answer, Routes
from spades.features.clubs import messages
from spades.features.clubs.club import MAX_NAME_LENGTH, Club, as_member, changing
from spades.features.clubs.schema import club_nights
from spades.store.quota import Quota
from spades.store.store import Store
from spades.tables.text import tidy

LASTS_MS = 3 * 3_600_000
_WEEK = timedelta(weeks=1)
_YEAR = timedelta(days=366)
_NIGHTS = Quota("club_nights", 20, "A club can have 20 nights to come. Cancel one first.")
_zones = cache(available_timezones)
route = Routes()


@dataclass(frozen=True)
class Night:
    id: str
    name: str
    first: datetime
    weekly: bool

    def next_at(self, now: int) -> int:
        """When the one starts that is on, or else is next."""
        start = self.first
        if self.weekly:
            # Adding to a time that has a zone keeps the hour on the clock, as a calendar does.
            start += max(0, (_moment(now) - start) // _WEEK - 1) * _WEEK
            while _ms(start) + LASTS_MS <= now:
                start += _WEEK
        return _ms(start)


@route.post("/clubs/{link}/nights")
async def add_night(
    context: Context, caller: Caller, link: str, request: messages.NewNight
) -> None:
    name, first = tidy(request.name, "night’s name", MAX_NAME_LENGTH), await _start_of(request)
    row = {"id": caller.new_id("night"), "name": name, "zone": request.zone}
    ends_at = None if request.weekly else _ms(first) + LASTS_MS
    times = {"starts": f"{first:%Y-%m-%dT%H:%M}", "ends_at": ends_at}
    async with changing(context, caller, link) as (connection, club):
        club.check_owner(link, caller.player)
        insert = context[Store].database.upsert(club_nights)
        await connection.execute(insert, row | times | {"club_id": club.id})
        await _NIGHTS.check(connection, club.id, club_nights.c.club_id == club.id)


@route.delete("/clubs/{link}/nights/{night_id}")
async def cancel_night(context: Context, caller: Caller, link: str, night_id: str) -> None:
    async with changing(context, caller, link) as (connection, club):
        club.check_owner(link, caller.player)
        this = club_nights.c.club_id == club.id, club_nights.c.id == night_id
        await connection.execute(club_nights.delete().where(*this))


@route.get("/clubs/{link}/nights/{night_id}/calendar")
async def calendar_file(context: Context, caller: Caller, link: str, night_id: str) -> Answer:
    club = await as_member(context, caller, link)
    for night in await nights_of(context, club.id):
        if night.id == night_id:
            body = await in_thread(_calendar, club, night, context.site.link(club.path).url)
            return Answer(body, file_name="club-night.ics", media_type="text/calendar")
    raise NotFound("That club night is over, or has been canceled.")


async def nights_of(context: Context, club_id: str) -> list[Night]:
    query = club_nights.select().where(club_nights.c.club_id == club_id)
    return [
        Night(it.id, it.name, _on_the_clock(it.starts, it.zone), it.ends_at is None)
        for it in await context[Store].database.rows(query)
    ]


async def coming(context: Context, club: Club) -> list[messages.ClubNight]:
    now = now_ms()
    shown = [
        messages.ClubNight(id=it.id, name=it.name, at=at, on=at <= now, weekly=it.weekly)
        for it in await nights_of(context, club.id)
        if (at := it.next_at(now)) + LASTS_MS > now
    ]
    return sorted(shown, key=lambda it: (it.at, it.id))


async def _start_of(request: messages.NewNight) -> datetime:
    if request.zone not in await in_thread(_zones):
        raise BadRequest("This server does not know your time zone.")
    try:
        first = _on_the_clock(request.starts, request.zone)
    except ValueError:
        raise BadRequest("A club night needs a day and a time.") from None
    ahead = first - _moment(now_ms())
    if ahead <= -timedelta(milliseconds=LASTS_MS):
        raise BadRequest("That time has passed.")
    if ahead > 2 * _YEAR:
        raise BadRequest("A club night can be at most two years away.")
    return first


def _calendar(club: Club, night: Night, url: str) -> bytes:
    from icalendar import Calendar, Event  # Slow to import, and seldom needed.

    now = _moment(now_ms())
    event = Event()
    event.add("uid", night.id)
    event.add("dtstamp", now)
    event.add("dtstart", night.first if night.weekly else night.first.astimezone(UTC))
    event.add("duration", timedelta(milliseconds=LASTS_MS))
    # Users' words go nowhere else: some calendars read a description as HTML.
    # The library takes a typed \N for a line break, unless a word joiner comes between.
    event.add("summary", f"{club.name}: {night.name}".replace("\\N", "\\\u2060N"))
    event.add("description", url)
    event.add("url", url)
    if night.weekly:
        event.add("rrule", {"freq": "weekly"})
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Spades//Clubs//EN")
    calendar.add_component(event)
    calendar.add_missing_timezones((night.first - _YEAR).date(), (now + 15 * _YEAR).date())
    return bytes(calendar.to_ical())


def _on_the_clock(starts: str, zone: str) -> datetime:
    return datetime.strptime(starts, "%Y-%m-%dT%H:%M").replace(tzinfo=ZoneInfo(zone))


def _moment(at: int) -> datetime:
    return datetime.fromtimestamp(at // 1000, UTC)


def _ms(moment: datetime) -> int:
    return int(moment.timestamp()) * 1000
