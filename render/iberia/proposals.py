"""A request for a team-mate's consent in words, as it waits and once it is declined."""

from render.iberia.phrases import Phrases
from render.scene import Scene
from render.text.language import N_
from rules.iberia.events import Proposal
from rules.iberia.position import View

_PENDING = {
    "give": N_("{name} wants to give {card} to {other}."),
    "take": N_("{name} wants to take {card} from {other}."),
    "bring": N_("{name} wants to bring {other} to {city}."),
    "send": N_("{name} wants to send {cards} from {giver} to {other}."),
    "swap": N_("{name} wants to swap {first}, held by {one}, for {second}, held by {other}."),
}
_PAST = {
    "give": N_("{name} asked to give {card} to {other}."),
    "take": N_("{name} asked to take {card} from {other}."),
    "bring": N_("{name} asked to bring {other} to {city}."),
    "send": N_("{name} asked to send {cards} from {giver} to {other}."),
    "swap": N_("{name} asked to swap {first}, held by {one}, for {second}, held by {other}."),
}


def pending(scene: Scene[View], proposal: Proposal) -> str:
    return _worded(_PENDING[proposal.kind], scene, proposal)


def past(scene: Scene[View], proposal: Proposal) -> str:
    return _worded(_PAST[proposal.kind], scene, proposal)


def _worded(text: str, scene: Scene[View], proposal: Proposal) -> str:
    phrases, cards = Phrases(scene.view.position, scene.say), proposal.cards
    first, one = phrases.card(cards[0]), scene.name(proposal.others[0])
    return scene.say(
        text,
        name=scene.name(proposal.seat),
        one=one,
        giver=one,
        other=scene.name(proposal.others[-1]),
        card=first,
        first=first,
        second=phrases.card(cards[-1]),
        cards=phrases.cards(cards),
        city=phrases.name(cards[0]),
    )
