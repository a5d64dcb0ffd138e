import json

from playwright.sync_api import expect


def test_a_hint_that_is_put_off_says_why_and_is_asked_for_again(new_player, url):
    player, asked = new_player(), []

    def put_hints_off(socket):
        server = socket.connect_to_server()

        def pass_on(text):
            if (command := json.loads(text))["type"] != "hint":
                return server.send(text)
            asked.append(command)
            reply = {"type": "refused", "ref": command["ref"], "retry": True}
            return socket.send(json.dumps(reply | {"reason": f"Warming up, try {len(asked)}."}))

        socket.on_message(pass_on)

    player.page.route_web_socket("**/socket*", put_hints_off)
    player.start(url)
    player.play_until("bid")
    player.press("Hint")
    panel = player.page.get_by_role("region", name="Hint")
    expect(panel.locator("progress")).to_be_visible()
    expect(panel).to_contain_text("Warming up, try")
    expect(panel).not_to_contain_text("try 1.")
