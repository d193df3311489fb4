"""The phrases that texts and controls share: for cards, persons, choices, pieces and gains."""

from render.notredame import effects, names
from render.notredame.questions import DECLINES
from render.text.language import N_, Language
from rules.contract import Move
from rules.notredame import moves as m
from rules.notredame.components import MESSAGE_PRESTIGE, SECTORS, Action, Reward
from rules.notredame.game import Preview
from rules.notredame.position import Position, Takings
from rules.notredame.turn import Topic

EMOJI: dict[Action, str] = {
    "school": "📚",
    "bank": "💰",
    "residence": "🏠",
    "coach_house": "🐎",
    "hotel": "🛏️",
    "park": "🌳",
    "hospital": "🏥",
    "notre_dame": "⛪",
    "friend": "🤝",
}
_TO_COME = {
    "cube": N_("move a cube"),
    "friend": N_("any action"),
    "donation": N_("prestige for coins"),
}


class Phrases:
    def __init__(self, position: Position, say: Language) -> None:
        self._position = position
        self._say = say

    def action(self, action: Action) -> str:
        return self._say(names.ACTIONS[action])

    def card(self, action: Action) -> str:
        return f"{EMOJI[action]}\N{NO-BREAK SPACE}{self.action(action)}"

    def person(self, person: str) -> str:
        return self._say(names.PERSONS[person])

    def effect(self, person: str) -> str:
        return self._say(effects.of_person(person, english_2017=self._position.options.english_2017))

    def coins(self, count: int) -> str:
        return self._say.plural("{count} coin", "{count} coins", count)

    def cubes(self, count: int) -> str:
        return self._say.plural("{count} cube", "{count} cubes", count)

    def rats(self, count: int) -> str:
        return self._say.plural("{count} rat", "{count} rats", count)

    def pieces(self, cubes: int, *, friend: bool) -> str:
        return self._say.all_of(
            [self.cubes(cubes)] * bool(cubes) + [self._say("the trusted friend")] * friend
        )

    def choice(self, move: Move, topic: Topic | None = None) -> str:
        """A `Decline` is named by the topic of its question."""
        say = self._say
        match move:
            case m.Pick(action) | m.ChangePick(action) | m.Play(action) | m.ChooseSector(action):
                return self.action(action)
            case m.Hire(person):
                return self.person(person)
            case m.Lift(site, cubes, friend):
                return say(
                    "{site} ({pieces})", site=self.action(site), pieces=self.pieces(cubes, friend=friend)
                )
            case m.Drive(market, collect):
                text = N_("Collect at {market}") if collect else N_("Only drive to {market}")
                return say(text, market=names.market_name(market))
            case m.TakeBonus(bonus):
                return say(names.BONUSES[bonus])
            case m.Pay(amount):
                return say("Pay {count}", count=amount)
            case m.Repeat(reward):
                return say("Those worth {reward}", reward=self.message(reward))
        assert topic is not None
        return say(DECLINES[topic])

    def takings(self, gives: Takings) -> str:
        """Empty for nothing."""
        say = self._say
        parts = []
        if gives.park:
            parts.append(say("{prestige} prestige + {park} park", prestige=gives.prestige, park=gives.park))
        elif gives.prestige:
            parts.append(say("{prestige} prestige", prestige=gives.prestige))
        parts += [self.coins(gives.coins)] * bool(gives.coins) + [self.cubes(gives.cubes)] * bool(gives.cubes)
        if gives.rats:
            parts.append(say("rat back {count}", count=gives.rats))
        return say.series(parts)

    def message(self, reward: Reward) -> str:
        coins, cubes, rats = (int(reward == kind) for kind in ("coin", "cube", "rat"))
        return self.takings(Takings(MESSAGE_PRESTIGE[reward], 0, coins, cubes, rats))

    def prospect(self, preview: Preview, sofar: Takings | None = None) -> str:
        """What a choice adds to the takings so far. Empty if only later choices can tell."""
        say, topic, gives = self._say, preview.topic, preview.gives
        if sofar:
            gives = Takings(
                *(getattr(gives, part) - getattr(sofar, part) for part in Takings.__struct_fields__)
            )
        parts = [self.takings(gives)]
        if topic is None:
            return parts[0] or (say("no gain yet") if preview.lasting else say("nothing"))
        if topic == "drive":
            parts.append(say.plural("drive {count} market", "drive {count} markets", preview.count))
        elif topic == "bonus":
            parts.append(say.plural("{count} bonus", "{count} bonuses", preview.count))
        elif topic in _TO_COME:
            parts.append(say(_TO_COME[topic]))
        return say.series(filter(None, parts))

    def borough(self, seat: int) -> str:
        """The pieces in each sector that has any."""
        say, player = self._say, self._position.players[seat]
        parts = [
            say("{sector} {count} with the friend", sector=self.action(sector), count=player.pieces(sector))
            if player.friend == sector
            else say("{sector} {count}", sector=self.action(sector), count=player.pieces(sector))
            for sector in SECTORS
            if player.pieces(sector)
        ]
        if player.cathedral:
            parts.append(say("{sector} {count}", sector=self.action("notre_dame"), count=player.cathedral))
        return say.series(parts) or say("nothing yet")
