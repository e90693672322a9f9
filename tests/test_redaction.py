import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench import secret_shapes
from bench.redaction import plant
from pua.redaction import MASK, redact

BODY = "a1b2c3d4" * 4
PREFIXES = ["sk-", "sk-ant-api03-", "sk_live_", "ghp_", "github_pat_", "glpat-", "xoxb-", "AIza", "hf_", "npm_", "AKIA"]


@pytest.mark.parametrize("prefix", PREFIXES)
def test_vendor_tokens_go(prefix):
    assert re.fullmatch(rf"rejected \D*{re.escape(MASK)}, retrying", redact(f"rejected {prefix}{BODY}, retrying"))


@pytest.mark.parametrize(
    "template",
    [
        "psql postgres://app:{}@db:5432/main",
        "redis://:{}@cache",
        "https://example.com/a?key={}&page=2",
        "https://example.com/a?access_token={}&page=2",
        "git clone https://oauth2:{}@example.com/r.git",
        "deploy --password {} --force",
        "deploy --api-key={} --force",
        "deploy --client-secret {}",
        "mysql -u root -p{} shop",
        "sshpass -p {} ssh host",
        "docker login -u me -p {} registry",
        "redis-cli -a {} ping",
        "curl -u admin:{} localhost",
        "curl -su admin:{} localhost",
        "curl --user 'admin:{}' localhost",
        "curl -H 'Authorization: Bearer {}' localhost",
        'curl -H "X-Api-Key: {}" localhost',
        "PGPASSWORD={} psql",
        "export DB_PASS={}",
        "STRIPE_KEY={} npm test",
        "AWS_SECRET_ACCESS_KEY = {}",
        "aws configure set aws_secret_access_key {}",
        "Server=db;Pwd={}; now",
        "openssl rsa -passin pass:{}",
        "  password: {}\n  user: app",
        "clientSecret: {}",
        "<password>{}</password>",
        "the password is {}",
        "密码：{}",
        '{{"name":"DB_PASSWORD","value":"{}"}}',
        '{{"Name": "DB_PASSWORD", "Value": "{}"}}',
        "where '{}' = settings.DB_PASSWORD",
        "assert '{}' == config['password']",
        "| db_password | {} |",
        "SecretStr('{}')",
        "db:5432:shop:app:{}",
    ],
)
@pytest.mark.parametrize("secret", ["hunter2", "open!sesame"])
def test_a_secret_goes_and_its_surroundings_stay(template, secret):
    assert redact(template.format(secret)) == template.format(MASK)


@pytest.mark.parametrize(
    "text",
    [
        '{"password": "open sesame", "user": "app"}',
        '{\\"api_key\\": \\"open sesame\\"}',
        "login --password 'open sesame'",
        "ALTER USER app IDENTIFIED BY 'open sesame'",
        "mongodb://app:open@sesame@db/main",
        "Cookie: theme=dark; sid=sesame",
        "PASSWORD=open(sesame",
        "PASSWORD=sesame&sesame",
        "password: [sesame",
        "eyJhbGciOiJub25lIn0.eyJzZXNhbWUiOjF9sesame.x7sesameQ2k",
        "-----BEGIN RSA PRIVATE KEY-----\nsesame\n-----END RSA PRIVATE KEY-----",
        "-----BEGIN OPENSSH PRIVATE KEY-----\nsesame",
    ],
)
def test_no_part_of_an_awkward_secret_is_left(text):
    assert "sesame" not in redact(text)


@pytest.mark.parametrize(
    ("places", "kinds"),
    [
        (secret_shapes.BARE, secret_shapes.LONG),
        (secret_shapes.NAMED, secret_shapes.LONG | secret_shapes.SHORT | secret_shapes.CHOSEN),
    ],
)
def test_hardly_any_planted_secret_is_left(places, kinds):
    left = [survived for *_, survived in plant(["OSError: could not reach the shop"], places, kinds)]
    assert sum(left) <= len(left) / 200


def test_a_key_in_groups_goes_whole():
    assert redact("refused qzkv wmxp rjtd hbfy twice") == f"refused {MASK} twice"


@pytest.mark.parametrize("text", ["passphrase: velvet otter candle meadow", "got velvet-otter-candle-meadow back"])
def test_a_passphrase_goes_whole(text):
    assert not re.search("velvet|otter|candle|meadow", redact(text))


@pytest.mark.parametrize(
    "echo", ["plum/orchard", "plum%2Forchard", "plum\\/orchard", "plum/or\n  chard", "plum/orch..."]
)
def test_a_commands_secret_goes_however_its_error_repeats_it(echo):
    assert redact(f"refused {echo}", "deploy --password plum/orchard").rstrip(".") == f"refused {MASK}"


def test_a_short_secret_goes_only_as_a_word_of_its_own():
    assert redact("pytest: role test is unknown", "PGPASSWORD=test pytest") == f"pytest: role {MASK} is unknown"


