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
        {% if pattern == "SPINNING" %}
        The error has not changed, so do not retry that method. List three strategies that differ in kind, and take the best.
        {% elif pattern == "MIXED" %}
        Old errors keep returning. Check whether your changes undo each other, and follow the newest error.
        {% endif %}
        {% if level == 1 %}
        It is the same error as before. Read it in full, then try an approach that differs in kind.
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
        {% if pattern == "SPINNING" %}
        错误一直没变，不要再重试这个方法。列出三个思路不同的策略，选最好的一个。
        {% elif pattern == "MIXED" %}
        旧错误反复出现。检查你的修改是否在互相抵消，沿最新的错误往下查。
        {% endif %}
        {% if level == 1 %}
        这和上次是同一个错误。把它完整读一遍，再换一个思路不同的做法。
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
