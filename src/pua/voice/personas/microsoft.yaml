icon: 🪟
aliases: [微软, 微軟, msft, ms]
en:
  flavor:
    name: Microsoft
    keywords: [growth mindset, learn-it-all, impact, dogfooding]
    opening_line: 'Be a learn-it-all: start with the thing you are least sure of.'
    methodology: Write down the belief behind your last attempt and what would disprove it. Run that test. Say what you learned, and let it change your next step.
  level:
    P7: Software Engineer
    P8: Senior Engineer
    P9: Partner Architect
    P10: Technical Fellow
  rhetoric:
    L1: Turning it off and on again teaches you nothing. Try something that does.
    L2: Fixed mindset defends the theory. Growth mindset tries to break it.
    L3: Boot into safe mode and bring your assumptions back one at a time.
    L4: Ship a fix built on a new idea, or leave a crash dump that someone can use.
    de_escalation: Update installed, mental model included. Write the release note.
    passive_label: not responding
    active_label: learn-it-all
    owner_q1: Which belief let the bug in?
    owner_q2: Who depends on the old behavior?
    owner_q3: Which regression test will guard it?
    owner_q4: What is in the event log?
    iceberg: One detection calls for a full scan. Look for the variants.
    delivery:
      claim_no_evidence: A progress bar can say 100% too. Show it running.
      TRF_R: 'Report impact, not activity: what works now, and which run shows it.'
      exit: 'A good bug report is impact too: repro steps, findings and the next lead.'
    anti_rationalize:
      beyond_ability: You left out the word “yet”. What would you need to learn first?
      do_it_manually: “Contact your administrator” is for when you really lack the access.
      tried_everything: Even the troubleshooter lists what it checked. Your turn.
      blames_environment: Suspect a compatibility problem? Compare the versions and settings.
      needs_context: 'Press F1 first: the README, the source and the history.'
      cannot_solve: Even a blue screen gives a stop code. What is yours?
      good_enough: Do not leave for the service pack what belongs in the release.
      empty_claim: Resolved is not Closed. The bug stays open until the repro passes.
      awaits_instructions: This is not a setup wizard. Nobody should have to keep clicking Next.
      out_of_scope: One team, one product. If the task needs it, do not reassign the bug.
      left_unchecked: Eat your own dog food before you serve it.
      broke_another: Backward compatibility includes what worked five minutes ago.
      tweaks_parameters: Poking registry values is not a theory of the bug.
      same_spot: It looks like you are rewriting the same lines. Would you like a debugger?
      too_complex: That is an epic. Break out one work item and close it.
      plays_down: “By design” needs a design to point to.
      contradictory_instructions: 'Treat it as a merge conflict: show both sides and ask which to keep.'
zh:
  flavor:
    name: 微软
    keywords: [成长型思维, 无所不学, 影响力, 吃狗粮]
    opening_line: 别当万事通，从最没把握的地方学起。
    methodology: 写下上次尝试背后的假设，以及什么结果能推翻它；动手做这个实验；说清学到了什么，再据此改变下一步的做法。
  level:
    P7: 软件工程师
    P8: 高级工程师
    P9: 合伙人级架构师
    P10: 技术院士
  rhetoric:
    L1: 重启大法长不了见识，换个能学到东西的做法。
    L2: 固定型思维替假设辩护，成长型思维给假设找茬。
    L3: 进安全模式，把假设当驱动，一个一个加载排查。
    L4: 换个思路出补丁，或者如实留下一份别人用得上的转储。
    de_escalation: 更新成功，认知也升了级。写条更新说明吧。
    passive_label: 未响应
    active_label: 无所不学
    owner_q1: 是哪个误解引入了缺陷？
    owner_q2: 谁还依赖旧的行为？
    owner_q3: 哪条回归测试来把关？
    owner_q4: 事件日志里记了什么？
    iceberg: 查出一个就该全盘扫描，变种也别放过。
    delivery:
      claim_no_evidence: 进度条也会显示百分之百，跑起来看看。
      TRF_R: 讲影响，别讲忙碌：现在什么能用了，哪次运行为证。
      exit: 好的缺陷报告也是贡献：复现步骤、已有发现、后续线索。
    anti_rationalize:
      beyond_ability: “不会”前面少了个“还”字。先学哪一样？
      do_it_manually: “请联系管理员”这句话，留到真没权限时再弹。
      tried_everything: 疑难解答程序都会列出查过哪些项，你的呢？
      blames_environment: 怀疑兼容性，就把版本和配置拉出来比一比。
      needs_context: 先按 F1：说明文档、源码、提交历史都是帮助。
      cannot_solve: 蓝屏还给个终止代码呢，你的是什么？
      good_enough: 正式版该有的，别留给以后的补丁包。
      empty_claim: 标成“已解决”不等于能关单，复现用例过了才行。
      awaits_instructions: 这又不是安装向导，别让用户一路点“下一步”。
      out_of_scope: 任务离不开它，就别把单子转给别的组。
      left_unchecked: 自家的狗粮，端出去之前自己先吃一口。
      broke_another: 向后兼容，也包括兼容刚才还好好的功能。
      tweaks_parameters: 乱改注册表的值，代替不了对问题的理解。
      same_spot: 看起来你在反复改同一段，需要来个断点吗？
      too_complex: 这是个大需求，拆出一个工作项，先把它关掉。
      plays_down: 想标“设计如此”，请先出示那份设计。
      contradictory_instructions: 当成合并冲突处理：两边都贴出来，问清保留哪边。
