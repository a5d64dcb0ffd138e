"""What a page makes of a table's messages, as web/src/net/patch.ts does."""

SECTIONS = ("room", "play", "sheet", "deal")


def patched(old, changes):
    if not isinstance(changes, dict) or old is None:
        return changes
    if isinstance(old, dict):
        return old | {key: patched(old.get(key), value) for key, value in changes.items()}
    return list(patched({str(index): it for index, it in enumerate(old)}, changes).values())


def after_card(before, message):
    seat, card = message["seat"], message["card"]
    cards = [*(before["trick"]["cards"] if before["trick"] else ()), {"seat": seat, "card": card}]
    trick, seats = {"cards": cards, "winner": message["winner"]}, list(before["seats"])
    seats[seat] = seats[seat] | {"cards": seats[seat]["cards"] - 1}
    play = before | {
        **({"trick": trick} if len(cards) < len(seats) else {"trick": None, "last_trick": trick}),
        "decision": before["decision"] + 1,
        "turn": message["turn"],
        "seats": seats,
        "hand": before["hand"] and [held for held in before["hand"] if held != card],
        "legal_cards": [],
        "restriction": None,
        "can_claim": False,
    }
    return patched(play, message["play"])


class Shown(dict):
    """The sections, the last `event`, and the `seq` and `digest` that a page resumes from."""

    def hear(self, message):
        """Returns the message. One about the table becomes a `state`, its changed parts whole."""
        if message["type"] == "card":
            event = {"kind": "played", "seat": message["seat"], "card": message["card"]}
            play = after_card(self["play"], message)
            message = dict.fromkeys(SECTIONS) | {"type": "state", "seq": message["seq"]}
            message |= {"event": event | {"bid": None, "claimed_by": None}, "play": play}
        elif message["type"] == "state":
            changed = [name for name in SECTIONS if message[name]]
            message = message | {name: patched(self.get(name), message[name]) for name in changed}
        else:
            return message
        self.update({name: part for name, part in message.items() if part is not None})
        return message
