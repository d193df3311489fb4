import pytest
from sqlalchemy import text

from bot.store.address import address_of
from bot.store.database import Database


async def test_libpqs_options_connect_and_the_servers_own_still_apply(postgres_url):
    options = (
        "connect_timeout=10&channel_binding=prefer&gssencmode=disable&keepalives=1&keepalives_idle=30"
        "&client_encoding=utf8&fallback_application_name=x&sslcompression=0&load_balance_hosts=disable"
        "&target_session_attrs=read-write&ssl=false&options=-c%20work_mem%3D7MB"
    )
    database = Database(f"{postgres_url}{'&' if '?' in postgres_url else '?'}{options}")
    await database.open()
    async with database.read() as repository:
        assert await repository.session.scalar(text("SHOW work_mem")) == "7MB"
    await database.close()


@pytest.mark.parametrize(
    ("given", "query", "timeout", "system"),
    [
        ("connect_timeout=10&sslmode=require", "sslmode=require", 10, False),
        ("connect_timeout=0&password=a%26b", "password=a%26b", None, False),
        ("ssl=require", "sslmode=require", None, False),
        ("requiressl=1", "sslmode=require", None, False),
        ("sslmode=verify-full&sslrootcert=system", "", None, True),
    ],
)
def test_an_option_reaches_the_driver_in_its_own_terms(given, query, timeout, system):
    options = address_of(f"postgresql://db/games?{given}").options
    assert (options.query, options.connect_timeout, options.system_certificates) == (query, timeout, system)


@pytest.mark.parametrize(
    "option",
    [
        "channel_binding=require",
        "gssencmode=require",
        "require_auth=scram-sha-256",
        "requirepeer=postgres",
        "sslcrldir=/revoked",
        "sslcertmode=require",
        "sslrootcert=system&sslmode=prefer",
        "hostaddr=127.0.0.1",
        "connect_timeout=soon",
    ],
)
def test_an_option_that_cannot_be_honoured_is_refused_by_name(option):
    with pytest.raises(ValueError, match=option.partition("=")[0]):
        address_of(f"postgresql://db/games?{option}")
