from playwright.sync_api import expect

from tests.browser.driver import SIZES
from tests.browser.friends import chair, open_table, play_out_hand, play_together, sit, verdict
from tests.patient import PATIENT
from tests.servers import Server


class Line:
    """A player's way to the server. Chromium's offline mode takes the server 25 s to notice."""

    def __init__(self, player):
        self._ends, self._up = [], True
        player.context.route_web_socket("**/socket*", self._connect)

    def _connect(self, page_end):
        if self._up:
            self._ends = [page_end.connect_to_server(), page_end]
        else:
            page_end.close()

    def cut(self):
        self._up = False
        for end in self._ends:
            end.close()

    def mend(self):
        self._up = True


def test_four_browsers_on_two_servers_play_a_game_though_one_drops_out_for_a_while(
    new_player, postgres, tmp_path
):
    db = postgres.migrated_database()
    with (
        Server(tmp_path / "one", db, command=PATIENT, away_seconds=1) as one,
        Server(tmp_path / "two", db, command=PATIENT, away_seconds=1) as two,
    ):
        everyone = ada, ben, cy, dee = [new_player(size=SIZES[0]) for _ in range(4)]
        dees_line = Line(dee)
        table = open_table(ada, one.url, "Ada", "standard,hands=1,blind_nil=off")
        guests = (ben, one, "Ben", "West"), (cy, two, "Cy", "North"), (dee, two, "Dee", "East")
        for guest, server, name, seat in guests:
            guest.page.goto(f"{server.url}/t/{table}")
            sit(guest, name, seat)
            expect(chair(ada, seat)).to_contain_text(name)
        ada.press("Start game")
        for player in everyone:
            expect(player.hand).to_have_count(13)
        assert len({card for player in everyone for card in player.held()}) == 52
        dealt = dee.held()

        play_together(everyone, lambda: len(dee.held()) == 12)
        dees_line.cut()
        expect(dee.page.get_by_text("Reconnecting")).to_be_visible()
        for player in ada, ben, cy:
            expect(player.page.get_by_text("Bot stands in", exact=True)).to_be_visible()
            expect(player.log).to_contain_text("Dee is away, so a bot stands in.")
        play_together([ada, ben, cy], lambda: len(ada.held()) == 7)
        assert len(dee.held()) == 12

        dees_line.mend()
        expect(ada.log).to_contain_text("Dee is back.")
        expect(dee.hand).not_to_have_count(12)
        assert set(dee.held()) < set(dealt)
        play_together([ada, ben, cy], lambda: dee.prompt_now() == "card")
        expect(ada.log).to_contain_text(f"Dee plays the {dee.play_card()}")
        play_out_hand(everyone)
        for player in ada, ben, cy:
            expect(verdict(player)).to_have_text("This deal checks out")
        expect(verdict(dee)).to_have_text("This deal is only partly checked")

        while ada.prompt() != "over":  # A tie goes to another hand.
            for player in everyone:
                player.answer("next hand")
            expect(ada.hand).to_have_count(13)
            play_out_hand(everyone)
        scores = [
            p.page.locator(".results .results_total dd").all_text_contents() for p in everyone
        ]
        assert scores[0] == scores[2] == scores[1][::-1] == scores[3][::-1]
        won = [p.page.get_by_role("heading", name="You won").count() for p in everyone]
        assert won in ([1, 0, 1, 0], [0, 1, 0, 1])

        ben.page.goto(one.url)
        expect(ben.button("Invite Cy")).to_be_visible()
        cy.press("Play again")
        expect(ben.button("Join Cy")).to_be_visible()
        expect(ada.page.get_by_text("A rematch is waiting")).to_be_visible()
        ada.press("Play again")
        for seat, name in {"South": "Ada", "West": "Ben", "North": "Cy", "East": "Dee"}.items():
            expect(chair(ada, seat)).to_contain_text(name)
        expect(chair(ada, "West")).to_contain_text("away")
        # Until Cy's server hears that Ada has come, it may make Cy the host.
        expect(chair(cy, "South")).not_to_contain_text("away")
        expect(cy.button("Start game")).to_have_count(0)
        ada.press("Start game")
        expect(cy.hand).to_have_count(13)

        ben.press("Invite Dee")  # Who is on the other server, still at the first game's end.
        dee.press("Join Ben")
        expect(chair(ben, "North")).to_contain_text("Dee")

        # Before the servers go, or the pages would complain of it.
        for player in everyone:
            player.page.close()
