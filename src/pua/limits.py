"""The limits that the hook client, the server, the installers and the hosts' JavaScript have to agree on."""

PAYLOAD_LIMIT = 16 * 1024 * 1024
SERVER_WAIT_SECONDS = 1.5  # after this a hook handles the event without the server
HOOK_SECONDS = 10
PROMPT_SECONDS = 60  # a contract command, or a prompt under a contract, hashes the protected files
STOP_SECONDS = 600  # a stop may have to wait for the user's verify command
VERIFY_SECONDS = STOP_SECONDS - 60  # the part of it that verify commands may take
