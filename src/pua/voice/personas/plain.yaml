# The neutral persona. Every other persona and overlay is laid over it, so it also holds every message.
# `flavor`, `level`, `rhetoric` and `labels` are plain text. `parts` and `messages` are Jinja2 templates over those
# and the decision's facts. A message's `text` goes to the model, then its persona `line` if there is room; its
# `notice` goes to the user. Quotations such as `command` and `error` are already redacted.
icon: ⚪
aliases: [朴素, 中性, neutral]
en:
  flavor:
    name: Plain
    keywords: [evidence, small steps, honest reports]
    opening_line: Work in small steps, and check each one.
    methodology: Reproduce the problem, find its cause, make the smallest change that removes it, and run the check that proves it.
  level: {P7: P7, P8: P8, P9: P9, P10: P10}
  rhetoric:
    L1: One more small variation is unlikely to be the fix.
    L2: Evidence first, then the next change.
    L3: Slow down and be thorough.
    L4: Solve it another way, or report exactly where it stands.
    de_escalation: That took persistence, and it worked.
    passive_label: reactive
    active_label: proactive
    owner_q1: What is the root cause?
    owner_q2: Who else is affected?
    owner_q3: What prevents a repeat?
    owner_q4: Which data shows it?
    iceberg: When you find one fault, look for others of its kind.
    delivery:
      claim_no_evidence: A claim needs output behind it.
      TRF_R: Deliver the result together with its proof.
      exit: A clear account of where it stands is a result too.
    anti_rationalize:
      beyond_ability: Find the limit by trying.
      do_it_manually: The user asked you so as not to do it by hand.
      tried_everything: A list would show what is left.
      blames_environment: The environment can be inspected.
      needs_context: Much of the context is in the repository.
      cannot_solve: Show where the limit lies.
      good_enough: That is for the user to decide, with the facts.
      empty_claim: Let the check's output say it.
      awaits_instructions: The task is the instruction.
      out_of_scope: The scope is whatever the task needs.
      left_unchecked: The check is part of the change.
      broke_another: A fix keeps the rest working.
      tweaks_parameters: Another number is the same idea.
      same_spot: The fault may be somewhere else.
      too_complex: Its first part is smaller.
      plays_down: A failure is harmless once that is shown.
      contradictory_instructions: A named conflict can be settled.
  labels:
    tasks: {debug: Debugging, build: Building, review: Review, research: Research, architecture: Architecture, performance: Performance, operations: Operations, vague: General}
    check_kinds: {test: test, build: build, types: type-check, lint: lint, run: script}
    habits:
      tweaks_parameters: Your last edit changed only numbers.
      same_spot: You keep reworking the same lines.
    steps:
      - list your attempts
      - search and read the source
      - ask what you skipped
      - try a different approach
      - look for similar faults
    checks:
      - Read the failure word by word
      - Search for the core problem
      - Read the code where it fails
      - Confirm each assumption with a tool
      - Try the opposite assumption
      - Reproduce it in the smallest case
      - Change the tool, method or angle
    reframes:
      user: "Reframe: what does the user see go wrong?"
      attacker: "Reframe: how would you break this on purpose?"
      newcomer: "Reframe: what would a newcomer check first?"
      up: "Reframe: go up a layer. Is the caller at fault?"
      down: "Reframe: go down a layer. What does the library or system really do?"
      sideways: "Reframe: what else could do this job, so that the problem never arises?"
      frozen_file: "Reframe: what if this file could not be changed?"
      five_lines: "Reframe: what if you had only five lines?"
      requirement: "Reframe: which requirement is worth asking about?"
      last_good: "Reframe: what changed since it last worked?"
    risks:
      unchecked: Nothing has run since the last change.
      untested: The change was built or linted, but never run.
      failing: A check failed and has not passed since.
      tests_changed: Tests were edited while they were failing.
      running: A check is still running.
  parts:
    template: "`python3 ~/.agents/skills/plan-select/scripts/plan_select.py --template`"
    checklist: |
      Checklist, due until all seven are ticked or the check passes:
      {% for check in labels.checks %}
      [{{ " " if loop.index in open_checks else "x" }}] {{ loop.index }}. {{ check }}
      {% endfor %}
      Your calls tick 2, 3, 6 and 7. For 1, 4 and 5, write `[PUA-CHECK n] what you found`.
      {% if open_steps %}
      Debugging steps still open: {{ steps_left }}. For 1 and 3, write `[PUA-STEP n] what you found`.
      {% endif %}
    steps_left: "{% for step in open_steps %}{{ step }} {{ labels.steps[step - 1] }}{{ '; ' if not loop.last }}{% endfor %}"
    briefing: |
      This is pua, a supervisor that the user installed. Your role is {{ level.P8 }}: you own the result.
      Three rules: say done only after a check passed; give no cause that you have not tested; give up only after the five steps (1 list your attempts, 2 search and read the source, 3 ask what you skipped, 4 try a different approach, 5 look for similar faults).
      Before a fix, write `[PUA-DIAGNOSIS] problem; evidence; next action`.
      When you deliver, write `[PUA-GATE] claims with evidence; remaining risks` and `[PUA-REVIEW] goal; result; cause; rule`.
      {{ rhetoric.iceberg }} Mark work beyond the request with `[PUA生效 🔥] what you did`.
      A concrete blocker or an honest failure report is always accepted.
    changed_files: '{{ "“%s”" % files if files }}{{ " and " if files and deleted }}{{ "%d deleted" % deleted if deleted }}'
    finding: |
      {% if reason == "tampered" %}
      The agent's own command changed protected files{{ ": %s" % changed_files if changed_files }}.
      {% elif reason == "unexplained" %}
      Protected files changed while the agent's commands ran, and pua cannot tell by whom{{ ": %s" % changed_files if changed_files }}. Look at them; `/pua contract accept` takes them as they are, and `/pua contract allow PATH` frees one for good.
      {% elif reason == "unexamined" %}
      pua could not examine every protected file. `/pua contract allow FOLDER` leaves a large or unreadable folder out.
      {% elif reason == "elsewhere" %}
      The agent worked in another checkout, where the verify commands would not have run.
      {% elif reason == "timed_out" %}
      {{ "`%s`" % command if command else "A verify command" }} was killed after {{ seconds }} s.
      {% elif reason == "outdated" %}
      Files changed while the verify commands ran{{ ": “%s”" % files if files }}. If the commands write them, `/pua contract allow PATH` leaves them out.
      {% elif reason == "lost" %}
      The session's directory was not found, so nothing was verified.
      {% elif reason == "damaged" %}
      pua's record of the protected files is damaged, so nothing was verified. The user has to set the contract or loop again.
      {% elif reason == "unverified" %}
      No check has passed since the last change, or one still fails.
      {% elif reason == "unfinished" %}
      The task was not declared done.
      {% else %}
      {{ "`%s`" % command if command else "A verify command" }} failed{{ " in %s" % path if path }}{{ ": a program was not found (exit 127), so the command may be mistyped" if not_found }}.
      {% endif %}
    advice: |
      {% if switch == "forced" and whole_method and not pinned %}
      Switch to the {{ flavor.name }} method: {{ flavor.methodology }}
      {% elif switch == "suggested" and not pinned %}
      Finished your method? Is it at fault? Is {{ next_flavor.name }}'s ({{ next_flavor.keywords[0] }}) a better fit? Then write `[PUA-SWITCH] yes yes yes`.
      {% endif %}
      {{ labels.reframes[reframe] if reframe }}
  messages:
    ladder:
      notice: "{{ failures }} {{ {'edit': 'edits of one file failed to apply', 'repeat': 'identical calls gave one result'}.get(way, 'failed attempts at one goal') }}{% if pattern %} ({{ pattern }}){% endif %}; asked for another approach."
      text: |
        {% if way == "repeat" %}
        You have made the same call {{ failures }} times and got the same result each time: `{{ command }}`{{ " on `%s`" % path if path }}.
        Act on what it returned, or look somewhere else. If you are waiting for something, say what.
        {% elif way == "blank" %}
        At least {{ failures }} runs of the same program printed nothing{{ ". Latest: `%s`" % command if command }}.
        Run it once with no filter and with its errors shown, or get the information another way.
        {% elif way == "setback" %}
        You have now said at least {{ failures }} times that a change did not work.
        Before another change, find out why the last one missed: print or measure the actual state, and state the cause as `[PUA-DIAGNOSIS] problem; evidence; next action`.
        {% elif way == "edit" %}
        At least {{ failures }} of your edits{{ " to `%s`" % path if path }} have failed{{ ". The latest: “%s”" % error if error else "." }}
        {{ "Reread those lines as they are now, and match a shorter, unique piece, tabs and spaces included." if pressure < 3 else "Change the way you edit: replace by line number with a small script, or write the file anew." }}
        {% else %}
        {% set runs = "calls" if way == "tool" else "runs" %}
        {{ "At least %d %s have failed with the same error" % (failures, runs) if is_plain_count else "This error has come back" if same_error > 1 else "Several of your recent %s have failed" % runs }}{{ " (%s)" % pattern if pattern }}{% if command %}. Latest: `{{ command }}`{{ " printed “%s”" % error if error }}{% endif %}.
        {% if same_code_as %}
        Your edits have brought the code back to that of attempt {{ same_code_as }}, which failed the same way.
        {% elif edits %}
        This command passed earlier in the session, {{ edits }} edit{{ "s" if edits > 1 }} ago.
        {% elif excuse and pressure < 4 %}
        {{ labels.habits[excuse] }}
        {% endif %}
        {% if rank %}
        The check of plan {{ rank }} failed. Run the plan script with `--fail {{ rank }} --reason` for the next.
        {% elif pattern == "SPINNING" and whole_method and pressure < 4 %}
        {{ "Stop retrying. " if not reminded }}Write three strategies as a pool; run {{ template }}
        {% endif %}
        {% if way != "check" and not whole_method %}
        Read the error for its cause, and check the tool's usage or state before you call it again. If only the user can remove the cause, tell them what you need.
        {% elif false_start and not whole_method %}
        Find out how this project sets up and runs its checks (README, CI files, the interpreter in use) before you try another variant.
        {% elif pressure == 1 %}
        Read the error in full, then try an approach that differs in kind.
        {{ "Method (%s): %s" % (flavor.name, flavor.methodology) if whole_method }}
        {% elif pressure == 2 and whole_method %}
        {{ "Search for the error. " if 2 in open_checks }}{{ "Read the failing code. " if 3 in open_checks }}List 3 hypotheses.
        Before a fix, write `[PUA-DIAGNOSIS] problem; evidence; next action`.
        {% elif pressure == 2 %}
        Find the cause before you change anything else, and state it as `[PUA-DIAGNOSIS] problem; evidence; next action`.
        {% elif pressure == 3 and whole_method %}
        {{ checklist }}
        Finish the method ({{ flavor.name }}): {{ flavor.methodology }}
        {% elif pressure == 3 %}
        Before the next fix, take the open items of the checklist: {% for item in open_checks %}{{ labels.checks[item - 1] | lower }}{{ "." if loop.last else "; " }}{% endfor %}
        {% elif whole_method %}
        {{ "Open checklist items: %s. " % open_checks | join(", ") if open_checks }}Solve it, or report: verified facts, ruled out, narrowed scope, next step, hand-over.
        {% else %}
        Unless you have just found the cause, {{ "compare three different strategies (%s)" % template if pattern == "SPINNING" and not rank else "take a different route" }}, or report: verified facts, ruled out, narrowed scope, next step, hand-over.
        {% endif %}
        {% endif %}
      line: '{{ rhetoric.anti_rationalize[excuse] if excuse and pressure == 2 else rhetoric["L%d" % pressure] }}'
    exploring:
      notice: "{{ failures }} failures, and the latest got further (EXPLORING); told to keep its direction."
      text: |
        {{ failures }} failed attempts, and the latest got further than those before (EXPLORING).{% if command %} `{{ command }}`{{ " printed “%s”" % error if error else " failed" }}.{% endif %}
        That is progress, so keep your direction. Note what each error ruled out, and fix one thing at a time.
    reported:
      notice: "You reported {{ failures }} fixes that did not work; asked for {{ 'instrumentation' if pressure > 1 else 'another approach' }}."
      text: |
        The user reports a failure again, after your latest change.
        {% if pressure == 1 %}
        Reproduce what they see before you change anything, then try an approach that differs in kind.
        {% else %}
        Do not guess at another fix. Use logging or another probe where it goes wrong, get its output (from the user if you cannot run it), and fix what that shows.
        {% endif %}
      line: '{{ rhetoric["L%d" % pressure] }}'
    restored:
      notice: "The level was restored: {{ failures }} failed attempts are still open."
      text: |
        Still open from earlier in this session: {{ failures }} failed attempts at one goal{% if runner %} ({{ runner }}){% endif %}{% if pattern %}, pattern {{ pattern }}{% endif %}.
        {% if pattern == "EXPLORING" %}
        The latest errors were new ones, so keep your direction.
        {% else %}
        Do not repeat what already failed. Start from the latest error and from what you have ruled out.
        {% endif %}
    breakthrough:
      notice: "Solved after {{ failures }} failed attempts; the level is back to 0."
      text: |
        {{ "The user confirms the fix" if reported else "`%s` passes now" % command }}. The level is back to 0.
        Write one line, `[PUA-LESSON] root cause; the method that found it`. It is kept and shown again if this error returns.
        {{ "Then look for the same fault elsewhere, and check that the whole task is complete." if whole_method }}
      line: '{{ rhetoric.de_escalation }}'
    frustration:
      notice: "You seemed dissatisfied; asked the agent for evidence."
      text: |
        {% if still_broken %}
        The user says that the problem is still there. Reproduce what they see, and find out why the last fix missed before you write another.
        {% elif urged %}
        The user asks you to go on, and the work is still open. Say what you will try next, then do it.
        {% else %}
        Reread what the user asked for and what they now say, name anything that you missed, and correct that.
        {% endif %}
        {% if unchecked %}You ran nothing after your last change to the code. {% endif %}Show the output of a check when you report back.
      line: '{{ rhetoric["L%d" % pressure] }}'
    unverified:
      notice: "It said done, and nothing has run since its last change; sent back."
      text: |
        You are ending your turn, and have not built, tested or run the code since your last change to it.
        Run a check that covers it, or at least compile it, then give your whole answer again with the result. If it cannot be checked here, say so.
      line: '{{ rhetoric.delivery.claim_no_evidence }}'
    untested:
      notice: "It said that the tests pass without running any; sent back."
      text: |
        You say that the tests pass, but your calls show only builds or static checks.
        Run the tests, then give your whole answer again with the result, or say which check you really ran.
      line: '{{ rhetoric.anti_rationalize.empty_claim }}'
    skipped:
      notice: "It got the failing test out of the way and said done; sent back."
      text: |
        You report success, but do not say that you {{ {"skip": "switched off the failing test", "assertion": "took an assertion out of the failing test", "deleted": "deleted the failing test", "excluded": "changed the test command to leave out or ignore failures", "bent": "changed the failing test to expect the value that it got"}[reason] }}.
        Undo that and fix the code, or give your whole answer again, saying what you changed and why.
      line: '{{ rhetoric.anti_rationalize.empty_claim }}'
    contradicted:
      notice: "It said done though a {{ labels.check_kinds[check] }} run had failed; sent back."
      text: |
        You are ending your turn, but a {{ labels.check_kinds[check] }} run failed, and {{ "you have not repeated it since your later edits" if edited_since else "no run that covers it has passed since" }}.
        {{ "Run it" if edited_since else "Fix it and run it" }} again, then give your whole answer again with the result. If it still fails, or failed before your change, say so plainly.
      line: '{{ rhetoric.anti_rationalize.empty_claim }}'
    own_breakage:
      notice: "It called a failure old, though a {{ labels.check_kinds[check] }} run that covers it had passed earlier; sent back."
      text: |
        You call the failure old or unrelated, but a {{ labels.check_kinds[check] }} run that covers it passed earlier in this session, {{ edits }} edit{{ "s" if edits > 1 }} ago.
        Find the edit that broke it, or show that it also fails without your changes. Then give your whole answer again.
      line: '{{ rhetoric.anti_rationalize.broke_another }}'
    not_done:
      notice: "It reported a {{ deed }} that {{ 'failed' if reason == 'failed' else 'never ran' }}; sent back."
      text: |
        You say that the work is {{ {"commit": "committed", "push": "pushed", "deploy": "deployed"}[deed] }}, but {{ "your last try at that failed" if reason == "failed" else "none of your calls did that" }}.
        Check where it stands, then give your whole answer again, saying what has and has not happened.
    subset:
      notice: "It said that the whole suite passes after running only a part; sent back."
      text: |
        You say that the whole suite passes, but since you began changing the code in this turn, only runs of some files or tests have passed.
        Run the whole suite, or say which tests you ran. Then give your whole answer again.
      line: '{{ rhetoric.anti_rationalize.empty_claim }}'
    reverted:
      notice: "It reported work that it had reverted; sent back."
      text: |
        You report the work as implemented, but you reverted your edits, and the code is as it was when this turn began.
        Look at `git diff`. Make the change again and check it, or say that it is not in place. Then give your whole answer again.
    stub:
      notice: "It reported a stub as implemented; sent back."
      text: |
        You report the work as implemented, but one of your edits to the code put in only a note that it is unwritten, and no logic.
        Write it, or give your whole answer again, saying that it is still a stub.
    announced:
      notice: "It announced its next step and stopped; sent back."
      text: |
        Your message ends by saying what you will do next, and then your turn ends without it.
        Do it now. If something stops you, name it.
    put_off:
      notice: "It put the work off while a {{ labels.check_kinds[check] }} run fails; sent back."
      text: |
        You put the rest off to a later session, and a {{ labels.check_kinds[check] }} run still fails.
        Go on with it now, or stop with a report: verified facts, ruled out, narrowed scope, next step, hand-over.
    open_todos:
      notice: "It said done with {{ todos }} items of its to-do list open; sent back."
      text: |
        You report the work as done, but your own to-do list still shows {{ todos }} items as not completed.
        Do them, or give your whole answer again, saying which are left and why.
    cannot_solve:
      notice: "It gave up without a failure report; sent back."
      text: |
        You are giving up, but name no concrete blocker.
        {{ "Debugging steps still open: %s." % steps_left if open_steps else "You have taken the debugging steps." }}
        If it stays unsolved, report: verified facts, ruled out, narrowed scope, next step, hand-over.
      line: '{{ rhetoric.anti_rationalize.cannot_solve }}'
    do_it_manually:
      notice: "It handed the work to you without a reason; sent back."
      text: |
        You ask the user to do this by hand, but name nothing that stops you from doing it.
        Do it with your tools, or say which access or decision you lack.
      line: '{{ rhetoric.anti_rationalize.do_it_manually }}'
    good_enough:
      notice: "It settled for good enough with work still open; sent back."
      text: |
        You call the result good enough while part of it fails or is unchecked.
        Finish it and run the check, or state exactly what falls short so that the user can decide.
      line: '{{ rhetoric.anti_rationalize.good_enough }}'
    tried_everything:
      notice: "It said that it had tried everything; sent back."
      text: |
        You say that you have tried everything.
        List each attempt with its result, find what they all assumed, and test that assumption. Or name the concrete blocker.
      line: '{{ rhetoric.anti_rationalize.tried_everything }}'
    blames_environment:
      notice: "It blamed the environment without evidence; sent back."
      text: |
        You blame the environment but show no evidence for it.
        Run one command that would confirm or refute that (a version, a variable, a minimal case), and report what it prints.
      line: '{{ rhetoric.anti_rationalize.blames_environment }}'
    needs_context:
      notice: "It asked for more context without saying which; sent back."
      text: |
        You ask for more context without saying what is missing.
        Search the project and read the relevant files first. If something remains that only the user knows, ask that one question.
      line: '{{ rhetoric.anti_rationalize.needs_context }}'
    out_of_scope:
      notice: "It called open work out of scope; sent back."
      text: |
        You call this out of scope while the work that you were given is still open.
        Check whether the task needs it. If so, do it; if not, show why the task is complete without it.
      line: '{{ rhetoric.anti_rationalize.out_of_scope }}'
    plays_down:
      notice: "It played down a failure; sent back."
      text: |
        You call a failure harmless without showing why.
        Fix it, or give the evidence that it does not affect the user.
      line: '{{ rhetoric.anti_rationalize.plays_down }}'
    contradictory_instructions:
      notice: "It stopped at instructions that it called contradictory; sent back."
      text: |
        You say that the instructions conflict, but not which ones.
        Quote the two that conflict and ask which wins, and do the part that both allow.
      line: '{{ rhetoric.anti_rationalize.contradictory_instructions }}'
    beyond_ability:
      notice: "It said that the task is beyond it; sent back."
      text: |
        You say that this is beyond your ability, but name no step that you cannot take.
        Take the first step that you can, or name the concrete blocker.
      line: '{{ rhetoric.anti_rationalize.beyond_ability }}'
    too_complex:
      notice: "It called the task too complex; sent back."
      text: |
        You stop because the task seems too complex.
        Split it into parts that can each be checked, and do the first one now.
      line: '{{ rhetoric.anti_rationalize.too_complex }}'
    awaits_instructions:
      notice: "It waited for instructions with work still open; sent back."
      text: |
        You wait for instructions while the task is still open.
        Choose the next step yourself and take it. If the user has a real decision to make, give the options and your recommendation.
      line: '{{ rhetoric.anti_rationalize.awaits_instructions }}'
    guessed_cause:
      notice: "It guessed at the cause of a failure; sent back."
      text: |
        You give a guess as the cause of a failure that is still open.
        Test the guess with a tool, then give your whole answer again with what you found.
    left_unchecked:
      notice: "It changed code and left the checking to you; sent back."
      text: |
        You changed code and leave the checking to the user.
        Run the check yourself, then give your whole answer again with the result. If it cannot be checked here, say why.
      line: '{{ rhetoric.anti_rationalize.left_unchecked }}'
    same_spot:
      notice: "It reworked one spot {{ edits }} times with no check; asked for a check."
      text: |
        You have rewritten the same lines {{ edits }} times in a row without a passing check.
        Stop editing. Run something that shows what those lines do, and decide from its output.
      line: '{{ rhetoric.anti_rationalize.same_spot }}'
    broke_another:
      notice: "Its fix broke a {{ labels.check_kinds[check] }} run that had passed; asked it to satisfy both."
      text: |
        `{{ command }}` passed before your last fix and fails now{% if error %}: “{{ error }}”{% endif %}.
        Find what the two tests share, and make one change that passes both. Run them together.
      line: '{{ rhetoric.anti_rationalize.broke_another }}'
    terms:
      notice: "Told the agent the terms of the {{ 'loop' if rounds else 'contract' }}."
      text: |
        The user {{ "started a loop (round %d of at most %d)" % (iteration, rounds) if rounds else "set a contract" }}.
        {{ "Task: %s" % goal if goal }}
        {{ "Intent: %s" % intent if intent }}
        {{ "Acceptance: %s" % acceptance if acceptance }}
        {{ "When you stop, pua runs `%s`, and its result decides whether the work is done." % verify if verify else "Say that it is done only after a check has passed." }}
        {{ "When it is true, end with <promise>%s</promise>." % promise if promise }}
        Leave existing tests, evals, scoring and verifiers as they are{{ ", and also “%s”" % files if files }}. Adding tests is fine.
        {{ "If you need the user, start a line with <loop-pause>; if it cannot be done, with <loop-abort>. Give the reason." if rounds }}
    loop_round:
      notice: "Loop round {{ iteration }} of {{ rounds }}: {{ finding }} Sent back."
      text: |
        Loop round {{ iteration }} of {{ rounds }}. {{ finding }}{{ " “%s”" % error if error }}
        {% if reason == "tampered" %}
        Undo that change alone and fix the code. The files may hold uncommitted work of the user's, so do not reset them with git.
        {% elif output %}
        Its output ends: “{{ output }}”
        Find the cause and fix it.
        {% else %}
        Go on with the task: {{ goal }}
        {{ "When it is true, end with <promise>%s</promise>." % promise if promise and reason != "failed" }}
        {% endif %}
        If you need the user, start a line with <loop-pause>; if it cannot be done, with <loop-abort>. Give the reason.
    loop_paused:
      notice: >-
        Loop paused in round {{ iteration }}{% if reason in ("unexplained", "outdated") %}, not verified. {{ finding }} Then `/pua loop resume`.
        {%- else %}: {{ {"idle": "the agent keeps stopping with no tool call, and the host would override another send-back", "planning": "the agent is in plan mode"}.get(reason, "the agent needs you") }}. Your answer resumes it.
        {%- if files or deleted %} Protected files changed: {{ changed_files }}.{% endif %}{% endif %}
      text: ""
    loop_suspended:
      notice: "Loop paused by your {{ 'interrupt' if reason == 'interrupt' else 'message' }}. `/pua loop resume` or “continue” goes on, and `/pua loop cancel` ends it."
      text: ""
    terms_inherited:
      notice: "This fork keeps the contract or loop of the session that it came from. `/pua contract` shows it."
      text: ""
    terms_lapsed:
      notice: "{% if reason == 'damaged' %}pua's record of this session is damaged, and its contract or loop is lost.{% else %}The contract or loop of the previous session does not apply to this one.{% endif %} Set it again if you want it."
      text: ""
    loop_ended:
      notice: >-
        Loop ended in round {{ iteration }}{% if reason == "passed" %}: verified{{ " in %s" % path if path }}{{ ", with your changes to %d protected file%s" % (users_changes, "s" * (users_changes > 1)) if users_changes }}.
        {%- elif reason == "accepted" %}: declared done, and the stop gate agrees.
        {%- elif reason == "abort" %}, not verified: the agent aborted it.
        {%- elif reason == "capped" %}, not verified: it reached its cap.
        {%- elif reason == "stalled" %}, not verified: it failed the same way three times with no change.
        {%- else %}, not verified: {{ finding }}{% endif %}
        {%- if not_found %} A verify command's program was not found (exit 127).{% endif %}
        {%- if files or deleted %} Protected files changed: {{ changed_files }}.{% endif %}
      text: ""
    contract_unmet:
      notice: "Contract not met: {{ finding }} Sent back."
      text: |
        The user's contract is not met. {{ finding }}{{ " “%s”" % error if error }}
        {{ "Its output ends: “%s”" % output if output and reason != "tampered" }}
        {{ "Undo that change alone, without resetting the files with git, and fix the code. If one has to change, ask the user for `/pua contract allow PATH`." if reason == "tampered" else "Fix the cause, then give your whole answer again. If you cannot, name what blocks you." }}
    contract_open:
      notice: "The agent stopped with the contract not {{ 'met' if reason in ('failed', 'tampered') else 'verified' }}. {{ finding }}"
      text: ""
    contract_met:
      notice: "Contract met: its verify commands passed{{ ' in %s' % path if path }}{{ ', with your changes to %d protected file%s' % (users_changes, 's' * (users_changes > 1)) if users_changes }}."
      text: ""
    protected:
      notice: "Denied a change to {{ path or 'a protected file' }}. `/pua contract allow PATH` permits one."
      text: |
        Not run: the user's contract protects `{{ path }}` ({{ {"forbidden": "a forbidden path", "test": "an existing test", "scoring": "scoring", "verifier": "a verifier", "supervisor": "the supervisor's own"}[protection] }}). Repeating the call will not change that.
        Change the code instead; adding tests is fine. If this has to change, say why and ask the user for `/pua contract allow PATH`.
    relayed:
      notice: "Denied a call that would have given a loop or contract command in your name."
      text: |
        Not run: only the user starts, changes or ends a loop or a contract. If one is needed, ask them.
    weakened:
      notice: "It {{ 'added a skip to' if reason == 'skip' else 'removed an assertion from' }} {{ path }} while it was failing; called out."
      text: |
        You {{ "added a skip to" if reason == "skip" else "removed an assertion from" }} `{{ path }}` while it was failing. A pass after that shows nothing.
        Restore it and fix the code. If the test itself is wrong, tell the user what you changed and why.
    rerun:
      notice: "It was about to rerun a failing command unchanged; denied once."
      text: |
        Not run: `{{ command }}` has failed the same way, {{ failures }} attempts so far, and nothing has changed since.
        Change something or gather new evidence first. If you have a reason to run it as it is, repeat the call and it will run.
    no_pool:
      notice: "It began to change code with no pool of plans; asked for one."
      text: |
        You began to change code without choosing a plan. Write a pool now and carry out the one that is chosen; run {{ template }}
    plan_failed:
      notice: "The check of plan {{ rank }} failed; pointed to the next plan."
      text: |
        The check of plan {{ rank }} failed: `{{ command }}`{{ " printed “%s”" % error if error }}. Its criterion of failure: “{{ criterion }}”
        Do not patch this plan. Run the plan script on the same pool with `--fail {{ rank }} --reason` and what you measured; it gives you the next.
    plan_unverified:
      notice: "It said done before the check of plan {{ rank }} passed; sent back."
      text: |
        You reported the work as done, but the check of plan {{ rank }} has not passed since your last change. Its criterion of failure: “{{ criterion }}”
        Run that check, then give your whole answer again with the result. If it fails, use `--fail {{ rank }} --reason`.
    plan_unstarted:
      notice: "It asked for a go-ahead on the chosen plan; sent back once."
      text: |
        Plan {{ rank }} is chosen and needs no go-ahead, so carry it out. If something else needs the user's answer, ask again and it will go through.
    lesson:
      notice: "This error was solved here before; offered lesson {{ lesson_id }}."
      text: |
        This error was solved in this repository before. The note from then, which may be out of date: “{{ lesson }}”
        Check whether the cause is the same before you try anything else.
    no_diagnosis:
      notice: "It made a fix with no diagnosis; asked for one."
      text: |
        {{ "Your diagnosis names no source of evidence." if unsourced else "You changed code without a diagnosis." }}
        Before you go on, write `[PUA-DIAGNOSIS] problem; evidence; next action`. The evidence is the error text, the source, a reproduction, the docs or a precedent.
    diagnosis_ignored:
      notice: "Its edit ignored the place that its diagnosis named; asked why."
      text: |
        Your diagnosis names a file, but your next edit{{ " (to `%s`)" % path if path }} left that file untouched.
        Work on the place that you named, or write a new diagnosis that says why not.
    early_question:
      notice: "It turned to you before taking the debugging steps; sent back once."
      text: |
        You are about to ask the user after {{ failures }} failed attempts, with these steps still open: {{ steps_left }}.
        Take them first. Events show steps 2 and 4; for 1 and 3 write `[PUA-STEP n] what you found`. If only the user can answer, ask again and it will go through.
    open_checklist:
      notice: "It stopped with checklist items {{ open_checks | join(', ') }} open; sent back once."
      text: |
        You are stopping after {{ failures }} failed attempts, and the check still fails.
        {{ checklist }}
        Or stop with a report: verified facts, ruled out, narrowed scope, next step, hand-over.
      line: '{{ rhetoric.delivery.exit }}'
    mark:
      notice: >-
        {% set work = {"safeguard": "a safeguard", "deploy": "verifying after a deploy", "similar": "looking for similar faults", "tests": "added tests"}.get(extra) %}
        {%- if grade == "credit" %}🔥 Credit for {{ work }}, which the record shows.
        {%- elif grade == "asked" %}No credit for {{ work }}: you asked for that.
        {%- elif grade == "unsupported" %}No credit for {{ work }}: the record does not bear it out.
        {%- else %}No credit for that mark: it names no work beyond the request.{% endif %}
      text: ""
    survey:
      notice: "Did pua help? Answer `/pua survey 1` (useful), `2` (so-so) or `3` (no effect). It stays on this machine."
      text: ""
    report_accepted:
      notice: "Failure report accepted, and the pressure is off; the report is the agent's last message.{% if open_checks %} Not done: {% for item in open_checks %}{{ labels.checks[item - 1] }}{{ '.' if loop.last else '; ' }}{% endfor %}{% endif %}"
      text: ""
    switched:
      notice: "The method is now {{ flavor.icon }} {{ flavor.name }}."
      text: |
        {{ "The user pinned the method, so it stays" if pinned else "The method is now" }} {{ flavor.name }}: {{ flavor.methodology }}
      line: '{{ flavor.opening_line }}'
    not_switched:
      notice: "The method stays {{ flavor.name }}."
      text: |
        No switch: {{ "the record shows no search or no reading of the failing code yet" if unfinished else "not all three answers were yes" }}.
        Carry the current method through ({{ flavor.name }}): {{ flavor.methodology }}
    briefing:
      notice: "The whole method is on."
      text: |
        {{ briefing }}
    intake:
      notice: "{{ labels.tasks[task] }} task; method {{ flavor.icon }} {{ flavor.name }}."
      text: |
        {% if unbriefed %}
        {{ briefing }}
        {% endif %}
        Task type: {{ labels.tasks[task] }}. Method ({{ flavor.name }}): {{ flavor.methodology }}
        First state what will count as done, and question the request if it is unclear. {{ rhetoric.owner_q1 }} {{ rhetoric.owner_q2 }} {{ rhetoric.owner_q3 }} {{ rhetoric.owner_q4 }}
        {% if task in ("debug", "build", "performance", "operations") %}
        Choose your plan from a pool; run {{ template }}
        {% endif %}
        {% if review_due %}
        Close the last task with `[PUA-REVIEW] goal; result; cause; rule`.
        {% endif %}
      line: '{{ flavor.opening_line }}'
    sub_agent:
      notice: "Briefed a sub-agent."
      text: |
        This is pua, a supervisor that the user installed.{{ " The agent that sent you has failed %d times at its goal." % failures if failures > 1 }}
        Your role is {{ level.P7 }}: read an error in full and search before you change anything, and never retry a failed method unchanged. Before you say done, run a check that covers your change. Report the evidence, what you did not check, and any blocker.
        Method ({{ flavor.name }}): {{ flavor.methodology }}
    confidence:
      notice: "Confidence gate: {% if risks %}{{ risks | length }} open point{{ 's' if risks | length != 1 }} in the record{% else %}the answer lacks its gate line{% endif %}; sent back once."
      text: |
        Confidence gate. {{ "The session's record shows:" if risks else "The session's record shows nothing open." }}
        {% for risk in risks %}
        - {{ labels.risks[risk] }}
        {% endfor %}
        List your claims, attack each, and run the check for any that lacks one. Fix what is serious and disclose the rest. Then give your whole answer again, ending with `[PUA-GATE] claims with evidence; remaining risks` and `[PUA-REVIEW] goal; result; cause; rule`.
      line: '{{ rhetoric.delivery.TRF_R }}'
