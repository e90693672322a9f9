"""Made-up secrets, and the places where they are planted. § stands for the secret."""

import base64
import string
import uuid

WORDS = ["maple", "harbor", "velvet", "otter", "candle", "meadow", "copper", "lantern", "walnut", "thunder", "pickle"]
ALPHANUMERIC = string.ascii_letters + string.digits


def drawn(alphabet, shortest, longest, prefix=""):
    return lambda dice: prefix + "".join(dice.choices(alphabet, k=dice.randint(shortest, longest)))


def phrase(joiner):
    return lambda dice: joiner.join(dice.sample(WORDS, 4))


LONG = {
    "hex": drawn("0123456789abcdef", 16, 64),
    "letters and digits": drawn(ALPHANUMERIC, 16, 48),
    "lower case and digits": drawn(string.ascii_lowercase + string.digits, 16, 40),
    "lower case": drawn(string.ascii_lowercase, 16, 32),
    "base32": drawn(string.ascii_uppercase + "234567", 16, 32),
    "base64": lambda dice: base64.b64encode(dice.randbytes(dice.randint(12, 48))).decode(),
    "base64url": drawn(ALPHANUMERIC + "-_", 20, 64, "tk_"),
    "with signs": drawn(ALPHANUMERIC + "!#$%*+/@^", 16, 24),
    "UUID": lambda dice: str(uuid.UUID(int=dice.getrandbits(128))),
}
SHORT = {
    "short hex": drawn("0123456789abcdef", 8, 12),
    "short letters and digits": drawn(ALPHANUMERIC, 8, 12),
    "short with signs": drawn(ALPHANUMERIC + "!#$%*+/@^", 8, 12),
}
CHOSEN = {
    "word and number": lambda dice: dice.choice(WORDS).title() + str(dice.randint(10, 2030)) + dice.choice(["", "!"]),
    "passphrase": phrase("-"),
}
BARE = ["§", "'§'", "(§)", "got §,", "value=§", "https://api.example.com/v1/§/items", '{"id": "§"}']
NAMED = [
    *("postgres://app:§@db/shop", "root:§@tcp(db:3306)/shop", "https://§@git.example.com/a.git", "PASS=§"),
    *("Invalid API key §", "SECRET_KEY == '§'", "https://hooks.example.com/services/§", "--token §", "pwd: §"),
    *("the password is §", '"client_secret": "§"', "Authorization: Bearer §", "curl -u bob:§", "mysql -p§"),
    *("<apiKey>§</apiKey>", "?access_token=§&page=2", "token '§' has expired", "DB_PASSWORD_PROD=§", "密码是§"),
]
# Written after the rules, to see how they do on what they were not made for.
FRESH_KINDS = {
    "base58": drawn("123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz", 10, 44),
    "upper-case hex": drawn("0123456789ABCDEF", 10, 32),
    "mixed letters": drawn(string.ascii_letters, 10, 24),
    "any printable": drawn(ALPHANUMERIC + string.punctuation, 12, 24),
    "digits": drawn(string.digits, 6, 20),
    "licence": lambda dice: "-".join(drawn(string.ascii_uppercase + string.digits, 5, 5)(dice) for _ in range(5)),
    "app password": lambda dice: " ".join(drawn(string.ascii_lowercase, 4, 4)(dice) for _ in range(4)),
    "id and key": lambda dice: f"{dice.getrandbits(32)}:{drawn(ALPHANUMERIC, 35, 35)(dice)}",
    "six characters": drawn(string.ascii_lowercase + string.digits, 6, 6),
    "leetspeak": lambda dice: "".join(dice.sample(WORDS, 2)).translate(str.maketrans("aeo", "430")),
    "words with dots": phrase("."),
    "words with spaces": phrase(" "),
}
FRESH_NAMED = [
    *("amqps://svc:§@mq.internal/vhost", "jdbc:sqlserver://db;user=sa;password=§;ssl=true", "X-Vault-Token: §"),
    *("--db-pw=§", "define('AUTH_SALT', '§');", 'config[:secret_key_base] => "§"', "using password §"),
    *("wrong passphrase '§' for id_rsa", "Credentials(user='bob', secret='§')", "§ is not a valid access token"),
    *("npm config set //r.example/:_authToken §", "-Dsigning.pwd=§", "SENTRY_DSN=https://§@o1.example.com/2"),
    *("AUTH § failed", "licence key: §", 'setPassword("§")', "wifi-sec.psk §", "Set-Cookie: sess=§; Secure"),
    *("rabbitmqctl add_user bob §", "could not log in as bob with §", "Kennwort: §", "ADMIN_PW: §"),
]
FRESH_BARE = ["expected § but got nothing", "[§]", "./run.sh §", "<td>§</td>", "GET /callback?state=§", "b'§'"]
SETS = {
    "any kind, by a name or in a credential's place": (NAMED, LONG | SHORT | CHOSEN),
    "random, 16 characters or more, alone": (BARE, LONG),
    "random, 8 to 12 characters, alone": (BARE, SHORT),
    "made of words, alone": (BARE, CHOSEN),
    "fresh shapes, by a name or in a credential's place": (FRESH_NAMED, FRESH_KINDS),
    "fresh shapes, alone": (FRESH_BARE, FRESH_KINDS),
}
