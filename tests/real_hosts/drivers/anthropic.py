"""The Anthropic Messages API, as much of it as a host needs."""

import json


def text_of(content):
    if isinstance(content, str):
        return content
    return "\n".join(block.get("text") or text_of(block.get("content", "")) for block in content)


def since_last_answer(messages):
    answers = [index for index, message in enumerate(messages) if message["role"] == "assistant"]
    return "\n".join(text_of(message["content"]) for message in messages[max(answers, default=-1) + 1 :])


def write_message(body, number, blocks, input_tokens):
    message = {
        "id": f"msg_{number:024}",
        "type": "message",
        "role": "assistant",
        "model": body.get("model"),
        "content": blocks,
        "stop_reason": "tool_use" if blocks[-1]["type"] == "tool_use" else "end_turn",
        "stop_sequence": None,
        "usage": {"input_tokens": input_tokens, "output_tokens": 10},
    }
    if not body.get("stream"):
        return "application/json", json.dumps(message)
    events = (f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in stream(message))
    return "text/event-stream", "".join(events)


def stream(message):
    yield {"type": "message_start", "message": message | {"content": [], "stop_reason": None}}
    for index, block in enumerate(message["content"]):
        if block["type"] == "text":
            start, delta = block | {"text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            start = block | {"input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    yield {"type": "message_delta", "delta": {"stop_reason": message["stop_reason"]}, "usage": message["usage"]}
    yield {"type": "message_stop"}
