import base64
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pua.redaction import MASK, redact

BODY = "a1b2c3d4" * 4
PREFIXES = ["sk-", "sk-ant-api03-", "sk_live_", "ghp_", "github_pat_", "glpat-", "xoxb-", "AIza", "hf_", "npm_", "AKIA"]


@pytest.mark.parametrize("prefix", PREFIXES)
def test_vendor_tokens_go(prefix):
    assert redact(f"rejected {prefix}{BODY}, retrying") == f"rejected {MASK}, retrying"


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
        "Server=db;Pwd={} now",
        "openssl rsa -passin pass:{}",
        "  password: {}\n  user: app",
        "clientSecret: {}",
        "<password>{}</password>",
        "the password is {}",
        "密码：{}",
    ],
)
@pytest.mark.parametrize("secret", ["hunter2", "Tr0ub4dor!x"])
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
        "eyJhbGciOiJub25lIn0.eyJzZXNhbWUiOjF9sesame.sesame",
        "-----BEGIN RSA PRIVATE KEY-----\nsesame\n-----END RSA PRIVATE KEY-----",
        "-----BEGIN OPENSSH PRIVATE KEY-----\nsesame",
    ],
)
def test_no_part_of_an_awkward_secret_is_left(text):
    assert "sesame" not in redact(text)


def test_random_strings_go_without_a_name_beside_them():
    source = random.Random(7)
    tokens = [base64.b64encode(source.randbytes(30)).decode() for _ in range(300)]
    assert sum(redact(f"got {token} back") == f"got {MASK} back" for token in tokens) >= 297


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
        "git show 3f2a9c1e5b7d4f6a8c0e2b4d6f8a0c1e3b5d7f9a",
        "http://localhost:3000/@scope/pkg",
        "/home/dev/Projects/Shop2/src/main/java/com/Example/OrderService",
        "pip install sk-learn-extensions",
        "PWD=/home/dev",
        "550e8400-e29b-41d4-a716-446655440000",
    ],
)
def test_ordinary_text_stays(text):
    assert redact(text) == text


@pytest.mark.parametrize("unit", ["a", "token", "://a:", "mysql ", "-----BEGIN ", "eyJ", "sk-", " -u a", "--", '"'])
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
