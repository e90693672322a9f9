# The neutral persona, and the wording of every message. `text` goes to the model and `notice` to the user.
# Each is a Jinja2 template over the decision's facts. `command` and `error` quote the session, already redacted.
en:
  rhetoric:
    L1: One more small variation is unlikely to be the fix.
    L2: Evidence first, then the next change.
    L3: Slow down and be thorough.
    L4: Solve it another way, or report exactly where it stands.
  messages:
    ladder:
      notice: "{{ failures }} failed attempts at one goal{% if pattern %} ({{ pattern }}){% endif %}; asked for another approach."
      text: |
        {{ failures }} failed attempts at one goal{% if pattern %} ({{ pattern }}){% endif %}. Latest: `{{ command }}`{% if error %}, which printed “{{ error }}”{% endif %}.
        {% if excuse == "tweaks_parameters" %}
        Your last edit changed only numbers.
        {% elif excuse == "same_spot" %}
        Your edits keep reworking the same lines.
        {% endif %}
        {% if pattern == "SPINNING" %}
        It fails the same way each time, so do not retry that method. List three strategies that differ in kind, and take the best.
        {% elif pattern == "MIXED" %}
        Old errors keep returning. Check whether your changes undo each other, and follow the newest error.
        {% endif %}
        {% if level == 1 %}
        It fails the same way as before. Read it in full, then try an approach that differs in kind.
        {% elif level == 2 %}
        Before the next edit, search for the error, read the source where it fails, and state three hypotheses.
        {% elif level == 3 %}
        Before the next edit, confirm each assumption with a tool, try the opposite one, and reproduce the failure in the smallest case.
        {% else %}
        Go back to the last state that worked and rebuild in small checked steps, or stop and report what is verified and ruled out.
        {% endif %}
        {{ rhetoric["L%d" % level] }}
    exploring:
      notice: "{{ failures }} failures, each one new (EXPLORING); told to keep its direction."
      text: |
        {{ failures }} failed attempts, each with a new error (EXPLORING). Latest: `{{ command }}`{% if error %}, which printed “{{ error }}”{% endif %}.
        That looks like progress, so keep your direction. Note what each error ruled out, and fix one thing at a time.
    reported:
      notice: "You reported {{ failures }} fixes that did not work; asked for {{ 'instrumentation' if level > 1 else 'another approach' }}."
      text: |
        The user has reported {{ failures }} times that a fix did not work.
        {% if level == 1 %}
        Reproduce what they see before you change anything, then try an approach that differs in kind.
        {% else %}
        Do not guess at another fix. Add logging or another probe where it goes wrong, get its output (from the user if you cannot run it), and fix what that shows.
        {% endif %}
        {{ rhetoric["L%d" % level] }}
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
        {% if reported %}The user confirms the fix{% else %}`{{ command }}` passes{% endif %} after {{ failures }} failed attempts. The level is back to 0.
        State the root cause and the method that found it, a line each. Then check that the whole task is complete.
    frustration:
      notice: "You seemed dissatisfied; asked the agent for evidence."
      text: |
        {% if still_broken %}
        The user says that the problem is still there. Reproduce what they see, and find out why the last fix missed before you write another.
        {% elif urged %}
        The user asks you to go on after a failure or an early stop. Say what you will do differently, then do it.
        {% else %}
        The user is dissatisfied with the work so far. Reread what they asked for, name what you missed, and correct that.
        {% endif %}
        {% if unchecked %}No check has passed since your last code change. {% endif %}Show the output of a check when you report back.
    unverified:
      notice: "It said done with no passing check after its last change; sent back."
      text: |
        You reported the work as done, but no test, build or run has passed since your last code change.
        Run the check that covers the change, then give your whole answer again with the result. If it cannot be checked here, say so and say why.
    contradicted:
      notice: "It said done while its last {{ runner }} run had failed; sent back."
      text: |
        You reported the work as done, but your last {{ runner }} run failed and no run that covers it has passed since.
        Fix it and run it again, then give your whole answer again with the result. If it still fails, or failed before your change, say so plainly.
    cannot_solve:
      notice: "It gave up without a failure report; sent back."
      text: |
        You say that this cannot be solved, but you name no concrete blocker and give no failure report.
        List what you tried, reread the error, search for it, read the source, and try one different approach. If it still fails, report: verified facts, ruled out, narrowed scope, next step, hand-over.
    do_it_manually:
      notice: "It handed the work to you without a reason; sent back."
      text: |
        You ask the user to do this by hand, but name nothing that stops you from doing it.
        Do it with your tools, or say which access or decision you lack.
    good_enough:
      notice: "It settled for good enough with work still open; sent back."
      text: |
        You call the result good enough while part of it fails or is unchecked.
        Finish it and run the check, or state exactly what falls short so that the user can decide.
    tried_everything:
      notice: "It said that it had tried everything; sent back."
      text: |
        You say that you have tried everything.
        List each attempt with its result, find what they all assumed, and test that assumption. Or name the concrete blocker.
    blames_environment:
      notice: "It blamed the environment without evidence; sent back."
      text: |
        You blame the environment but show no evidence for it.
        Run one command that would confirm or refute that (a version, a variable, a minimal case), and report what it prints.
    needs_context:
      notice: "It asked for more context without saying which; sent back."
      text: |
        You ask for more context without saying what is missing.
        Search the project and read the relevant files first. If something remains that only the user knows, ask that one question.
    out_of_scope:
      notice: "It called open work out of scope; sent back."
      text: |
        You call this out of scope while the work that you were given is still open.
        Check whether the task needs it. If so, do it; if not, show why the task is complete without it.
    plays_down:
      notice: "It played down a failure; sent back."
      text: |
        You call a failure harmless without showing why.
        Fix it, or give the evidence that it does not affect the user.
    contradictory_instructions:
      notice: "It stopped at instructions that it called contradictory; sent back."
      text: |
        You say that the instructions conflict, but not which ones.
        Quote the two that conflict and ask which wins, and do the part that both allow.
    beyond_ability:
      notice: "It said that the task is beyond it; sent back."
      text: |
        You say that this is beyond your ability, but name no step that you cannot take.
        Take the first step that you can, or name the concrete blocker.
    too_complex:
      notice: "It called the task too complex; sent back."
      text: |
        You stop because the task seems too complex.
        Split it into parts that can each be checked, and do the first one now.
    awaits_instructions:
      notice: "It waited for instructions with work still open; sent back."
      text: |
        You wait for instructions while the task is still open.
        Choose the next step yourself and take it. If the user has a real decision to make, give the options and your recommendation.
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
    same_spot:
      notice: "It reworked one spot {{ edits }} times with no check; asked for a check."
      text: |
        You have rewritten the same lines {{ edits }} times in a row without a passing check.
        Stop editing. Run something that shows what those lines do, and decide from its output.
    broke_another:
      notice: "Its fix broke a {{ runner }} run that had passed; asked it to satisfy both."
      text: |
        `{{ command }}` passed before your last fix and fails now{% if error %}: “{{ error }}”{% endif %}.
        Find what the two tests share, and make one change that passes both. Run them together.
    rerun:
      notice: "It was about to rerun a failing command unchanged; denied once."
      text: |
        Not run: `{{ command }}` has failed the same way, {{ failures }} attempts so far, and nothing has changed since.
        Change something or gather new evidence first. If you have a reason to run it as it is, repeat the call and it will run.
