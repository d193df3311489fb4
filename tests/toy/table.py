"""The toy game's presenter and cog: all that a game needs besides its rules."""

from functools import partial
from io import BytesIO

import pytest
from discord import Interaction, app_commands
from PIL import Image, ImageDraw

from bot import app
from cogs.kit.game_cog import GameCog
from render import PRESENTERS, menu
from render.presenter import Holding, Presenter
from render.screen import Picture
from rules import GAMES
from tests.toy.rules import CardPicked, Keep, Kept, Pick, Picked, PicksShown, Roll, Rolled, Toy


def _draw(text):
    image = Image.new("L", (400, 20), 255)
    ImageDraw.Draw(image).text((2, 2), text)
    image.save(data := BytesIO(), "PNG")
    return data.getvalue()


class ToyPresenter(Presenter):
    title = "Toy"
    pitch = "Pick a card, then roll or keep."
    guide = ("The highest total wins.",)

    def options(self, chosen, say):
        return []

    def seats(self, view):
        return len(view.totals)

    def headline(self, scene):
        if scene.outcome:
            return f"{', '.join(map(scene.called, range(self.seats(scene.view))))}: the game is over."
        doing = "pick" if scene.view.current is None else "play"
        return f"Still to {doing}: {', '.join(map(scene.called, scene.waiting))}."

    def story(self, scene, events):
        lines = []
        for event in events:
            match event:
                case Picked(seat):
                    lines.append(f"{scene.name(seat)} picked.")
                case CardPicked(_, card):
                    lines.append(f"Your pick was {card}.")
                case PicksShown(cards):
                    lines.append(f"The picks are {', '.join(cards)}.")
                case Rolled(seat, pips):
                    lines.append(f"{scene.name(seat)} rolled {pips}.")
                case Kept(seat):
                    lines.append(f"{scene.name(seat)} kept.")
        return lines

    def summary(self, scene):
        return f"Totals: {scene.view.totals}. {' '.join(scene.view.hand)}"

    def menu(self, scene):
        labels = {Roll(): "Roll", Keep(): "Keep"}
        picks = [
            menu.Pick(label=m.card if isinstance(m, Pick) else labels[m], moves=(m,)) for m in scene.moves
        ]
        return menu.Menu(label="", entries=picks)

    def picture(self, view, names, changes, say):
        text = f"{view.totals} {' '.join(view.hand)}"
        return Picture(text.encode(), text, partial(_draw, text))

    def holding(self, view):
        return Holding(" ".join(view.hand), "pick" if view.current is None else "")

    def refusal(self, scene, reason):
        return f"Refused: {reason}."


class ToyCommands(GameCog, name="toy", description="A test game"):
    game = "toy"

    @app_commands.command(description="Open a table")
    async def start(self, interaction: Interaction):
        await self.open_table(interaction, {})


@pytest.fixture
def toy(monkeypatch):
    """Ask for it before `room`, so that the bot starts with it."""
    monkeypatch.setitem(GAMES, "toy", Toy())
    monkeypatch.setitem(PRESENTERS, "toy", ToyPresenter())
    monkeypatch.setattr(app, "COGS", (*app.COGS, ToyCommands))
    return GAMES["toy"]
