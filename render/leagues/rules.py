"""A league's rules, as its players are told them."""

from render import PRESENTERS
from render.leagues.info import LeagueInfo
from render.text.language import N_, Language
from render.text.times import span

DROPPED = N_(
    "In a league, a game that you do not finish scores 0, and two in a row take you out. `/league join` "
    "brings you back."
)


def main_rules(league: LeagueInfo, say: Language) -> list[str]:
    """What anyone who joins has to know."""
    rounds = say.plural(
        "There is {count} round, at tables of up to {seats}.",
        "There are {count} rounds, at tables of up to {seats}.",
        league.rounds,
        seats=league.seats,
    )
    holiday = say.plural(
        "You have {count} day of holiday: with `/settings away`, a clock that runs out gains a day.",
        "You have {count} days of holiday: with `/settings away`, a clock that runs out gains one of them.",
        league.holiday,
    )
    return [
        rounds,
        *[say("Every table gets the same deal, in a private thread. Keep it secret until the round is over.")]
        * league.duplicate,
        say(
            "Each turn has a clock of {time}. If yours runs out, a computer finishes that game for you.",
            time=span(league.clock, say),
        ),
        say(DROPPED),
        holiday if league.holiday else say("There are no days of holiday."),
        say("There are no hints, takebacks or pauses."),
    ]


def further_rules(league: LeagueInfo, say: Language) -> list[str]:
    if league.pairing == "mixed":
        seating = say("You meet as many different people as possible, and take each seat about equally.")
    else:
        seating = say("After the first round, you sit with the people nearest to you in the standings.")
    if league.duplicate:
        scoring = [
            say("Computers fill up the tables, so that all have the same number of seats."),
            say(
                "A game scores 0 to 100: the share of the other tables that did worse, with a tie as half. A "
                "win beats a loss, and then the game's score decides."
            ),
            say("Discord lets anyone with Manage Threads read every table's thread."),
        ]
    else:
        scoring = [
            say("A game scores 0 to 100: the share of the table that you beat, with a tie as half."),
        ]
    closed = say("If a moderator closes a table, those still at it score 50.")
    return [seating, *scoring, closed, tie_breaks(league, say)]


def game_options(league: LeagueInfo, say: Language) -> list[str]:
    return PRESENTERS[league.game].options(league.options, say)


def tie_breaks(league: LeagueInfo, say: Language) -> str:
    if league.duplicate:
        return say("Ties go to more wins, then fewer dropped games.")
    return say("Ties go to more wins, then fewer dropped games, then the opponents' average points.")
