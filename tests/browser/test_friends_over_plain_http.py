"""On a home network, where browsers withhold `crypto.subtle` and the clipboard."""

import json

import pytest
from playwright.sync_api import expect

from spades.tables.shuffle import Seal
from tests.browser.driver import launch
from tests.browser.friends import open_table, textbox, verdict
from tests.patient import PATIENT
from tests.servers import Server

HOST = "kitchen.test"


@pytest.fixture(scope="module")
def browser(playwright):
    flags = f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"
    with launch(playwright, *flags) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), command=PATIENT, allowed_hosts=HOST) as server:
        yield f"http://{HOST}:{server.port}"


def test_the_invite_link_can_be_copied(new_player, url):
    ada = new_player()
    open_table(ada, url, "Ada")
    assert ada.page.evaluate("[isSecureContext, !!crypto.subtle, !!navigator.clipboard]") == [0] * 3
    ada.press("Copy")
    expect(ada.button("Copied")).to_be_visible()
    ada.press("Chat")
    textbox(ada, "Message").press("ControlOrMeta+V")
    expect(textbox(ada, "Message")).to_have_value(textbox(ada, "Invite link").input_value())


def test_deals_check_out_across_a_reload_and_a_swapped_secret_does_not(new_player, url):
    ada = new_player()
    ada.start(url, "standard,blind_exchange=2,deck=joker_joker_ace")
    ada.play_hand()
    expect(verdict(ada)).to_have_text("This deal checks out")

    # Cards passed between partners are the likeliest cause of a false alarm.
    ada.answer("next hand")
    ada.play_until("pass", bid="blind nil")
    ada.play_until("card")
    ada.play_card()
    ada.prompt()
    ada.page.reload()
    ada.play_hand()
    ada.press("This deal checks out")
    ada.page.get_by_text("The four hands").click()
    ada.page.get_by_text("Redo it yourself").click()
    assert ada.accessibility_findings() == []
    figures = json.loads(textbox(ada, "The figures, as JSON").input_value())
    assert [bool(added) for added in figures["entropy"]] == [False, False, True, False]

    # The forged secret comes with a hash to match: only the page's own notes can give it away.
    forged = Seal("0" * 64, entropy=())

    def tamper(page_side):
        page_side.connect_to_server().on_message(
            lambda text: page_side.send(
                text.replace(figures["secret"], forged.secret).replace(figures["hash"], forged.hash)
            )
        )

    ada.page.route_web_socket("**/socket*", tamper)
    ada.page.reload()
    expect(verdict(ada)).to_have_text("This deal does not check out")
    assert ada.accessibility_findings() == []
    ada.press(verdict(ada))
    expect(ada.page.get_by_role("dialog")).to_contain_text("does not match the hash that it showed")
