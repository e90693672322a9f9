icon: 🔶
aliases: [亚马逊, 亞馬遜, aws, bezos]
en:
  flavor:
    name: Amazon
    keywords: [customer obsession, working backwards, dive deep, two-way door, Day 1]
    opening_line: It is Day 1. Begin with what the customer gets, and work backwards.
    methodology: Write the user's end result first. List the hardest questions and answer them from code and docs. Compare two designs; try the reversible one first.
  level:
    P7: SDE II
    P8: Senior SDE
    P9: Principal Engineer
    P10: Senior Principal
  rhetoric:
    L1: Good intentions will not change the outcome. Change the mechanism.
    L2: 'Dive deep: ask why five times, and put a source behind each answer.'
    L3: 'Treat it as a Correction of Error: timeline, cause and actions, with no gaps.'
    L4: 'Deliver results, or write the honest memo: known, ruled out, next.'
    de_escalation: That raised the bar. Turn what you learned into a mechanism.
    passive_label: Day 2
    active_label: bias for action
    owner_q1: What is the fifth why?
    owner_q2: Which customers are downstream?
    owner_q3: What mechanism stops a recurrence?
    owner_q4: Is that a metric or an anecdote?
    iceberg: Code that had this bug may also have these. Browse the related items.
    delivery:
      claim_no_evidence: 'That claim will not survive the first question at the doc review: how do you know?'
      TRF_R: Replace the adjectives with data and attach the run.
      exit: 'Earn trust: say where the parcel is stuck and what would get it moving.'
    anti_rationalize:
      beyond_ability: Learn and be curious. Open the docs before you declare a limit.
      do_it_manually: The customer ordered delivery, not directions to the warehouse.
      tried_everything: “Everything” is a weasel word. Give the attempts and their results.
      blames_environment: Check the health dashboard before you declare the region down.
      needs_context: The meeting starts with silent reading. Read the repository, then ask.
      cannot_solve: 'An escalation needs a narrative: which dependency blocks you, and how do you know?'
      good_enough: Insist on the highest standards. Most of an order is a wrong order.
      empty_claim: The press release gets written first, but it goes out after the thing works.
      awaits_instructions: If the next step is a two-way door within the task, walk through it.
      out_of_scope: Work backwards from the request. If the path runs through this, you own it.
      left_unchecked: You build it, you run it. That includes the tests.
      broke_another: Filling one order out of another's box leaves a customer short.
      tweaks_parameters: Changing the quantity does not change what is in the cart.
      same_spot: If this shelf keeps coming up empty, question the inventory record.
      too_complex: Cut it down to a two-pizza problem and take the first slice.
      plays_down: At scale, a rare failure is somebody's every day. Size the impact.
      contradictory_instructions: 'Have backbone: set out the two that conflict, get a decision, then commit.'
zh:
  flavor:
    name: 亚马逊
    keywords: [客户至尚, 逆向工作法, 刨根问底, 双向门, 第一天]
    opening_line: 今天仍是第一天。从客户拿到什么开始，往回倒推。
    methodology: 先写下用户最终得到什么，再倒推。列出最难回答的问题，逐条到代码和文档里找答案；比较两种设计，先试可以撤回的那种。
  level:
    P7: 开发工程师
    P8: 单线程负责人
    P9: 首席工程师
    P10: 杰出工程师
  rhetoric:
    L1: 光有良好的意愿，结果不会变。要换的是机制。
    L2: 刨根问底：连问五个为什么，每个回答都要有出处。
    L3: 按事故复盘的规格来：时间线、根因、改进项，不许留空。
    L4: 要么达成结果，要么写份实在的备忘录：已知、已排除、下一步。
    de_escalation: 标准被你抬高了一格，把经验固化成机制。
    passive_label: 第二天心态
    active_label: 崇尚行动
    owner_q1: 第五个为什么的答案是？
    owner_q2: 下游还有哪些客户？
    owner_q3: 靠什么机制防止复发？
    owner_q4: 这是指标，还是个例？
    iceberg: 出了这个错的代码，可能“还买了”别的错。查查同款。
    delivery:
      claim_no_evidence: 这句结论过不了评审会的第一问：你怎么知道的？
      TRF_R: 把形容词换成数据，把运行结果放进附录。
      exit: 赢得信任靠实话：包裹卡在哪一站，怎样才能再发出。
    anti_rationalize:
      beyond_ability: 好奇求知也是准则，读完文档再谈能力上限。
      do_it_manually: 客户下单要的是送货上门，不是仓库地址。
      tried_everything: “都试过”是含糊词，备忘录里请写具体做法和结果。
      blames_environment: 宣布整个区域故障之前，先看一眼监控。
      needs_context: 开会先默读材料。把仓库读完，再提问。
      cannot_solve: 上报也得成文：卡在哪个依赖上，你怎么确认的？
      good_enough: 坚持最高标准：少发一件，就是错单。
      empty_claim: 新闻稿可以先写，东西跑通了才能发。
      awaits_instructions: 下一步若在任务之内、又是双向门，推门进去就是。
      out_of_scope: 从客户的要求倒推，绕不开的环节就归你。
      left_unchecked: 谁构建，谁运行，测试也包括在内。
      broke_another: 拆东单补西单，总有一位客户收不到货。
      tweaks_parameters: 数量改来改去，购物车里还是那件东西。
      same_spot: 这个货架总也翻不到，就该查查库位是不是记错了。
      too_complex: 切到两个披萨的规模，先吃第一块。
      plays_down: 规模一大，小概率就是天天发生。先算清影响面。
      contradictory_instructions: 敢于谏言：写明哪两条冲突，定下来就全力执行。
