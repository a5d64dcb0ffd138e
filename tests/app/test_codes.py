"""Tables' codes, and the previews of links."""

import asyncio
import re
from itertools import chain, repeat

import pytest

from spades.app.clock import now_ms
from spades.features.codes import server as codes
from spades.store.feature import Ages
from spades.store.schema import guests
from tests.app import samples
from tests.app.hosts import on

pytestmark = pytest.mark.anyio


async def table_with_code(page):
    table_id = (await page.ask("POST", "/tables", {"kind": "friends"}))["id"]
    return table_id, (await page.ask("POST", f"/tables/{table_id}/code"))["code"]


async def tries(page, code, status):
    return await page.ask("GET", f"/codes/{code}", status=status)


@on("sqlite", "postgresql")
async def test_a_code_leads_to_its_own_table_until_two_hours_after_it_was_shown(
    host, page, monkeypatch
):
    drawn = chain([7, 7, 8], repeat(9))
    monkeypatch.setattr(codes.secrets, "randbelow", lambda _: next(drawn))
    (first, code), (second, other) = await table_with_code(page), await table_with_code(page)
    assert (code, other) == ("000000007", "000000008")
    guest, start = host.stranger(), now_ms()
    assert await tries(guest, code, 200) == {"path": f"/t/{first}"}
    await guest.ask("POST", f"/tables/{first}/code", status=403)
    with_bots = (await page.ask("POST", "/tables", {"kind": "bots"}))["id"]
    await page.ask("POST", f"/tables/{with_bots}/code", status=403)

    monkeypatch.setattr(codes, "now_ms", lambda: start + 3_600_000)
    assert await page.ask("POST", f"/tables/{second}/code") == {"code": other}
    monkeypatch.setattr(codes, "now_ms", lambda: start + 7_200_001)
    await tries(guest, code, 404)
    assert await tries(guest, other, 200) == {"path": f"/t/{second}"}
    await host.process[codes.SqlCodes].expire(Ages(codes.now_ms(), 0, 0, 0, 0))
    assert sum(row.startswith("codes ") for row in await host.stored()) == 1


@on("sqlite")
async def test_wrong_codes_are_limited_for_each_address_and_in_all(host, page, monkeypatch):
    everyone = codes.replace(codes.FROM_EVERYONE, burst=15, every_s=3600)
    monkeypatch.setattr(codes, "FROM_EVERYONE", everyone)
    _, code = await table_with_code(page)
    wrong = f"{(int(code) + 1) % 10**9:09}"
    for _ in range(20):
        await tries(page, code, 200)
        assert "9 digits" in (await tries(page, "123", 400))["error"]

    async def flood(address):
        tabs = [host.stranger(cookie=False) for _ in range(20)]
        for tab in tabs:
            tab.address = address
        answers = await asyncio.gather(*(tab.fetch("GET", f"/codes/{wrong}") for tab in tabs))
        return sum(it.status == 404 for it in answers), (await tries(tabs[0], code, 429))["error"]

    assert await flood("192.0.2.1") == (10, codes.FROM_ONE_ADDRESS.reason)
    await tries(page, code, 200)
    assert (await flood("192.0.2.2"))[0] == 5
    assert (await tries(page, code, 429))["error"] == everyone.reason


@on("sqlite")
@pytest.mark.parametrize("how", ["removed", "blocked", "banned"])
async def test_a_code_tells_nothing_to_someone_who_is_kept_out(host, page, how):
    table_id = await samples.with_a_friend(page, friend := host.stranger())
    code = (await friend.ask("POST", f"/tables/{table_id}/code"))["code"]
    await tries(friend, code, 200)
    await page.command("ping")
    if how == "removed":
        await page.do("remove", person=page.state["room"]["seats"][0]["id"])
    elif how == "blocked":
        seats = (await page.ask("GET", f"/tables/{table_id}/people"))["seats"]
        await page.ask("POST", f"/tables/{table_id}/blocks", {"person": seats[0]["person"]["id"]})
    else:
        ban = guests.update().where(guests.c.id == friend.player).values(banned_at=1)
        await host.process.store.database.rows(ban)
    right, wrong = [await friend.fetch("GET", f"/codes/{it}") for it in (code, "0" * 9)]
    assert right == wrong and right.status == (403 if how == "banned" else 404)
    await tries(host.stranger(), code, 200)


@on("sqlite")
async def test_a_links_preview_tells_nothing_of_its_table_and_writes_nothing(host, page):
    table_id = await samples.with_a_friend(page, host.stranger())
    await page.do("rename", name="Zebediah")
    before, crawler = await host.stored(), host.stranger(cookie=False)

    async def get(path):
        return (await crawler.request("GET", path, b"", "")).body

    html = await get(f"/t/{table_id}")
    assert html == await get("/t/no-such-table")
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', html.decode()))
    assert tags["title"] == "Come and play Spades" and "invited" in tags["description"]
    assert (await get(tags["image"].removeprefix("http://localhost"))).startswith(b"\xff\xd8\xff")
    assert b'content="A Spades challenge"' in await get("/challenge/abc")
    assert await host.stored() == before
