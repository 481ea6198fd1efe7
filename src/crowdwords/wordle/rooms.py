"""All of this process's rooms."""

from crowdwords.chat.twitch import TwitchChat
from crowdwords.places import MAIN, Access, Place, Registry
from crowdwords.places.store import not_found
from crowdwords.realtime import SocketHandler
from crowdwords.services import Services
from crowdwords.storage import Batcher
from crowdwords.wordle import store
from crowdwords.wordle.options import Options
from crowdwords.wordle.room import Room
from crowdwords.words.reader import WordList


class Rooms:
    def __init__(self, services: Services) -> None:
        settings = services.settings
        token = settings.twitch_token.get_secret_value() if settings.twitch_token else None
        self._services = services
        self._twitch = TwitchChat(settings.twitch_url, settings.twitch_login, token)
        self._saves = Batcher[store.Save, bool](
            lambda saves: services.database.write(store.save_all, saves), most=200, pause=0.05
        )
        self._registry = Registry("wordle", services.places, self._build)

    async def room(self, typed_id: str) -> Room:
        return await self._registry.open(typed_id)

    def get(self, place_id: str) -> SocketHandler | None:
        room = self._registry.get(place_id)
        return None if room is None else room.audience

    async def open(self, place_id: str) -> SocketHandler:
        return (await self.room(place_id)).audience

    async def create(self, title: str, options: Options, listed: WordList) -> tuple[Place, str]:
        return await self._services.places.create(
            "wordle", title, lambda link, place: store.add_room(link, place.key, options, listed)
        )

    async def close(self) -> None:
        self._registry.close()
        await self._twitch.close()

    async def _build(self, access: Access) -> Room:
        database, place = self._services.database, access.place
        found = await database.read(store.read_room, place.key)
        if found is None and place.id == MAIN:
            await database.write(store.add_room, place.key, Options(close_early=False), None)
            found = await database.read(store.read_room, place.key)
        if found is None:
            raise not_found("wordle")
        charge, bank = found
        room = Room(self._services, access, bank, charge.saved, self._saves, self._twitch)
        try:
            await room.start(charge)
        except BaseException:
            room.close()
            raise
        return room
