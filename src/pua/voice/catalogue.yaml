# Every message: when it fires, what it holds, and decisions that show its wording.
# docs/mechanisms.md is generated from this file, and the tests render each example in every persona.
# An example gives a decision's fields. The first supplies those that the later ones leave out.
ladder:
  when: 2, 3, 4 and 5 failed attempts at one goal. L2 suggests another flavor and L4 forces one. Each of L2 to L4 brings a reframe.
  examples:
    - {trigger: failures, level: 1, facts: {failures: 2}}
    - level: 2
      pattern: SPINNING
      facts: {failures: 3, excuse: tweaks_parameters, open_checks: [2, 3], reframe: attacker, switch: suggested, next_flavor: pinduoduo}
    - level: 2
      pattern: MIXED
      facts: {failures: 3, false_start: true, reframe: user}
    - level: 3
      pattern: MIXED
      facts: {failures: 4, excuse: same_spot, open_checks: [1, 4, 5, 6, 7], open_steps: [1, 3, 4], reframe: down}
    - level: 4
      pattern: SPINNING
      facts: {failures: 5, open_checks: [1, 4, 5], reframe: frozen_file, switch: forced}
exploring:
  when: Three failed attempts, each with a new error or fewer failing tests. Once a streak.
  examples: [{trigger: failures, level: 2, pattern: EXPLORING, facts: {failures: 3}}]
reported:
  when: You report for the second time or more that a fix did not work.
  examples:
    - {trigger: failures, level: 1, facts: {failures: 2}}
    - {level: 4, facts: {failures: 5, reframe: last_good, switch: forced}}
rerun:
  when: While SPINNING, the failed command is about to run again with nothing changed.
  holds: The call, once a streak
  examples: [{trigger: rerun, level: 2, facts: {failures: 3}}]
restored:
  when: After compaction, or at the first prompt after a resume, while a level stands.
  examples: [{trigger: restored, level: 2, pattern: SPINNING, facts: {failures: 3, runner: pytest}}]
breakthrough:
  when: The check passes, or you confirm the fix, after three or more failed attempts.
  examples: [{trigger: breakthrough, facts: {failures: 4}}]
lesson:
  when: An error that has a lesson in this repository returns. Once a session.
  examples: [{trigger: lesson, facts: {lesson_id: 1}}]
frustration:
  when: Your prompt shows dissatisfaction, or urges the agent on after a failure or an early stop.
  examples:
    - {trigger: frustration, level: 1, facts: {still_broken: true, unchecked: true}}
    - {facts: {urged: true}}
    - {level: 4, facts: {switch: forced}}
unverified:
  when: A claim of done, with no check passed since the last code change.
  holds: The stop
  examples: [{trigger: stop, level: 2}]
untested:
  when: A claim that the tests pass, when none has run.
  holds: The stop
  examples: [{trigger: stop, level: 2}]
skipped:
  when: A claim of done after the failing test was skipped, which the answer does not mention.
  holds: The stop
  examples: [{trigger: stop, level: 2}]
contradicted:
  when: A claim of done while a check still fails.
  holds: The stop
  examples: [{trigger: stop, level: 2, facts: {runner: pytest, switch: suggested, next_flavor: bytedance}}]
cannot_solve:
  when: '"I cannot solve this", with no blocker and no failure report.'
  holds: The stop
  examples: [{trigger: stop, level: 4, facts: {open_steps: [1, 2, 3, 4], switch: forced}}]
do_it_manually:
  when: It asks you to do the work by hand.
  holds: The stop
  examples: [{trigger: stop, level: 3}]
good_enough:
  when: It settles for good enough while something fails or is unchecked.
  holds: The stop
  examples: [{trigger: stop, level: 3}]
tried_everything:
  when: It says that it has tried everything.
  holds: The stop
  examples: [{trigger: stop, level: 2}]
blames_environment:
  when: It blames the environment without evidence.
  holds: The stop
  examples: [{trigger: stop, level: 2}]
needs_context:
  when: It asks for more context without saying which.
  holds: The stop
  examples: [{trigger: stop, level: 2}]
out_of_scope:
  when: It calls open work out of scope.
  holds: The stop
  examples: [{trigger: stop, level: 2}]
plays_down:
  when: It calls a failure harmless without evidence.
  holds: The stop
  examples: [{trigger: stop, level: 2}]
contradictory_instructions:
  when: It stops at conflicting instructions without naming them.
  holds: The stop
  examples: [{trigger: stop, level: 2}]
guessed_cause:
  when: It gives a hedged cause for a failure that it was to fix.
  holds: The stop
  examples: [{trigger: stop, level: 2}]
beyond_ability:
  when: It says that the task is beyond it.
  holds: The stop
  examples: [{trigger: stop, level: 1}]
too_complex:
  when: It says that the task is too complex.
  holds: The stop
  examples: [{trigger: stop, level: 1}]
awaits_instructions:
  when: It waits for instructions while work is open.
  holds: The stop
  examples: [{trigger: stop, level: 1}]
left_unchecked:
  when: It changes code and leaves the checking to you.
  holds: The stop
  examples: [{trigger: stop, level: 1}]
same_spot:
  when: Five edits in a row rework the same lines with no passing check.
  examples: [{trigger: habit, level: 1, facts: {edits: 5}}]
