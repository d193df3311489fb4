"""Who has voted for what, worked out from what people did and not from what the bot saved."""

from tests.cogs.mixed import sentences
from tests.cogs.mixed.tables import UNFINISHED


class Votes:
    def __init__(self):
        self.to_abandon = set()
        #: The voters, by the seat to be refilled.
        self.to_replace = {}
        #: The seats whose votes reached their number in the last step.
        self.carried = set()
        #: By the id of a vote's or an offer's message, who held its seat when it was posted.
        self.occupants = {}

    def needed_to_abandon(self, table):
        counted = table.people - ({seat.person for seat in table.seats if seat.overdue} - self.to_abandon)
        return len(counted) // 2 + 1

    def needed_to_replace(self, table, number):
        return len(table.people - {table.seats[number].person}) // 2 + 1

    def follow(self, step):
        before, after = step.before, step.after
        if before.id != after.id or (before.status == "lobby" and after.status == "playing"):
            self.to_abandon = set()
        if step.person and step.person.id in before.people and before.status in UNFINISHED:
            self._cast(step)
        self.to_abandon &= after.people
        self._settle(step)

    def _cast(self, step):
        voter, act = step.person.id, step.act
        if step.did("abandon", "yes"):
            self.to_abandon.add(voter)
        elif step.did("abandon", "no"):
            self.to_abandon.discard(voter)
        elif step.did("replace") and (count := sentences.find(sentences.VOTE_IS_IN, step.answer)):
            # A proposal of another heir starts the count again.
            earlier = self.to_replace.get(act.seat, set()) if count["votes"] > 1 else set()
            self.to_replace[act.seat] = earlier | {voter}
        elif step.did("vote") and act.seat in self.to_replace:
            own = step.before.seats[act.seat].person == voter
            if not (own or sentences.says(sentences.OFFER_GONE, step.answer)):
                self.to_replace[act.seat].add(voter)
        elif step.did("move") and step.moved:
            self.to_replace.pop(step.before.seat_of(step.person).number, None)

    def _settle(self, step):
        before, after = step.before, step.after
        self.carried = set()
        if after.status != "playing":
            self.to_replace = {}
            return
        if step.did("withdraw") and sentences.says(sentences.WITHDRAWN, step.answer):
            self.to_replace.pop(step.act.seat, None)
        offered = set()
        for screen in step.changed:
            for act in screen.offers("vote", "sit"):
                if act.table == after.id and screen.message.id not in self.occupants:
                    self.occupants[screen.message.id] = after.seats[act.seat].occupant
                    offered |= {act.seat} if act.verb == "sit" else set()
        for number, voters in list(self.to_replace.items()):
            voters.intersection_update(after.people)
            if len(voters) >= self.needed_to_replace(after, number):
                self.carried.add(number)
            changed_hands = before.seats[number].occupant != after.seats[number].occupant
            if changed_hands or not voters or number in offered | self.carried:
                del self.to_replace[number]
