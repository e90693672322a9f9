"""Opening goals as runs fail, and closing them as they pass, lie untouched or give way to a new task."""

from pua.events import SessionStart
from pua.record.attempts import find_streak, is_attempt, only_studies, was_cured
from pua.record.coverage import settles
from pua.record.entries import Edit, Error, Run, only
from pua.record.moment import Moment, StreakChange
from pua.record.streaks import Goal, Streak, same_error
from pua.record.stuckness import judge_stuckness
from pua.signals.facts import SETUP, CallFacts
from pua.signals.reading import ReadCall

IDLE_STEPS = 10
BROWSING_WEIGHT = 1 / 3  # reading around is often still work on the same goal
PASS_WEIGHT = 4
QUIET_PROMPTS = 4  # with no word of the problem for this long, the user has moved on
MOST_GOALS = 6
MOST_FILES = 40


def follow_run(run: Run, read: ReadCall | None, moment: Moment) -> None:
    if run.on_old_code and run.way == "check":
        return
    if run.outcome == "ok" and run.check:
        _age_side_goals(moment)
    if run.outcome == "ok" and (moment.agent.goals or moment.session.main.goals):
        _close_solved(run, read, moment)
    elif run.error and read and (run.way == "blank" or not read.facts.is_incidental):
        _add_failure(run, read, moment)


def follow_report(error: Error | None, moment: Moment) -> None:
    """A loop can have no failing call: the user keeps reporting that the fix did not work."""
    agent, prompt = moment.agent, moment.prompt
    assert prompt
    streak = next((streak for streak in agent.streaks if streak.way == "report"), None)
    if streak and error and not prompt.still_broken and not _is_pasted_again(error, streak):
        agent.goals.remove(streak.goal)  # the fix got the user further
        streak = None
    if prompt.still_broken or error:
        # Once per attempted fix: saying it twice about one fix is one failure.
        entries = agent.record.after(streak.runs[-1]) if streak else moment.answered_work
        if any(edit.is_fix for edit in only(Edit, entries)):
            run = Run(agent.step, 0, "report", "failed", moment.session.code.hash, error=error or Error(0))
            agent.record.add(run)
            _count(run, _bring_forward(run, streak, moment), None, moment)
    elif streak:
        streak.goal.idle += 1
        if prompt.confirms_fix or streak.goal.idle >= QUIET_PROMPTS:
            agent.goals.remove(streak.goal)
        if prompt.confirms_fix:
            moment.streak_changes.append(StreakChange(streak, solved=True))


def follow_setback(run: Run, moment: Moment) -> None:
    """No call failed, but the agent says that its change did not do it. Once per change."""
    record = moment.agent.record
    streak = next((streak for streak in moment.agent.streaks if streak.way == "setback"), None)
    if streak is None or only(Edit, record.after(streak.runs[-1])):
        run.looks = record.looks
        record.add(run)
        _count(run, _bring_forward(run, streak, moment), None, moment)


def _is_pasted_again(error: Error, streak: Streak) -> bool:
    """After a report in words, any pasted error may be the same problem."""
    last = streak.errors[-1]
    return not last.signature or same_error(last, error) or not set(last.cases).isdisjoint(error.cases)


def note_files(facts: CallFacts, moment: Moment) -> None:
    if moment.agent.goals and (facts.changes or facts.reads):
        touched = {moment.digest.file(path) for path in (*(change.path for change in facts.changes), *facts.reads)}
        for goal in moment.agent.goals:
            goal.idle *= touched.isdisjoint(goal.files)


def age_goals(moment: Moment) -> None:
    agent = moment.agent
    if moment.prompt:
        agent.record.repeats.clear()
        agent.goals = [] if moment.prompt.new_task else agent.goals
    if not (moment.calls and agent.goals) or agent.aged_at == agent.step:
        return
    agent.aged_at = agent.step
    browsing = all(read.facts.activity in ("read", "search", "probe") for read in moment.calls)
    streaks = [Streak(goal, agent.record) for goal in agent.goals]
    for streak in streaks:
        streak.goal.idle += 0 if streak.way == "report" else BROWSING_WEIGHT if browsing else 1
    agent.goals = [streak.goal for streak in streaks if streak.runs and streak.goal.idle <= IDLE_STEPS + 1]