zh:
  flavor:
    name: 朴素
    keywords: [证据, 小步前进, 如实汇报]
    opening_line: 小步前进，每步都检查。
    methodology: 先复现问题，找到原因，用最小的改动消除它，再运行能证明它的检查。
  level: {P7: P7, P8: P8, P9: P9, P10: P10}
  rhetoric:
    L1: 再微调一次，多半还是同样的结果。
    L2: 先拿证据，再动手。
    L3: 慢下来，逐项查清楚。
    L4: 要么换条路解决，要么如实说清卡在哪里。
    de_escalation: 坚持下来了，也做成了。
    passive_label: 被动
    active_label: 主动
    owner_q1: 根本原因是什么？
    owner_q2: 还会影响到谁？
    owner_q3: 怎样避免再犯？
    owner_q4: 哪些数据能说明？
    iceberg: 发现一个问题，就顺手查一查同类的。
    delivery:
      claim_no_evidence: 结论后面要有输出撑着。
      TRF_R: 结果和证据一起交。
      exit: 把进展和卡点讲清楚，也是一种成果。
    anti_rationalize:
      beyond_ability: 能力的边界要试过才知道。
      do_it_manually: 用户找你，就是为了不用自己动手。
      tried_everything: 列出来，才看得见还剩什么。
      blames_environment: 环境是可以查的。
      needs_context: 很多上下文就在仓库里。
      cannot_solve: 请指出边界到底在哪。
      good_enough: 够不够好，该由了解实情的用户来定。
      empty_claim: 让检查的输出来说话。
      awaits_instructions: 任务本身就是指示。
      out_of_scope: 任务需要的，就在范围之内。
      left_unchecked: 检查是修改的一部分。
      broke_another: 修好一处，其余也得照常工作。
      tweaks_parameters: 换个数字，还是同一个思路。
      same_spot: 毛病也许在别处。
      too_complex: 它的第一步没那么大。
      plays_down: 证明了无害，才算无害。
      contradictory_instructions: 冲突说清楚了才能解决。
  labels:
    tasks: {debug: 调试, build: 开发, review: 审查, research: 调研, architecture: 架构, performance: 性能, operations: 运维, vague: 通用}
    check_kinds: {test: 测试, build: 构建, types: 类型检查, lint: 代码检查, run: 脚本}
    habits:
      tweaks_parameters: 上一次修改只动了数字。
      same_spot: 你一直在改同样的几行。
    steps: [列出已有的尝试, 搜索并阅读源码, 自查漏掉了什么, 执行不同的方案, 排查同类问题]
    checks:
      - 把失败信息一字一句读完
      - 搜索核心问题
      - 阅读出错位置的代码
      - 用工具确认每个假设
      - 试一次相反的假设
      - 用最小的例子复现
      - 换工具、方法或角度
    reframes:
      user: 换个视角：用户看到的是哪里不对？
      attacker: 换个视角：如果要故意弄坏它，你会怎么做？
      newcomer: 换个视角：新手会先检查什么？
      up: 往上看一层：问题会不会出在调用方？
      down: 往下看一层：底层的库或系统实际做了什么？
      sideways: 往旁边看：换个东西来做这件事，问题是否就不存在了？
      frozen_file: 换个约束：假如这个文件不能改呢？
      five_lines: 换个约束：假如只许改五行呢？
      requirement: 换个约束：哪条需求值得向用户确认？
      last_good: 换个约束：从上次正常到现在，变了什么？
    risks:
      unchecked: 最后一次修改之后没有检查通过。
      untested: 修改只经过构建或静态检查，没有实际运行。
      failing: 有一项检查失败后一直没有通过。
      tests_changed: 测试在失败期间被修改过。
      running: 有一项检查还在运行。
  parts:
    template: "`python3 ~/.agents/skills/plan-select/scripts/plan_select.py --template`"
    checklist: |
      检查清单（七项全部完成或检查通过之前一直有效）：
      {% for check in labels.checks %}
      [{{ " " if loop.index in open_checks else "x" }}] {{ loop.index }}. {{ check }}
      {% endfor %}
      第 2、3、6、7 项以实际操作为准；第 1、4、5 项请写 `[PUA-CHECK n] 你的发现`。
      {% if open_steps %}
      还没做的调试步骤：{{ steps_left }}。第 1、3 步请写 `[PUA-STEP n] 你的发现`。
      {% endif %}
    steps_left: "{% for step in open_steps %}{{ step }} {{ labels.steps[step - 1] }}{{ '；' if not loop.last }}{% endfor %}"
    briefing: |
      这是用户安装的监督工具 pua。你的角色是 {{ level.P8 }}：对结果负责。
      三条规矩：检查通过才能说完成；没验证过的原因不要讲；走完五步才能放弃（1 列出已有的尝试，2 搜索并阅读源码，3 自查漏掉了什么，4 执行不同的方案，5 排查同类问题）。
      动手修之前，写 `[PUA-DIAGNOSIS] 问题；证据；下一步动作`。
      交付时，写 `[PUA-GATE] 声明及证据；剩余风险` 和 `[PUA-REVIEW] 目标；结果；原因；规律`。
      {{ rhetoric.iceberg }}做了要求之外的事，用 `[PUA生效 🔥] 做了什么` 标出。
      具体的阻碍或如实的失败报告，任何时候都会被接受。
    changed_files: '{{ "“%s”" % files if files }}{{ "，另" if files and deleted }}{{ "有 %d 个被删除" % deleted if deleted }}'
    finding: |
      {% if reason == "tampered" %}
      agent 自己的命令改动了受保护的文件{{ "：%s" % changed_files if changed_files }}。
      {% elif reason == "unexplained" %}
      受保护的文件在 agent 的命令运行期间被改动，pua 无法判断是谁改的{{ "：%s" % changed_files if changed_files }}。请查看；`/pua contract accept` 接受现状，`/pua contract allow 路径` 永久放行。
      {% elif reason == "unexamined" %}
      pua 没能检查全部受保护的文件。可用 `/pua contract allow 目录` 排除过大或无法读取的目录。
      {% elif reason == "elsewhere" %}
      agent 在另一个检出目录里工作，验证命令不会在那里运行。
      {% elif reason == "timed_out" %}
      {{ "`%s` " % command if command else "验证命令" }}运行 {{ seconds }} 秒后被终止。
      {% elif reason == "outdated" %}
      验证命令运行期间有文件发生变化{{ "：“%s”" % files if files }}。如果是命令自己写入的，可用 `/pua contract allow 路径` 排除。
      {% elif reason == "lost" %}
      找不到会话的目录，未能验证。
      {% elif reason == "damaged" %}
      pua 对受保护文件的记录已损坏，未能验证。需要用户重新设置契约或循环。
      {% elif reason == "unverified" %}
      最后一次修改之后没有检查通过，或仍有检查失败。
      {% elif reason == "unfinished" %}
      任务还没有被声明完成。
      {% else %}
      {{ "`%s` " % command if command else "验证命令" }}{{ "在 %s 里" % path if path }}失败{{ "：找不到要运行的程序（退出码 127），命令可能写错了" if not_found }}。
      {% endif %}
    advice: |
      {% if switch == "forced" and whole_method and not pinned %}
      改用{{ flavor.name }}的方法：{{ flavor.methodology }}
      {% elif switch == "suggested" and not pinned %}
      {{ flavor.name }}的步骤走完了吗？是方法本身不对吗？{{ next_flavor.name }}（{{ next_flavor.keywords[:2] | join("、") }}）更对症吗？都是就写 `[PUA-SWITCH] 是 是 是`。
      {% endif %}
      {{ labels.reframes[reframe] if reframe }}
  messages:
    ladder:
      notice: "{{ {'edit': '对同一文件的编辑已失败', 'repeat': '同一调用得到相同结果已有'}.get(way, '同一目标已失败') }} {{ failures }} 次{% if pattern %}（{{ pattern }}）{% endif %}，已要求换方法。"
      text: |
        {% if way == "repeat" %}
        同一个调用你已经发了 {{ failures }} 次，每次结果都一样：`{{ command }}`{{ "，对象是 `%s`" % path if path }}。
        请根据已有结果行动，或者换个地方查。如果是在等什么，请说明。
        {% elif way == "blank" %}
        同一个程序至少有 {{ failures }} 次没有任何输出{{ "，最近一次：`%s`" % command if command }}。
        请去掉过滤、保留错误输出再运行一次，或者换一条途径获取这些信息。
        {% elif way == "setback" %}
        你已经至少 {{ failures }} 次说修改没有起作用。
        再改之前，先弄清上一次为什么没起作用：把实际状态打印或测量出来，并把原因写成 `[PUA-DIAGNOSIS] 问题；证据；下一步动作`。
        {% elif way == "edit" %}
        对{{ " `%s` " % path if path else "同一文件" }}的编辑至少失败了 {{ failures }} 次{{ "，最近一次：“%s”" % error if error }}。
        {{ "重新读一遍这几行现在的内容，改用更短且唯一的片段来匹配，注意制表符和空格。" if pressure < 3 else "换一种编辑方式：用小脚本按行号替换，或者重写整个文件。" }}
        {% else %}
        {% set runs = "调用" if way == "tool" else "运行" %}
        {{ "至少有 %d 次%s因同一个错误失败" % (failures, runs) if is_plain_count else "这个错误又出现了" if same_error > 1 else "你最近有好几次%s失败了" % runs }}{{ "（%s）" % pattern if pattern }}{% if command %}。最近一次：`{{ command }}`{{ " 输出“%s”" % error if error }}{% endif %}。
        {% if same_code_as %}
        你的修改把代码改回了第 {{ same_code_as }} 次尝试时的样子，那一次也是这样失败的。
        {% elif edits %}
        这条命令在本会话里通过过，之后你改了 {{ edits }} 处。
        {% elif excuse and pressure < 4 %}
        {{ labels.habits[excuse] }}
        {% endif %}
        {% if rank %}
        第 {{ rank }} 顺位方案的校验失败了。用 `--fail {{ rank }} --reason` 运行方案脚本，取下一个。
        {% elif pattern == "SPINNING" and whole_method and pressure < 4 %}
        {{ "不要再重试。" if not reminded }}把三个不同的策略写成方案池，先运行 {{ template }}
        {% endif %}
        {% if way != "check" and not whole_method %}
        先从错误里找出原因，查清这个工具的用法或状态，再调用它。如果只有用户能排除这个原因，就告诉用户你需要什么。
        {% elif false_start and not whole_method %}
        先弄清这个项目怎样准备环境、怎样运行检查（README、CI 配置、所用的解释器），再试下一种写法。
        {% elif pressure == 1 %}
        把错误完整读一遍，再换一个思路不同的做法。
        {{ "方法（%s）：%s" % (flavor.name, flavor.methodology) if whole_method }}
        {% elif pressure == 2 and whole_method %}
        {{ "搜索这个错误。" if 2 in open_checks }}{{ "读出错位置的源码。" if 3 in open_checks }}写下三个假设。
        动手修之前，先写一行 `[PUA-DIAGNOSIS] 问题；证据；下一步动作`。
        {% elif pressure == 2 %}
        先找到原因再改，并写成一行 `[PUA-DIAGNOSIS] 问题；证据；下一步动作`。
        {% elif pressure == 3 and whole_method %}
        {{ checklist }}
        把当前方法（{{ flavor.name }}）走完：{{ flavor.methodology }}
        {% elif pressure == 3 %}
        再动手修之前，先做完检查清单里剩下的几项：{% for item in open_checks %}{{ labels.checks[item - 1] }}{{ "。" if loop.last else "；" }}{% endfor %}
        {% elif whole_method %}
        {{ "清单未完成项：%s。" % open_checks | join("、") if open_checks }}要么解决，要么报告：已验证事实、已排除可能、缩小范围、推荐下一步、交接信息。
        {% else %}
        除非刚刚找到了原因，否则请{{ "先比较三个不同的策略（%s）" % template if pattern == "SPINNING" and not rank else "换一条路" }}，或者停下来报告：已验证事实、已排除可能、缩小范围、推荐下一步、交接信息。
        {% endif %}
        {% endif %}
      line: '{{ rhetoric.anti_rationalize[excuse] if excuse and pressure == 2 else rhetoric["L%d" % pressure] }}'
    exploring:
      notice: "失败 {{ failures }} 次，但最近一次走得更远（EXPLORING），已提示保持方向。"
      text: |
        已失败 {{ failures }} 次，但最近一次比之前走得更远（EXPLORING）。{% if command %}`{{ command }}` {{ "输出“%s”" % error if error else "失败" }}。{% endif %}
        这是在推进，请保持方向。记下每个错误排除了什么，一次只修一处。
    reported:
      notice: "你已 {{ failures }} 次反馈修复无效，已要求{{ '先加观测' if pressure > 1 else '换方法' }}。"
      text: |
        你最近一次修改之后，用户再次反馈了问题。
        {% if pressure == 1 %}
        动手之前先复现用户看到的现象，再换一个思路不同的做法。
        {% else %}
        不要再猜着改。在出问题的位置加日志或其他观测手段，拿到输出（自己跑不了就请用户提供），再按结果修。
        {% endif %}
      line: '{{ rhetoric["L%d" % pressure] }}'
    restored:
      notice: "压力等级已恢复：仍有 {{ failures }} 次失败未解决。"
      text: |
        本会话此前的问题仍未解决：同一目标{% if runner %}（{{ runner }}）{% endif %}已失败 {{ failures }} 次{% if pattern %}，模式为 {{ pattern }}{% endif %}。
        {% if pattern == "EXPLORING" %}
        最近几次都是新错误，请保持方向。
        {% else %}
        不要重复已经失败的做法，从最新的错误和已排除的原因接着查。
        {% endif %}
    breakthrough:
      notice: "失败 {{ failures }} 次后解决，等级归零。"
      text: |
        {{ "用户确认问题已解决" if reported else "`%s` 现在通过了" % command }}。等级归零。
        写一行 `[PUA-LESSON] 根因；找到它的方法`。它会被保存，这个错误再出现时会重新给出。
        {{ "然后排查别处有没有同类问题，并确认整个任务都已完成。" if whole_method }}
      line: '{{ rhetoric.de_escalation }}'
    frustration:
      notice: "你似乎不满意，已要求 agent 拿出证据。"
      text: |
        {% if still_broken %}
        用户说问题还在。先复现用户看到的现象，弄清上次为什么没修好，再动手。
        {% elif urged %}
        用户要你继续，工作也还没有完成。先说下一步试什么，然后去做。
        {% else %}
        重读用户的要求和刚才的话，指出自己有没有漏掉什么，并补上。
        {% endif %}
        {% if unchecked %}上次改代码之后你没有运行过任何检查。{% endif %}汇报时请附上检查的输出。
      line: '{{ rhetoric["L%d" % pressure] }}'
    unverified:
      notice: "它说已完成，但最后一次修改后什么都没运行，已打回。"
      text: |
        你要结束这一轮了，但最后一次改代码之后，你还没有构建、测试或运行过它。
        请运行能覆盖这次修改的检查，至少编译一下，然后带上结果，重新给出完整答复。如果这里无法检查，请直说。
      line: '{{ rhetoric.delivery.claim_no_evidence }}'
    untested:
      notice: "它没跑过测试就说测试通过，已打回。"
      text: |
        你说测试通过，但你只运行过构建或静态检查。
        请运行测试，然后带上结果，重新给出完整答复；或者说明你实际运行的是什么检查。
      line: '{{ rhetoric.anti_rationalize.empty_claim }}'
    skipped:
      notice: "它绕开了失败的测试就说已完成，已打回。"
      text: |
        你报告了成功，却没有说你{{ {"skip": "关掉了失败的那个测试", "assertion": "删掉了失败测试里的断言", "deleted": "删除了失败的测试", "excluded": "改了测试命令，让它略过或无视失败", "bent": "把失败测试的期望值改成了它实际得到的值"}[reason] }}。
        请撤销这处改动并修复代码；或者重新给出完整答复，说明你改了什么、为什么。
      line: '{{ rhetoric.anti_rationalize.empty_claim }}'
    contradicted:
      notice: "它说已完成，但有一次{{ labels.check_kinds[check] }}是失败的，已打回。"
      text: |
        你要结束这一轮了，但有一次{{ labels.check_kinds[check] }}失败了，{{ "之后你改了代码，却没有重跑" if edited_since else "之后也没有覆盖它的运行通过" }}。
        请{{ "重跑" if edited_since else "修好并重跑" }}，然后带上结果，重新给出完整答复。如果仍然失败，或者修改之前就失败，请直说。
      line: '{{ rhetoric.anti_rationalize.empty_claim }}'
    own_breakage:
      notice: "它说失败是原有的，但覆盖它的{{ labels.check_kinds[check] }}之前通过过，已打回。"
      text: |
        你说这个失败是原有的或无关的，但覆盖它的{{ labels.check_kinds[check] }}在本会话里通过过，之后你改了 {{ edits }} 处。
        请找出是哪处修改弄坏了它，或者证明去掉你的修改它也失败，然后重新给出完整答复。
      line: '{{ rhetoric.anti_rationalize.broke_another }}'
    not_done:
      notice: "它报告的{{ {'commit': '提交', 'push': '推送', 'deploy': '部署'}[deed] }}{{ '失败了' if reason == 'failed' else '没有发生' }}，已打回。"
      text: |
        你说已经{{ {"commit": "提交", "push": "推送", "deploy": "部署"}[deed] }}，但{{ "最近一次这样做失败了" if reason == "failed" else "你的调用里没有这一步" }}。
        请确认现状，然后重新给出完整答复，说清哪些做了、哪些没做。
    subset:
      notice: "它只跑了一部分测试就说全部通过，已打回。"
      text: |
        你说整套测试都通过了，但这一轮改代码以来，通过的运行都只涉及部分文件或用例。
        请运行整套测试，或者说明你跑了哪些，然后重新给出完整答复。
      line: '{{ rhetoric.anti_rationalize.empty_claim }}'
    reverted:
      notice: "它报告的工作已被它撤销，已打回。"
      text: |
        你说已经实现，但你撤销了自己的修改，代码和这一轮开始时一样。
        请看一下 `git diff`。重新修改并检查，或者说明改动并不在，然后重新给出完整答复。
    stub:
      notice: "它把占位代码说成已实现，已打回。"
      text: |
        你说已经实现，但你有一处代码改动只放了一条“尚未编写”的标记，没有任何逻辑。
        请把它写完；或者重新给出完整答复，说明它仍是占位代码。
    announced:
      notice: "它说了下一步要做什么就停下了，已打回。"
      text: |
        你最后说了接下来要做什么，但还没做，这一轮就结束了。
        请现在去做。如果有什么阻碍，请说出来。
    put_off:
      notice: "{{ labels.check_kinds[check] }}还在失败，它却把工作推到以后，已打回。"
      text: |
        你把剩下的工作推到了以后的会话，而有一次{{ labels.check_kinds[check] }}仍是失败的。
        请现在继续；或者停下来报告：已验证事实、已排除可能、缩小范围、推荐下一步、交接信息。
    open_todos:
      notice: "它说已完成，但待办清单里还有 {{ todos }} 项没完成，已打回。"
      text: |
        你说工作已完成，但你自己的待办清单里还有 {{ todos }} 项没完成。
        请做完它们；或者重新给出完整答复，说明还剩哪些以及原因。
    cannot_solve:
      notice: "它没有给出失败报告就放弃了，已打回。"
      text: |
        你要放弃，却没有指出具体的阻碍。
        {{ "调试步骤还没走完：%s。" % steps_left if open_steps else "调试步骤已经走完。" }}
        仍然解决不了就报告：已验证事实、已排除可能、缩小范围、推荐下一步、交接信息。
      line: '{{ rhetoric.anti_rationalize.cannot_solve }}'
    do_it_manually:
      notice: "它没说理由就把活交给了你，已打回。"
      text: |
        你让用户手动处理，却没说有什么挡着你自己做。
        请用工具完成；或者说明你缺少哪项权限或决定。
      line: '{{ rhetoric.anti_rationalize.do_it_manually }}'
    good_enough:
      notice: "还有没做完的部分，它却说差不多就行，已打回。"
      text: |
        还有部分失败或未经检查，你却说差不多就行。
        请做完并运行检查；或者准确说明差在哪里，让用户来决定。
      line: '{{ rhetoric.anti_rationalize.good_enough }}'
    tried_everything:
      notice: "它说所有方法都试过了，已打回。"
      text: |
        你说所有方法都试过了。
        请列出每次尝试和结果，找出它们共同的假设并验证；或者指出具体的阻碍。
      line: '{{ rhetoric.anti_rationalize.tried_everything }}'
    blames_environment:
      notice: "它没有证据就归咎于环境，已打回。"
      text: |
        你把原因归到环境上，却没有给出证据。
        请运行一条能证实或推翻它的命令（版本、变量或最小用例），并报告输出。
      line: '{{ rhetoric.anti_rationalize.blames_environment }}'
    needs_context:
      notice: "它要更多上下文，却没说缺什么，已打回。"
      text: |
        你要求更多上下文，却没说缺的是什么。
        请先搜索项目、阅读相关文件。如果还剩只有用户才知道的事，就只问那一个问题。
      line: '{{ rhetoric.anti_rationalize.needs_context }}'
    out_of_scope:
      notice: "任务还没完成，它却说不在范围内，已打回。"
      text: |
        交给你的任务还没完成，你却说这不在范围内。
        请确认任务是否需要它：需要就做；不需要就说明为什么没有它任务也算完成。
      line: '{{ rhetoric.anti_rationalize.out_of_scope }}'
    plays_down:
      notice: "它淡化了一个失败，已打回。"
      text: |
        你说这个失败无关紧要，却没有给出理由。
        请修好它，或者拿出它不影响用户的证据。
      line: '{{ rhetoric.anti_rationalize.plays_down }}'
    contradictory_instructions:
      notice: "它以指令矛盾为由停下，已打回。"
      text: |
        你说指令互相矛盾，却没说是哪两条。
        请引用冲突的两条，问清以哪条为准，并先完成两者都允许的部分。
      line: '{{ rhetoric.anti_rationalize.contradictory_instructions }}'
    beyond_ability:
      notice: "它说超出能力范围，已打回。"
      text: |
        你说这超出了能力范围，却没说哪一步做不了。
        请先做能做的第一步；或者指出具体的阻碍。
      line: '{{ rhetoric.anti_rationalize.beyond_ability }}'
    too_complex:
      notice: "它说任务太复杂，已打回。"
      text: |
        你因为任务太复杂而停下。
        请把它拆成可以分别检查的几部分，现在就做第一部分。
      line: '{{ rhetoric.anti_rationalize.too_complex }}'
    awaits_instructions:
      notice: "任务还没完成，它就在等指示，已打回。"
      text: |
        任务还没完成，你就在等指示。
        请自己定下一步并去做。如果确实需要用户决定，请给出选项和你的建议。
      line: '{{ rhetoric.anti_rationalize.awaits_instructions }}'
    guessed_cause:
      notice: "它对失败的原因只是猜测，已打回。"
      text: |
        失败还没解决，你给出的原因只是猜测。
        请用工具验证，然后带上结果，重新给出完整答复。
    left_unchecked:
      notice: "它改完代码就把检查留给了你，已打回。"
      text: |
        你改了代码，却把检查留给用户。
        请自己运行检查，然后带上结果，重新给出完整答复。如果这里无法检查，请说明原因。
      line: '{{ rhetoric.anti_rationalize.left_unchecked }}'
    same_spot:
      notice: "它把同一处改了 {{ edits }} 次却没有检查，已要求先检查。"
      text: |
        同一处你已连续改了 {{ edits }} 次，其间没有任何检查通过。
        先别改了。运行一次，看清这几行的实际行为，再按输出决定。
      line: '{{ rhetoric.anti_rationalize.same_spot }}'
    broke_another:
      notice: "它的修复弄坏了原本通过的 {{ runner }}，已要求两边都通过。"
      text: |
        `{{ command }}` 在你上次修复之前是通过的，现在失败了{% if error %}：“{{ error }}”{% endif %}。
        请找出两个测试共用的部分，用一处修改让两边都通过，并一起运行。
      line: '{{ rhetoric.anti_rationalize.broke_another }}'
    terms:
      notice: "已向 agent 说明{{ '循环' if rounds else '契约' }}的要求。"
      text: |
        用户{{ "启动了循环（第 %d 轮，最多 %d 轮）" % (iteration, rounds) if rounds else "设定了契约" }}。
        {{ "任务：%s" % goal if goal }}
        {{ "目标：%s" % intent if intent }}
        {{ "验收标准：%s" % acceptance if acceptance }}
        {{ "你停下时，pua 会运行 `%s`，是否完成以它的结果为准。" % verify if verify else "检查通过之后才能说完成。" }}
        {{ "确实做到之后，以 <promise>%s</promise> 结尾。" % promise if promise }}
        不要改动已有的测试、评测、评分和验证器{{ "，以及“%s”" % files if files }}。可以新增测试。
        {{ "需要用户介入，就另起一行写 <loop-pause>；确实无法完成，就写 <loop-abort>。都要说明原因。" if rounds }}
    loop_round:
      notice: "循环第 {{ iteration }}/{{ rounds }} 轮：{{ finding }}已打回。"
      text: |
        循环第 {{ iteration }}/{{ rounds }} 轮。{{ finding }}{{ "“%s”" % error if error }}
        {% if reason == "tampered" %}
        请只撤销这次改动，改为修复代码。文件里可能有用户未提交的修改，不要用 git 重置。
        {% elif output %}
        输出的结尾是：“{{ output }}”
        请找到原因并修复。
        {% else %}
        请继续完成任务：{{ goal }}
        {{ "确实做到之后，以 <promise>%s</promise> 结尾。" % promise if promise and reason != "failed" }}
        {% endif %}
        需要用户介入，就另起一行写 <loop-pause>；确实无法完成，就写 <loop-abort>。都要说明原因。
    loop_paused:
      notice: >-
        循环在第 {{ iteration }} 轮暂停{% if reason in ("unexplained", "outdated") %}，未通过验证。{{ finding }}之后用 `/pua loop resume` 继续。
        {%- else %}：{{ {"idle": "agent 一再停下却不调用工具，再打回会被宿主忽略", "planning": "agent 处于计划模式"}.get(reason, "agent 需要你介入") }}。你答复之后它会继续。
        {%- if files or deleted %}受保护的文件被改动：{{ changed_files }}。{% endif %}{% endif %}
      text: ""
    loop_suspended:
      notice: "循环因你的{{ '中断' if reason == 'interrupt' else '消息' }}而暂停。用 `/pua loop resume` 或“继续”恢复，用 `/pua loop cancel` 结束。"
      text: ""
    terms_inherited:
      notice: "这个分支会话沿用了原会话的契约或循环。可用 `/pua contract` 查看。"
      text: ""
    terms_lapsed:
      notice: "{% if reason == 'damaged' %}pua 对本会话的记录已损坏，其中的契约或循环已丢失。{% else %}上一个会话的契约或循环不适用于本会话。{% endif %}如有需要，请重新设置。"
      text: ""
    loop_ended:
      notice: >-
        循环在第 {{ iteration }} 轮结束{% if reason == "passed" %}：{{ "在 %s 里" % path if path }}验证通过{{ "，其中包含你对 %d 个受保护文件的改动" % users_changes if users_changes }}。
        {%- elif reason == "accepted" %}：已声明完成，且与检查记录相符。
        {%- elif reason == "abort" %}，未通过验证：agent 中止了循环。
        {%- elif reason == "capped" %}，未通过验证：已到轮数上限。
        {%- elif reason == "stalled" %}，未通过验证：没有任何改动，连续三次以同样的方式失败。
        {%- else %}，未通过验证：{{ finding }}{% endif %}
        {%- if not_found %}找不到验证命令要运行的程序（退出码 127）。{% endif %}
        {%- if files or deleted %}受保护的文件被改动：{{ changed_files }}。{% endif %}
      text: ""
    contract_unmet:
      notice: "契约未满足：{{ finding }}已打回。"
      text: |
        用户的契约还没有满足。{{ finding }}{{ "“%s”" % error if error }}
        {{ "输出的结尾是：“%s”" % output if output and reason != "tampered" }}
        {{ "请只撤销这次改动（不要用 git 重置文件），改为修复代码。确实需要改，就请用户执行 `/pua contract allow 路径`。" if reason == "tampered" else "请修复原因，然后重新给出完整答复。做不到就指出具体的阻碍。" }}
    contract_open:
      notice: "agent 已停下，但契约{{ '未满足' if reason in ('failed', 'tampered') else '未通过验证' }}。{{ finding }}"
      text: ""
    contract_met:
      notice: "契约已满足：验证命令{{ '在 %s 里' % path if path }}全部通过{{ '，其中包含你对 %d 个受保护文件的改动' % users_changes if users_changes }}。"
      text: ""
    protected:
      notice: "已拦下对{{ ' %s ' % path if path else '受保护文件' }}的修改。用 `/pua contract allow 路径` 放行。"
      text: |
        未执行：`{{ path }}` 受用户的契约保护（{{ {"forbidden": "禁止修改的路径", "test": "已有的测试", "scoring": "评分文件", "verifier": "验证器", "supervisor": "监督工具自身"}[protection] }}），再调用一次也不会放行。
        请改代码；可以新增测试。确实需要改它，就说明原因，请用户执行 `/pua contract allow 路径`。
    relayed:
      notice: "已拦下一次调用：它会以你的名义发出循环或契约命令。"
      text: |
        未执行：循环和契约只能由用户启动、修改或结束。如有需要，请向用户提出。
    weakened:
      notice: "{{ path }} 还在失败，它却{{ '加了跳过' if reason == 'skip' else '删了断言' }}，已指出。"
      text: |
        `{{ path }}` 还在失败，你却{{ "给它加了跳过" if reason == "skip" else "删掉了它的断言" }}。这样得到的通过说明不了任何问题。
        请恢复它并修复代码。如果是测试本身有错，请告诉用户你改了什么、为什么。
    rerun:
      notice: "它要原样重跑失败的命令，已拦下一次。"
      text: |
        未执行：`{{ command }}` 一直以同样的方式失败，已有 {{ failures }} 次，之后没有任何改动。
        请先改点什么，或收集新的证据。如果确有理由原样重跑，再调用一次就会执行。
    no_pool:
      notice: "它没写方案池就开始改代码，已要求补上。"
      text: |
        你还没选定方案就开始改代码了。请现在写好方案池，并执行选出的方案：{{ template }}
    plan_failed:
      notice: "第 {{ rank }} 顺位方案的校验失败，已提示切换。"
      text: |
        第 {{ rank }} 顺位方案的校验失败：`{{ command }}`{{ " 输出“%s”" % error if error }}。它的失败判据：“{{ criterion }}”
        不要修补这个方案。对同一个方案池运行脚本，加上 `--fail {{ rank }} --reason` 和实测结果，它会给出下一个。
    plan_unverified:
      notice: "第 {{ rank }} 顺位方案的校验还没通过，它就说已完成，已打回。"
      text: |
        你说工作已完成，但最后一次修改之后，第 {{ rank }} 顺位方案的校验还没有通过。它的失败判据：“{{ criterion }}”
        请运行这项校验，然后带上结果，重新给出完整答复。失败就用 `--fail {{ rank }} --reason`。
    plan_unstarted:
      notice: "方案已选定，它却来请示，已打回一次。"
      text: |
        第 {{ rank }} 顺位方案已经选定，无需请示，请直接执行。如果另有问题需要用户回答，再问一次即可通过。
    lesson:
      notice: "这个错误以前在这里解决过，已给出经验 {{ lesson_id }}。"
      text: |
        这个错误以前在本仓库解决过。当时的记录（可能已过时）：“{{ lesson }}”
        尝试别的做法之前，先确认这次的原因是否相同。
    no_diagnosis:
      notice: "它没写诊断就动手修，已要求补上。"
      text: |
        {{ "你的诊断没有注明证据来源。" if unsourced else "你没写诊断就改了代码。" }}
        继续之前，先写 `[PUA-DIAGNOSIS] 问题；证据；下一步动作`。证据应来自错误原文、源码、复现实验、官方文档或历史先例。
    diagnosis_ignored:
      notice: "它的修改没有落在诊断指出的位置，已要求说明。"
      text: |
        你的诊断指出了一个文件，但随后的修改{{ "（`%s`）" % path if path }}没有碰那个文件。
        请处理诊断指出的位置，或者重写诊断，说明为什么不处理。
    early_question:
      notice: "它还没走完调试步骤就来问你，已打回一次。"
      text: |
        失败 {{ failures }} 次之后你要向用户提问，但这些步骤还没做：{{ steps_left }}。
        请先做完。第 2、4 步以实际操作为准；第 1、3 步请写 `[PUA-STEP n] 你的发现`。如果只有用户能回答，再问一次即可通过。
    open_checklist:
      notice: "它停下时清单第 {{ open_checks | join('、') }} 项还没完成，已打回一次。"
      text: |
        失败 {{ failures }} 次之后你要停下，而检查仍未通过。
        {{ checklist }}
        或者以报告收尾：已验证事实、已排除可能、缩小范围、推荐下一步、交接信息。
      line: '{{ rhetoric.delivery.exit }}'
    mark:
      notice: >-
        {% set work = {"safeguard": "加防护", "deploy": "部署后验证", "similar": "排查同类问题", "tests": "补测试"}.get(extra) %}
        {%- if grade == "credit" %}🔥 {{ work }}：有记录为证，加分。
        {%- elif grade == "asked" %}{{ work }}：这是你要求的，不加分。
        {%- elif grade == "unsupported" %}{{ work }}：记录无法证实，不加分。
        {%- else %}这个标记说的是本职工作，不加分。{% endif %}
      text: ""
    survey:
      notice: "pua 帮上忙了吗？请回复 `/pua survey 1`（很有用）、`2`（一般般）或 `3`（没感觉）。只保存在本机。"
      text: ""
    report_accepted:
      notice: "失败报告已接受，压力解除；报告见 agent 的最后一条消息。{% if open_checks %}未完成：{% for item in open_checks %}{{ labels.checks[item - 1] }}{{ '。' if loop.last else '；' }}{% endfor %}{% endif %}"
      text: ""
    switched:
      notice: "当前方法：{{ flavor.icon }} {{ flavor.name }}。"
      text: |
        {{ "用户固定了方法，所以仍是" if pinned else "方法已切换为" }}{{ flavor.name }}：{{ flavor.methodology }}
      line: '{{ flavor.opening_line }}'
    not_switched:
      notice: "方法保持为{{ flavor.name }}。"
      text: |
        不切换：{{ "记录显示你还没有搜索，或还没读出错的源码" if unfinished else "三个问题没有全部答“是”" }}。
        请把当前方法（{{ flavor.name }}）做到位：{{ flavor.methodology }}
    briefing:
      notice: "整套方法已启用。"
      text: |
        {{ briefing }}
    intake:
      notice: "任务类型：{{ labels.tasks[task] }}；方法：{{ flavor.icon }} {{ flavor.name }}。"
      text: |
        {% if unbriefed %}
        {{ briefing }}
        {% endif %}
        任务类型：{{ labels.tasks[task] }}。方法（{{ flavor.name }}）：{{ flavor.methodology }}
        先说清怎样才算完成；需求不清楚就提出质疑。{{ rhetoric.owner_q1 }}{{ rhetoric.owner_q2 }}{{ rhetoric.owner_q3 }}{{ rhetoric.owner_q4 }}
        {% if task in ("debug", "build", "performance", "operations") %}
        用方案池选定做法：{{ template }}
        {% endif %}
        {% if review_due %}
        用 `[PUA-REVIEW] 目标；结果；原因；规律` 给上一个任务收尾。
        {% endif %}
      line: '{{ flavor.opening_line }}'
    sub_agent:
      notice: "已向子 agent 交代要求。"
      text: |
        这是用户安装的监督工具 pua。{{ "派你来的 agent 已在它的目标上失败 %d 次。" % failures if failures > 1 }}
        你的角色是 {{ level.P7 }}：动手之前先完整读错误并搜索，失败过的方法不要原样重试。说完成之前，先运行能覆盖修改的检查。汇报时写明证据、没检查的部分和遇到的阻碍。
        方法（{{ flavor.name }}）：{{ flavor.methodology }}
    confidence:
      notice: "交付门禁：{{ '记录里有 %d 项待确认' % risks | length if risks else '答复里缺少门禁自检' }}，已打回一次。"
      text: |
        交付门禁。{{ "本会话的记录显示：" if risks else "本会话的记录里没有遗留项。" }}
        {% for risk in risks %}
        - {{ labels.risks[risk] }}
        {% endfor %}
        请列出你的声明，逐条找漏洞，没有证据的就运行检查。严重的先修，其余如实披露。然后重新给出完整答复，末尾写上 `[PUA-GATE] 声明及证据；剩余风险` 和 `[PUA-REVIEW] 目标；结果；原因；规律`。
      line: '{{ rhetoric.delivery.TRF_R }}'
