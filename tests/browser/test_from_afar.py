"""Through a real Caddy on loopback, to which this browser sends every name but its own."""

import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spades.server.sharing.tunnels import install_command
from tests.browser.driver import NEWS_MS, launch
from tests.browser.friends import chair, open_table, sit, textbox
from tests.browser.identity import forget_cookies, hold_passkeys, take_name
from tests.servers import Server
from tests.tunnels import Tunnels, come_to_an_end


@pytest.fixture(scope="module")
def browser(playwright, caddy):
    rules = f"--host-resolver-rules=MAP * 127.0.0.1:{caddy.port}, EXCLUDE localhost"
    with launch(playwright, rules, "--no-proxy-server", "--ignore-certificate-errors") as chromium:
        yield chromium


def test_a_tunnel_opens_dies_and_closes(new_player, caddy, tmp_path, monkeypatch):
    tunnels = Tunnels(tmp_path, monkeypatch)
    ada, ben = new_player(), new_player()
    link = textbox(ada, "Invite link")

    def public_link():
        address = f"https://stand-in-{tunnels.runs[-1][0]}.trycloudflare.com/t/{table}"
        expect(link).to_have_value(address)
        caddy.wait_for(address.split("/")[2])
        return address

    with Server(tmp_path) as server:
        own_link = re.search(r"Your own link.* (http\S+)", server.log)[1]
        home, _, key = own_link.partition("/#owner=")
        ada.page.goto(own_link)
        ada.page.wait_for_url(f"{home}/")
        table = open_table(ada, home, "Ada")
        ada.press("Open to the internet")
        expect(ada.page.get_by_role("code")).to_have_text(install_command())
        assert ada.accessibility_findings() == []

        proxy = caddy.command("{$name}.trycloudflare.com {\nreverse_proxy {$target}\n}")
        tunnels.install("cloudflared", then=proxy)
        expect(ada.page.get_by_text("The address is new each time")).to_be_visible()
        ada.press("Open to the internet")
        expect(link).to_have_value(re.compile("^https"))
        ben.page.goto(f"{public_link()}#owner={key}")  # Even the key is no use from out there.
        sit(ben, "Ben", "North")
        expect(chair(ada, "North")).to_contain_text("Ben")
        expect(textbox(ben, "Invite link")).to_have_value(link.input_value())
        expect(ben.button(re.compile("^(Open|Close) to"))).to_have_count(0)
        ben.page.goto("about:blank")

        ada.stop_timers(*NEWS_MS)
        tunnels.processes()[0].kill()
        expect(ada.page.get_by_text("The link has changed: send the new one.")).to_be_visible()
        assert "The tunnel to the internet is down" in server.log
        ben.page.goto(public_link().partition("/t/")[0])
        ben.press("Join with a code")
        code = ada.page.get_by_text(re.compile(r"^\d{3} \d{3} \d{3}$")).inner_text()
        textbox(ben, "Table code").fill(code)
        ben.press("Join")
        expect(chair(ben, "South")).to_contain_text("Ada")
        ben.page.goto("about:blank")

        running = tunnels.processes()
        ada.press("Close to the internet")
        expect(link).to_have_value(f"{home}/t/{table}")
        assert ada.page.url == link.input_value() and ada.button("Start game").is_visible()

        ada.press("Open to the internet")
        expect(link).to_have_value(re.compile("^https"))
        running += tunnels.processes()
        ada.page.goto("about:blank")
        server.kill()
        assert come_to_an_end(running)


@pytest.fixture
def lasting_server(caddy, tmp_path):
    """The shipped Caddyfile, in front of a server with the public URL that Compose gives it."""
    domain, file = "spades.test", Path(__file__).parents[2] / "deploy" / "caddy" / "Caddyfile"
    with Server(tmp_path, public_url=f"https://{domain}") as server:
        settings = {"DOMAIN": domain, "UPSTREAM": f"127.0.0.1:{server.port}"}
        with subprocess.Popen(caddy.command(f'import "{file}"'), shell=True, env=settings) as proxy:
            try:
                caddy.wait_for(domain)
                yield f"https://{domain}"
            finally:
                proxy.kill()


def test_a_game_and_a_passkey_through_the_shipped_caddyfile(lasting_server, new_player):
    ada, sockets = new_player(), []
    ada.page.on("websocket", lambda socket: sockets.append(socket.url))
    hold_passkeys(ada)
    take_name(ada, lasting_server, "Ada")
    ada.press("Add a passkey")
    expect(ada.button(re.compile("^Remove passkey"))).to_be_visible()
    forget_cookies(ada)
    ada.press("Use a passkey")
    expect(textbox(ada, "Your name")).to_have_value("Ada")
    assert [cookie["secure"] for cookie in ada.context.cookies()] == [True]

    ada.start(lasting_server, "standard,hands=1,blind_nil=off")
    ada.play_until("over")
    assert any(it.startswith("wss://spades.test/api/tables/") for it in sockets)
    assert ada.page.goto(f"{lasting_server}/metrics").status == 403
    ada.errors = [it for it in ada.errors if "403" not in it]