def follow_resume(moment: Moment) -> None:
    """After a resume the level waits for the prompt, which may end the streak or bring a message of its own."""
    agent, event = moment.agent, moment.event
    reason = event.reason if isinstance(event, SessionStart) else None
    moment.level_returns = reason == "compact" or (agent.resumed and moment.prompt is not None)
    agent.resumed = reason == "resume" or (agent.resumed and not moment.level_returns)


def _age_side_goals(moment: Moment) -> None:
    """A script that failed, or a way to run that did not work, is soon left behind once something else works."""
    for streak in (Streak(goal, moment.agent.record) for goal in moment.agent.goals):
        last = streak.runs[-1] if streak.runs else None
        if last and last.way != "report" and not _is_projects_check(last):
            streak.goal.idle += PASS_WEIGHT


def _is_projects_check(run: Run) -> bool:
    return bool(run.check and run.error and run.check.kind != "run" and run.error.stage != SETUP)


def _close_solved(passed: Run, read: ReadCall | None, moment: Moment) -> None:
    """A sub-agent's pass, or one in the background, ends the main agent's streak too, with nobody to be told."""
    for agent in moment.answerable:
        for streak in [Streak(goal, agent.record) for goal in agent.goals]:
            if streak.runs and _solves(passed, streak, moment):
                agent.goals.remove(streak.goal)
                if agent is moment.agent and read and not read.facts.failure:
                    moment.streak_changes.append(StreakChange(streak, read, solved=True))


def _solves(passed: Run, streak: Streak, moment: Moment) -> bool:
    last = streak.runs[-1]
    if last.way in ("edit", "tool", "command"):
        return passed.way == last.way and passed.aim == last.aim
    if not (failed := last.failed_check):
        return False
    return passed.check is not None and (
        settles(passed.check, failed, moment) or (passed.bare_call, passed.check) == (last.bare_call, last.check)
    )


def _add_failure(run: Run, read: ReadCall, moment: Moment) -> None:
    assert run.error
    streak = find_streak(run, moment)
    if streak and was_cured(streak, run, moment):
        moment.agent.goals.remove(streak.goal)
        streak = None
    earlier = [each.error for each in streak.runs if each.explained and each.error] if streak else []
    run.explained = any(same_error(error, run.error) for error in earlier)
    counts = run.way == "repeat" or (
        not run.explained and is_attempt(run, streak, moment) and not only_studies(run, read, streak, moment)
    )
    if streak and counts and not streak.attempts:
        _recount_first(run, streak, moment)
    edited = {edit.file for edit in only(Edit, moment.agent.record.after(streak.runs[-1]))} if streak else set()
    goal = _bring_forward(run, streak, moment)
    if len(goal.files) < MOST_FILES and run.error.stage != SETUP:
        goal.files |= {*run.error.files, *edited, *([moment.digest.file(read.facts.aim)] * (run.way == "edit"))}
    if counts:
        _count(run, goal, read, moment)


def _recount_first(run: Run, streak: Streak, moment: Moment) -> None:
    """What passed for a reproduction was a first try, if it comes again with nothing changed."""
    first = streak.runs[-1]
    is_same = run.error and first.error and same_error(first.error, run.error)
    if (is_same or (run.check and run.check.kind == "run")) and not only(Edit, moment.agent.record.after(first)):
        first.attempt = 1


def _bring_forward(run: Run, streak: Streak | None, moment: Moment) -> Goal:
    agent = moment.agent
    agent.last_goal += streak is None
    goal = streak.goal if streak else Goal(agent.last_goal)
    agent.goals = [*(each for each in agent.goals if each is not goal), goal][-MOST_GOALS:]
    agent.record.assign(run, goal.id)
    goal.idle = 0
    return goal


def _count(run: Run, goal: Goal, read: ReadCall | None, moment: Moment) -> None:
    run.attempt = run.attempt or Streak(goal, moment.agent.record).failures + 1
    streak = Streak(goal, moment.agent.record)
    judge_stuckness(streak, moment)
    moment.streak_changes.append(StreakChange(streak, read))
