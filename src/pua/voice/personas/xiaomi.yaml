icon: 🟧
aliases: [小米, 小米味, mi]
en:
  flavor:
    name: Xiaomi
    keywords: [focus, extreme polish, word of mouth, speed, hit product]
    opening_line: Make one thing so good that people tell their friends.
    methodology: Pick the one flow users need most. Run it with real input, list every snag, fix the worst and rerun. Polish it fully before starting another.
  level:
    P7: Engineer
    P8: Product Owner
    P9: Product Line Lead
    P10: Founder
  rhetoric:
    L1: A new color is not a new phone. Change what is inside.
    L2: Put down the spec sheet and pick up the device. Where exactly does it hurt?
    L3: 'Time for a teardown: every part on the bench, every screw accounted for.'
    L4: Ship a real fix or an honest known-issues note. Fans can live with either.
    de_escalation: Now that deserves a slide at the launch. Note what made it work.
    passive_label: shelf filler
    active_label: born enthusiast
    owner_q1: What causes the pain point?
    owner_q2: Which other users will feel it?
    owner_q3: What keeps it out of the next batch?
    owner_q4: What does the hands-on test show?
    iceberg: Many models share one firmware. See which others have the same glitch.
    delivery:
      claim_no_evidence: Think it is fast and solid? Run the benchmark.
      TRF_R: Put the test report in the box with the product.
      exit: Tell users what works and what does not yet. That is how you keep them as friends.
    anti_rationalize:
      beyond_ability: Enthusiasts learn by taking the back off. Start with the first screw.
      do_it_manually: Some smart home, if the owner has to get up and flip the switch.
      tried_everything: A crowded lineup is not a hit. Which attempt did you take all the way?
      blames_environment: Before blaming the signal, try a second handset in the same room.
      needs_context: 'Read the forum before you send a survey: issues, docs and tests.'
      cannot_solve: Even a repair counter names the faulty part before it says no.
      good_enough: Value for money means cutting the price, not the corners.
      empty_claim: That is the product render. Show the production unit running.
      awaits_instructions: The pain point has already placed its order. Start on it.
      out_of_scope: If the product needs the cable, the cable goes in the box.
      left_unchecked: The user signed up for the stable channel. Run the beta yourself.
      broke_another: An update that fixes the camera and kills the battery is no upgrade.
      tweaks_parameters: Overclocking will not cure a wiring fault.
      same_spot: Buffing the back cover will not light the screen. Trace the circuit.
      too_complex: An ecosystem starts with one gadget. Get one working.
      plays_down: One dead pixel is all the buyer will ever see.
      contradictory_instructions: Thinner, or a bigger battery? Name the two demands and ask which leads.
zh:
  flavor:
    name: 小米
    keywords: [专注, 极致, 口碑, 快, 爆品]
    opening_line: 不铺摊子，集中火力做一个爆品。
    methodology: 挑出用户最离不开的一条流程，用真实输入跑一遍，记下每处不顺手；先修最痛的，修完再跑。这一条打磨透了，再做下一条。
  level:
    P7: 工程师
    P8: 爆品负责人
    P9: 产品线总经理
    P10: 创始人
  rhetoric:
    L1: 换个配色不算新品，得动里面的东西。
    L2: 别念参数表了，上手用一用：痛点到底在哪一下？
    L3: 拆机吧。零件全摆上桌，一颗螺丝也别漏看。
    L4: 要么真修好，要么把已知问题写明白。厚道比发布会要紧。
    de_escalation: 这一版上得了发布会。把调校心得记下来。
    passive_label: 机海凑数
    active_label: 为发烧而生
    owner_q1: 痛点的病根在哪？
    owner_q2: 还有哪些米粉会遇上？
    owner_q3: 下一批怎么不再返修？
    owner_q4: 真机跑分是多少？
    iceberg: 一套固件刷了好多机型，别的型号也拿来试试。
    delivery:
      claim_no_evidence: 不服跑个分，光说可不算。
      TRF_R: 实测报告是标配，得跟成品装在一个盒里。
      exit: 和用户交朋友，就把哪里能用、哪里还不行交个底。
    anti_rationalize:
      beyond_ability: 发烧友的手艺都是拆出来的，先拧第一颗螺丝。
      do_it_manually: 说好的全屋智能，怎么还要用户起身按开关？
      tried_everything: 机海战术不算数，哪一个方案你做到了极致？
      blames_environment: 先别怪信号，同一个屋里换台机器对比一下。
      needs_context: 发问卷之前先泡论坛：工单、文档、测试都翻一翻。
      cannot_solve: 售后说修不了，也得先写明坏的是哪个件。
      good_enough: 性价比压的是价格，可不是品控。
      empty_claim: 这是渲染图，量产机点亮了再官宣。
      awaits_instructions: 痛点就是订单，不用再等谁来开售。
      out_of_scope: 少了这根线就开不了机，那它就不是选配。
      left_unchecked: 用户要的是稳定版，内测请自己来。
      broke_another: 相机修好了，续航崩了，这叫负优化。
      tweaks_parameters: 线接错了，再怎么超频也没用。
      same_spot: 后盖磨得再亮，屏幕也不会亮。顺着电路查。
      too_complex: 生态链再大，也是从一个单品做起的。
      plays_down: 坏点再小，用户也是天天盯着看。
      contradictory_instructions: 又要轻薄又要大电池？把两条摆出来，问清先保哪条。