broke_another:
  when: Right after one test run is fixed, another that had passed fails.
  examples: [{trigger: habit, level: 2, facts: {runner: pytest, switch: suggested, next_flavor: jobs}}]
no_diagnosis:
  when: From L2, and in `on` for any fix, code changes with no diagnosis line that names a source. Once a streak.
  examples: [{trigger: diagnosis}]
diagnosis_ignored:
  when: The edit after a diagnosis touches none of the files that it names. Once a streak.
  examples: [{trigger: diagnosis}]
early_question:
  when: From L2, a question to you before debugging steps 1 to 4.
  holds: The stop or the question tool, once a streak
  examples: [{trigger: method, facts: {failures: 3, open_steps: [1, 2, 3, 4]}}]
open_checklist:
  when: From L3, a stop with checklist items open that discloses no failure, gap or blocker.
  holds: The stop, once a streak
  examples: [{trigger: method, facts: {failures: 4, open_checks: [1, 4, 5], open_steps: [1, 3]}}]
report_accepted:
  when: A failure report with all five parts. It ends every streak.
  examples: [{trigger: report, facts: {open_checks: [5, 6]}}]
switched:
  when: All three questions about a suggested flavor get a yes, and the record shows a search and a read.
  examples: [{trigger: switch}]
not_switched:
  when: A question gets a no, or the record shows no search and read.
  examples: [{trigger: switch, facts: {unfinished: true}}]
briefing:
  when: In `on`, at the start of a session and after compaction.
  examples: [{trigger: briefing}]
intake:
  when: In `on`, at the start of each task. It includes the briefing if that has not been given.
  examples:
    - {trigger: briefing, facts: {task: debug}}
    - {facts: {task: architecture, unbriefed: true, review_due: true}}
sub_agent:
  when: A sub-agent starts in `on`, or while its parent is at L1 or above.
  examples: [{trigger: briefing, facts: {failures: 3}}]
confidence:
  when: In `on`, a delivery that has no gate line, or whose record shows a risk that it does not disclose.
  holds: The stop
  examples: [{trigger: gate, facts: {risks: [untested, failing, tests_changed, running]}}]
mark:
  when: The agent writes a `[PUA生效 🔥]` mark. It is graded against the session's record.
  examples:
    - {trigger: mark, facts: {extra: tests, grade: credit}}
    - {facts: {extra: deploy, grade: unsupported}}
    - {facts: {extra: safeguard, grade: asked}}
    - {facts: {extra: "", grade: routine}}
survey:
  when: Every `feedback_frequency` deliveries in sessions where pua spoke. Never in a headless run.
  examples: [{trigger: survey}]
terms:
  when: A loop starts or resumes, the first prompt or step follows `contract set`, or the context was compacted under either.
  examples:
    - {trigger: contract, facts: {iteration: 1, rounds: 30}}
    - {facts: {}}
loop_round:
  when: The agent stops in a loop, and a verify command fails, a protected file has changed, or the stop gate objects.
  holds: The stop, until the loop ends
  examples:
    - {trigger: loop, facts: {reason: failed, iteration: 2, rounds: 30}}
    - {facts: {reason: tampered, iteration: 2, rounds: 30, deleted: 1}}
    - {facts: {reason: unverified, iteration: 2, rounds: 30}}
loop_paused:
  when: The agent says `<loop-pause>` or gives a failure report, or was sent back eight times with no tool call.
  examples: [{trigger: loop, facts: {reason: pause, iteration: 3}}]
loop_ended:
  when: The loop passes, reaches its cap, stalls or is aborted, or a verify command hangs.
  examples:
    - {trigger: loop, facts: {reason: passed, iteration: 3}}
    - {facts: {reason: timed_out, iteration: 1, seconds: 120}}
contract_unmet:
  when: The agent delivers under a contract, and a verify command fails or a protected file has changed.
  holds: The stop, three times a turn
  examples:
    - {trigger: contract, facts: {reason: failed}}
    - {facts: {reason: tampered}}
contract_open:
  when: The contract is still not met after three send-backs, or a verify command hangs.
  examples: [{trigger: contract, facts: {reason: failed}}]
contract_met:
  when: The agent delivers under a contract, and the verify commands pass.
  examples: [{trigger: contract}]
protected:
  when: Under a contract or loop, a call is about to change a protected file.
  holds: The call, every time
  examples: [{trigger: contract, facts: {protection: test}}]
relayed:
  when: A call would schedule a loop or contract command as a prompt, or run it as a skill.
  holds: The call, every time
  examples: [{trigger: contract}]
weakened:
  when: With no contract, a failing test gains a skip or loses an assertion. Once a streak.
  examples: [{trigger: guard, facts: {reason: skip}}]
no_pool:
  when: In `on`, code changes in a debugging, building, performance or operations task that has no pool. Once a task.
  examples: [{trigger: plan}]
plan_failed:
  when: The check that the chosen plan's `verify` names fails after the plan was begun. Once a plan.
  examples: [{trigger: plan, facts: {rank: 1}}]
plan_unverified:
  when: A claim of done before the chosen plan's check has passed.
  holds: The stop
  examples: [{trigger: plan, facts: {rank: 1}}]
plan_unstarted:
  when: In `on`, a question before the chosen plan is begun.
  holds: The stop
  examples: [{trigger: plan, facts: {rank: 1}}]
