"""The user's local days. One may last 23 or 25 hours."""

from datetime import date, datetime, time, timedelta

MOST_DAYS = 3650


def start_of(day: date) -> float:
    return datetime.combine(day, time()).timestamp()


def span(days: int, today: date) -> tuple[float, float]:
    """The start and end of the last `days`, counting today. 0 is all time up to tonight."""
    first = start_of(today - timedelta(min(days, MOST_DAYS) - 1)) if days > 0 else 0
    return first, start_of(today + timedelta(1))