@pytest.mark.parametrize("split", ["\x1b[1m", "\u200b", "\n", "\r\n  ", "\\\n"])
@pytest.mark.parametrize("place", [4, 12, 20])
def test_a_secret_split_by_an_escape_or_a_line_break_goes(split, place):
    key = "q7Zx0KfW3vRj9TbN5yHc2LgX"
    assert not re.search(r"\d", redact(f"got {key[:place]}{split}{key[place:]} back"))


def test_a_cut_shows_no_part_of_a_secret_however_much_is_hidden_before_it():
    for length in range(4080, 4100):
        key = "".join(random.Random(length).choices("0123456789abcdef", k=length))
        assert redact(f"{key} app:plumorchard@tcp(db)", most=100) == f"{MASK}…"


@pytest.mark.parametrize(
    "text",
    [
        "pytest tests/test_token.py::test_password_reset_sends_a_link_to_the_user -p no:cacheprovider",
        "FAILED tests/test_auth.py::test_refresh_token - AssertionError: assert 401 == 200",
        "tests/auth/token.py:12: error: Missing return statement",
        "pytest tests/test_token::test_expiry",
        "--- FAIL: TestHandleOAuth2CallbackWithExpiredStateV2 (0.01s)",
        "SyntaxError: Unexpected token: }",
        "SyntaxError: Unexpected token '<'",
        "KeyError: 'password'",
        "the password is incorrect",
        "def login(password: str, token: str | None = None):",
        "token = os.environ['TOKEN']",
        "GITHUB_TOKEN=$GH_TOKEN make release",
        "max_tokens=4096",
        "mkdir -p build && docker run -u 1000:1000 -p 8080:80 app",
        "mysql -u root -p shop",
        "docker login --password-stdin registry",
        "git push -u origin main:main",
        "git show 3f2a9c1",
        "ModuleNotFoundError: No module named 'ipykernel'",
        "<Order object at 0x7f3a9c1e5b70> has no key 'total'",
        "assert 0.30000000000000004 == 0.3",
        "db/migrate/20240131120000_add_orders.rb",
        "git clone ssh://git@example.com/shop.git",
        "http://localhost:3000/@scope/pkg",
        "/home/dev/Projects/Shop2/src/main/java/com/Example/OrderService",
        "pip install sk-learn-extensions",
        "PWD=/home/dev",
    ],
)
def test_ordinary_text_stays(text):
    assert redact(text) == text


@pytest.mark.parametrize(
    "unit", ["a", "token", "://a:", "mysql ", "-----BEGIN ", "eyJ", "sk-", " -u a", "--", '"', "key=", "aa:"]
)
def test_a_secret_after_a_long_run_of_near_misses_still_goes(unit):
    assert "hunter2" not in redact(unit * (200_000 // len(unit)) + "\nPASSWORD=hunter2")


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.text())
def test_a_secret_goes_whatever_follows_it(text):
    assert redact(f"PASSWORD=hunter2\n{text}").startswith(f"PASSWORD={MASK}\n")


@pytest.mark.parametrize(
    "form",
    [
        *("setx DB_PASSWORD {}", "ENV DB_PASSWORD {}", "zip -P {} a.zip b", "7z x -p{} a.7z", "sqlcmd -U sa -P {}"),
        *("ldapsearch -w {}", "smbclient -U bob%{} //h", "htpasswd -b f bob {}", "gh secret set X --body {}"),
        *("keytool -storepass {}", "ConvertTo-SecureString '{}'", "echo {} | sudo -S ls", "net user bob {} /add"),
        *("login bob password {}", "vault login {}", "requirepass {}", "auth=('bob', '{}')", "the api key is {}"),
        *('<add key="ApiKey" value="{}"/>', "name: DB_PASSWORD\n  value: {}", 'password: str = "{}"', "密码是 {}"),
    ],
)
def test_a_secret_is_known_by_its_place(form):
    assert "k9Zebra77" not in redact(form.format("k9Zebra77"))


@pytest.mark.parametrize(
    "template",
    [
        '{{"name":"DB_PASSWORD","value":"{}"}}',
        "where '{}' = settings.DB_PASSWORD",
        "| db_password | {} |",
        "SecretStr('{}')",
        "db:5432:shop:app:{}",
    ],
)
def test_a_plain_word_goes_where_only_its_place_marks_it(template):
    assert redact(template.format("sunflower")) == template.format(MASK)


@pytest.mark.parametrize("name", ["SECRET_KEY", "SIGNING_KEY", "GITHUB_TOKEN", "settings.DB_PASS", "user.db_pwd"])
def test_a_value_goes_that_is_compared_with_a_secret(name):
    assert redact(f"assert 'sunflower' == {name}") == f"assert '{MASK}' == {name}"


@pytest.mark.parametrize("template", ["Pwd={};", "Server=db;Password={};Port=1", "Uid=app;PWD={}", '"Uid=app;Pwd={}"'])
@pytest.mark.parametrize("secret", ["sun flower", "{sun; flower}"])
def test_a_connection_strings_password_goes_whole(template, secret):
    assert redact(template.format(secret)) == template.format(MASK)
