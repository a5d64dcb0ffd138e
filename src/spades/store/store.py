"""One handle on everything stored."""

import secrets

from spades.store.archive import Archive
from spades.store.boards import Boards
from spades.store.database import Database
from spades.store.directory import Directory
from spades.store.entries import Entries
from spades.store.histories import Histories
from spades.store.log import Log
from spades.store.notifier import Notifier
from spades.store.people import Chats, Guests, SeatLinks
from spades.store.presence import Presence
from spades.store.reviews import Reviews


class Store:
    def __init__(self, database: Database) -> None:
        process_id = secrets.token_hex(8)
        self.database = database
        self.log = Log(database)
        self.directory = Directory(database)
        self.guests = Guests(database)
        self.chats = Chats(database)
        self.seat_links = SeatLinks(database)
        self.histories = Histories(database)
        self.archive = Archive(self.histories, self.log, self.directory)
        self.reviews = Reviews(database)
        self.entries = Entries(database)
        self.boards = Boards(database, self.entries)
        self.presence = Presence(database, process_id)
        self.notifier = Notifier(database, process_id)
