"""Gives people and their server a Discord locale, where simcord has only American English."""

from simcord import interactions


class Locales:
    def __init__(self, monkeypatch, everyone="en-US"):
        self.server = everyone
        #: By user id, for those whose Discord is not in the language given for everyone.
        self.people = {}
        original = interactions.base_payload

        def localised(*args, **kwargs):
            record, payload = original(*args, **kwargs)
            user = payload.get("member", payload)["user"]
            payload["locale"] = self.people.get(int(user["id"]), everyone)
            if "guild_locale" in payload:
                payload["guild_locale"] = self.server
            return record, payload

        monkeypatch.setattr(interactions, "base_payload", localised)
