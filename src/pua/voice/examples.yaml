# For the messages whose wording varies: the decisions that the manual shows and that the tests render in every
# persona. Each gives the fields that differ from its row's. Any other message is shown with its row's facts.
ladder:
  - {level: 1, facts: {failures: 2}}
  - {level: 2, facts: {failures: 3, excuse: tweaks_parameters, open_checks: [2, 3], reframe: attacker, switch: suggested,
      next_flavor: pinduoduo}, pattern: SPINNING}
  - {level: 2, facts: {failures: 3, false_start: true, reframe: user}, pattern: MIXED}
  - {level: 3, facts: {failures: 4, excuse: same_spot, open_checks: [1, 4, 5, 6, 7], open_steps: [1, 3, 4], reframe: down},
    pattern: MIXED}
  - {level: 4, facts: {failures: 5, open_checks: [1, 4, 5], reframe: frozen_file, switch: forced}, pattern: SPINNING}
exploring:
  - {level: 2, pattern: EXPLORING, facts: {failures: 3}}
reported:
  - {level: 1, facts: {failures: 2}}
  - {level: 4, facts: {failures: 5, reframe: last_good, switch: forced}}
rerun:
  - {level: 2, facts: {failures: 3}}
restored:
  - {level: 2, pattern: SPINNING, facts: {failures: 3, runner: pytest}}
frustration:
  - {level: 1, facts: {still_broken: true, unchecked: true}}
  - {level: 1, facts: {urged: true}}
  - {level: 4, facts: {switch: forced}}
contradicted:
  - {level: 2, facts: {runner: pytest, switch: suggested, next_flavor: bytedance}}
cannot_solve:
  - {level: 4, facts: {open_steps: [1, 2, 3, 4], switch: forced}}
broke_another:
  - {level: 2, facts: {runner: pytest, switch: suggested, next_flavor: jobs}}
intake:
  - {facts: {task: debug}}
  - {facts: {task: architecture, unbriefed: true, review_due: true}}
mark:
  - {facts: {extra: tests, grade: credit}}
  - {facts: {extra: deploy, grade: unsupported}}
  - {facts: {extra: safeguard, grade: asked}}
  - {facts: {extra: '', grade: routine}}
terms:
  - {facts: {iteration: 1, rounds: 30}}
  - {facts: {}}
loop_round:
  - {facts: {reason: failed, iteration: 2, rounds: 30}}
  - {facts: {reason: tampered, iteration: 2, rounds: 30, deleted: 1}}
  - {facts: {reason: unverified, iteration: 2, rounds: 30}}
loop_ended:
  - {facts: {reason: passed, iteration: 3}}
  - {facts: {reason: timed_out, iteration: 1, seconds: 120}}
contract_unmet:
  - {facts: {reason: failed}}
  - {facts: {reason: tampered}}
contract_open:
  - {facts: {reason: failed}}
  - {facts: {reason: unexplained}}
  - {facts: {reason: unexamined}}
  - {facts: {reason: elsewhere}}
  - {facts: {reason: outdated}}
  - {facts: {reason: failed, not_found: true}}
contract_met:
  - {facts: {}}
  - {facts: {users_changes: 2}}
terms_lapsed:
  - {facts: {reason: lapsed}}
  - {facts: {reason: damaged}}
loop_paused:
  - {facts: {reason: pause, iteration: 3}}
  - {facts: {reason: unexplained, iteration: 3}}