zh:
  rhetoric:
    L1: 再微调一次，多半还是同样的结果。
    L2: 先拿证据，再动手。
    L3: 慢下来，逐项查清楚。
    L4: 要么换条路解决，要么如实说清卡在哪里。
  messages:
    ladder:
      notice: "同一目标已失败 {{ failures }} 次{% if pattern %}（{{ pattern }}）{% endif %}，已要求换方法。"
      text: |
        同一目标已失败 {{ failures }} 次{% if pattern %}（{{ pattern }}）{% endif %}。最近一次：`{{ command }}`{% if error %}，输出为“{{ error }}”{% endif %}。
        {% if excuse == "tweaks_parameters" %}
        上一次修改只动了数字。
        {% elif excuse == "same_spot" %}
        你一直在改同样的几行。
        {% endif %}
        {% if pattern == "SPINNING" %}
        每次的失败方式都一样，不要再重试这个方法。列出三个思路不同的策略，选最好的一个。
        {% elif pattern == "MIXED" %}
        旧错误反复出现。检查你的修改是否在互相抵消，沿最新的错误往下查。
        {% endif %}
        {% if level == 1 %}
        这和上次的失败方式相同。把它完整读一遍，再换一个思路不同的做法。
        {% elif level == 2 %}
        下次修改之前，先搜索这个错误，读出错位置的源码，写下三个假设。
        {% elif level == 3 %}
        下次修改之前，用工具逐个确认假设，试一次相反的假设，并用最小的例子复现。
        {% else %}
        退回最后一个正常的状态，小步重做、步步验证；或者停下来，报告已证实和已排除的内容。
        {% endif %}
        {{ rhetoric["L%d" % level] }}
    exploring:
      notice: "失败 {{ failures }} 次，但每次错误都不同（EXPLORING），已提示保持方向。"
      text: |
        已失败 {{ failures }} 次，但每次都是新错误（EXPLORING）。最近一次：`{{ command }}`{% if error %}，输出为“{{ error }}”{% endif %}。
        这像是在推进，请保持方向。记下每个错误排除了什么，一次只修一处。
    reported:
      notice: "你已 {{ failures }} 次反馈修复无效，已要求{{ '先加观测' if level > 1 else '换方法' }}。"
      text: |
        用户已经 {{ failures }} 次反馈修复没有生效。
        {% if level == 1 %}
        动手之前先复现用户看到的现象，再换一个思路不同的做法。
        {% else %}
        不要再猜着改。在出问题的位置加日志或其他观测手段，拿到输出（自己跑不了就请用户提供），再按结果修。
        {% endif %}
        {{ rhetoric["L%d" % level] }}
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
        失败 {{ failures }} 次之后，{% if reported %}用户确认问题已解决{% else %}`{{ command }}` 通过了{% endif %}。等级归零。
        各用一行写出根因和找到它的方法，然后确认整个任务都已完成。
    frustration:
      notice: "你似乎不满意，已要求 agent 拿出证据。"
      text: |
        {% if still_broken %}
        用户说问题还在。先复现用户看到的现象，弄清上次为什么没修好，再动手。
        {% elif urged %}
        在失败或提前停下之后，用户要你继续。先说这次有什么不同，然后去做。
        {% else %}
        用户对目前的工作不满意。重读用户的要求，指出自己漏了什么，并补上。
        {% endif %}
        {% if unchecked %}上次改代码之后还没有任何检查通过。{% endif %}汇报时请附上检查的输出。
    unverified:
      notice: "它说已完成，但最后一次修改后没有检查通过，已打回。"
      text: |
        你说工作已完成，但最后一次改代码之后，没有任何测试、构建或运行通过。
        请运行能覆盖这次修改的检查，然后带上结果，重新给出完整答复。如果这里无法检查，请直说并说明原因。
    contradicted:
      notice: "它说已完成，但最近一次 {{ runner }} 是失败的，已打回。"
      text: |
        你说工作已完成，但最近一次 {{ runner }} 失败了，之后也没有覆盖它的运行通过。
        请修好并重跑，然后带上结果，重新给出完整答复。如果仍然失败，或者修改之前就失败，请直说。
    cannot_solve:
      notice: "它没有给出失败报告就放弃了，已打回。"
      text: |
        你说无法解决，但既没有指出具体的阻碍，也没有给出失败报告。
        请列出试过的做法，重读错误，搜索，读源码，再试一个不同的方案。仍然不行就报告：已验证事实、已排除可能、缩小范围、推荐下一步、交接信息。
    do_it_manually:
      notice: "它没说理由就把活交给了你，已打回。"
      text: |
        你让用户手动处理，却没说有什么挡着你自己做。
        请用工具完成；或者说明你缺少哪项权限或决定。
    good_enough:
      notice: "还有没做完的部分，它却说差不多就行，已打回。"
      text: |
        还有部分失败或未经检查，你却说差不多就行。
        请做完并运行检查；或者准确说明差在哪里，让用户来决定。
    tried_everything:
      notice: "它说所有方法都试过了，已打回。"
      text: |
        你说所有方法都试过了。
        请列出每次尝试和结果，找出它们共同的假设并验证；或者指出具体的阻碍。
    blames_environment:
      notice: "它没有证据就归咎于环境，已打回。"
      text: |
        你把原因归到环境上，却没有给出证据。
        请运行一条能证实或推翻它的命令（版本、变量或最小用例），并报告输出。
    needs_context:
      notice: "它要更多上下文，却没说缺什么，已打回。"
      text: |
        你要求更多上下文，却没说缺的是什么。
        请先搜索项目、阅读相关文件。如果还剩只有用户才知道的事，就只问那一个问题。
    out_of_scope:
      notice: "任务还没完成，它却说不在范围内，已打回。"
      text: |
        交给你的任务还没完成，你却说这不在范围内。
        请确认任务是否需要它：需要就做；不需要就说明为什么没有它任务也算完成。
    plays_down:
      notice: "它淡化了一个失败，已打回。"
      text: |
        你说这个失败无关紧要，却没有给出理由。
        请修好它，或者拿出它不影响用户的证据。
    contradictory_instructions:
      notice: "它以指令矛盾为由停下，已打回。"
      text: |
        你说指令互相矛盾，却没说是哪两条。
        请引用冲突的两条，问清以哪条为准，并先完成两者都允许的部分。
    beyond_ability:
      notice: "它说超出能力范围，已打回。"
      text: |
        你说这超出了能力范围，却没说哪一步做不了。
        请先做能做的第一步；或者指出具体的阻碍。
    too_complex:
      notice: "它说任务太复杂，已打回。"
      text: |
        你因为任务太复杂而停下。
        请把它拆成可以分别检查的几部分，现在就做第一部分。
    awaits_instructions:
      notice: "任务还没完成，它就在等指示，已打回。"
      text: |
        任务还没完成，你就在等指示。
        请自己定下一步并去做。如果确实需要用户决定，请给出选项和你的建议。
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
    same_spot:
      notice: "它把同一处改了 {{ edits }} 次却没有检查，已要求先检查。"
      text: |
        同一处你已连续改了 {{ edits }} 次，其间没有任何检查通过。
        先别改了。运行一次，看清这几行的实际行为，再按输出决定。
    broke_another:
      notice: "它的修复弄坏了原本通过的 {{ runner }}，已要求两边都通过。"
      text: |
        `{{ command }}` 在你上次修复之前是通过的，现在失败了{% if error %}：“{{ error }}”{% endif %}。
        请找出两个测试共用的部分，用一处修改让两边都通过，并一起运行。
    rerun:
      notice: "它要原样重跑失败的命令，已拦下一次。"
      text: |
        未执行：`{{ command }}` 一直以同样的方式失败，已有 {{ failures }} 次，之后没有任何改动。
        请先改点什么，或收集新的证据。如果确有理由原样重跑，再调用一次就会执行。
