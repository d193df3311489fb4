import json

import pytest
from msgspec import Struct

from rules.codec import Codec


class Purse(Struct):
    coins: int
    owner: str


UPGRADES = (lambda old: {"coins": old["gold"]}, lambda old: {**old, "owner": "nobody"})


def test_the_bytes_are_json_with_a_format_number():
    assert json.loads(Codec(Purse).dump(Purse(3, "ana"))) == {
        "format": 1,
        "data": {"coins": 3, "owner": "ana"},
    }


def test_present_data_passes_through_no_upgrade():
    codec = Codec(Purse, UPGRADES)
    assert codec.load(codec.dump(Purse(3, "ana"))) == Purse(3, "ana")


@pytest.mark.parametrize("data", [b'{"format":1,"data":{"gold":3}}', b'{"format":2,"data":{"coins":3}}'])
def test_old_data_passes_through_each_later_upgrade_in_order(data):
    assert Codec(Purse, UPGRADES).load(data) == Purse(3, "nobody")


def test_data_from_a_newer_version_is_refused():
    with pytest.raises(ValueError, match="format 3"):
        Codec(Purse).load(Codec(Purse, UPGRADES).dump(Purse(3, "ana")))


def test_there_is_no_format_zero():
    with pytest.raises(ValueError, match="format 0"):
        Codec(Purse, UPGRADES).load(b'{"format":0,"data":{"coins":3}}')


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\xfe",
        b"[]",
        b'{"format":1}',
        b'{"format":"1","data":{}}',
        b'{"format":1,"data":{"coins":3,"own',
        b'{"format":1,"data":{"coins":3}}',
        b'{"format":1,"data":{"coins":"three","owner":"ana"}}',
    ],
)
def test_damaged_data_is_refused(data):
    with pytest.raises(ValueError, match="damaged"):
        Codec(Purse).load(data)
