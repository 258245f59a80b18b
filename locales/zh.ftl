### Simplified Chinese (mainland). Made by a language model, and not yet checked by native speakers.
### Patterns are written in Chinese characters, so spaces or quotation marks set them off from the text.
### A no-break space ties a number to its measure word.
### Each "often-…" stands directly before a verb. "step-name" is a measure word, and "step-names" is "number of tosses".
###
### toss: 抛, 抛掷 (counted in 次)
### pattern: 序列
### face; heads, tails: 面; 正面, 反面
### fair coin, bent coin: 均匀硬币, 不均匀硬币
### game: 局, 对局 (one played); 游戏 (its patterns and rules)
### race: 竞赛
### match; best of n: 比赛; n 局制
### player; first, second player: 玩家; 先手方, 后手方
### opening: 先手序列 (先手 in labels)
### reply: 应对
### hustler: 老江湖
### chance; chance of winning: 概率; 胜率
### odds: 胜负比; 赔率 (of a bet)
### edge: 优势
### tie: 平局
### node: 节点
### arrow: 箭头
### graph: 状态图
### tree: 树状图
### ring: 环
### miss: 失手
### overlap: 重叠
### streak: 连续次数
### mean wait: 平均等待次数
### trick (cards): 墩
### the trick, the hustler's rule: 诀窍, 老江湖的口诀
### Conway's shortcut: 康威速算法
### gambler; chip: 赌客; 筹码
### weight: 权重
### toss limit: 次数上限
### seed: 种子
### embed: 嵌入
### figure: 图表
### worksheet: 学习单


## The language itself

language-menu = 语言
language-note = 译文由语言模型生成，尚未经母语者审校。
language-not-loaded = 这种语言加载失败。请检查网络连接，再选一次。
between-sentences = { "" }
between-items = 、

## Before the page has started, and if it stops

needs-a-browser = 本游戏需要 JavaScript 和 WebAssembly，请使用 2024 年或更新的浏览器。
broken-title = 出错了。
broken-note = 页面已停止运行。保存在本浏览器中的全班结果不受影响。
broken-cause = 出错原因：
broken-results = 查看已存结果

## Small parts

brand = 彭尼游戏
quoted = “{ $text }”
against = { $first } 对 { $second }
place-of = { $place }/{ $all }
others = 另外 { $count } 个
games = { $count } 局
step-name = { $unit ->
    [card] 张
    [turn] 步
   *[toss] 次
}
step-names = { $unit ->
    [card] 发牌张数
    [spin] 转动次数
    [turn] 步数
    [draw] 抽取次数
   *[toss] 抛掷次数
}
step-verb = { $unit ->
    [card] 发
    [spin] 转
    [turn] 走
    [draw] 抽
   *[toss] 抛
}
points-measure = { $unit ->
    [tricks] 墩
    [cards] 张
   *[points] 分
}
steps = { $count } { step-name }
close = 关闭
copy = 复制
save = 保存
stop = 停止
undo = 撤销
redo = 重做
reveal = 揭晓
hide = 隐藏
exactly = 精确值
working-it-out = 正在计算
held = 这大约需要 { $time }。
held-unknown = 已经算了很久，还要多久无法估计。
held-go-on = 继续计算
time-left = 大约还要 { $time }
duration-seconds = { $count } 秒
duration-minutes = { $count } 分钟
duration-hours = { $count } 小时

## Players and faces

player-you = 你
player-me = 我
player-guest = 客方
player-host = 主方
named = { $name }：{ $label }
player-numbered = 玩家 { $number }
players-counted = { $count } 名玩家
outcome-tie = 平局
outcome-none = 无人获胜
court-cards = A J Q K
face-heads = 正面
face-tails = 反面
face-red = 红色
face-black = 黑色
face-green = 绿色

## The header and the views

document-title = { $subject } · { brand }
views = 栏目
present = 演示
share = 分享
game-change = 更改
game-done = 完成
figure-embed = 嵌入
figure-embed-named = 嵌入：{ $title }
figure-save = 保存
figure-save-named = 保存：{ $title }
footer-about = 彭尼游戏是一种抛硬币的赌局，后选的一方几乎总能占到便宜。本页面在你自己的设备上计算胜率，不会发送任何数据。
footer-download = 下载
history = 历史
history-early = 1969 年 10 月，沃尔特·彭尼在 { $journal } 上以“Penney-Ante”为题提出了这个游戏。1974 年 10 月，马丁·加德纳在 { $magazine } 上撰文介绍，并给出了约翰·康威计算胜率的法则；康威本人从未发表过它。
history-later = 借助一队赌徒的证明出自 S.-Y. R. Li，1980 年发表于 { $annals }。2010 年 8 月，Humble 和 Nishiyama 在 { $today } 上介绍了扑克牌版本。
licence = 许可协议
licence-summary = 你可以依照 MIT 许可协议复制、修改和发布本页面。所用的三款字体采用 SIL 开源字体许可协议。
view-play = 对战
view-why = 原理
door-perform = 表演
door-teach = 教学
door-explore = 探索
view-table = 所有对局
view-lab = 提问
view-hustle = 赌局
view-scoreboard = 记分
view-class = 课堂
view-games = 其他规则
view-nocoin = 没有硬币
question-play = 你赢得了我吗？
question-why = 我怎么知道的？
question-table = 谁克谁？
question-lab = 关于序列，随便问
question-hustle = 该怎么下注？
question-scoreboard = 用真硬币，谁领先？
question-class = 真抛起来也是这样吗？
question-games = 还有哪些规则？
question-nocoin = 没有硬币，三个人怎么抛？

## The titles of figures

title-play = 游戏
title-coin = 硬币与抛掷记录
title-graph = 状态图
title-score = 比分
title-replies = 所有应对的排名
title-opening = 开场赌局
title-trick = 诀窍
title-walk = 在状态图上游走
title-equations = 方程组
title-conway = 康威速算法
title-gamblers = 算一算账
title-ring = 没有最强的序列
title-paradox = 慢的也能赢
title-separate = 每回都重新抛
title-sliding = 一直连着抛
title-blocked = 试试先凑出“正正正”
title-setbacks = 失手之后
title-flow = 许多局同时进行
title-tree = 画成树状图
title-arrow = 箭头是怎么来的
title-gambler = 一位赌客
title-stacks = 抛一次，来一位赌客
title-overlaps = 由重叠求等待次数
title-exercise = 你来试试
title-matrix = 矩阵
title-table = 两两对阵
title-best = 各先手序列的最佳应对
title-beats = 谁克谁
title-question = 问题与答案
title-answers = 精确答案
title-length = 分布
title-bias = 胜率随 p 的变化
title-simulation = 模拟
title-bet = 赌局
title-match = 一场比赛的风险
title-openings = 各先手序列的赌法
title-drill = 速练
title-crib = 小抄卡
title-compare = 各组结果与精确概率
title-running = 累计获胜频率
title-fairness = 哪些规则能让游戏公平？
title-sticks = 三根小棒
title-excess = 偏差越来越小
title-counting = 数三角形

## Headings of columns

column-pattern = 序列
column-won = 胜局
column-so-far = 目前
column-exact = 精确值
column-node = 节点
column-leads-by = 去向
column-chance = 概率
column-opening = 先手
column-reply = 应对
column-wins = 胜
column-loses = 负
column-best-opening = 最佳先手
column-best-reply = 最佳应对
column-it-wins = 胜率
column-hustlers-rule = 老江湖的口诀
column-pair = 组合
column-fits = 吻合
column-binary = 二进制
column-worth = 总和
column-answer = 答案
column-length-when-won = 获胜时长度
column-wait-alone = 单独平均等待
column-wins-race = 竞赛胜率
column-outcome = 结果
column-decimal = 小数
column-break-even = 保本赔率
column-gain = 收益
column-lose-match = { $games } 局制落败
column-risk-under = 风险低于 { $risk }
column-behind-after = { $games } 局后落后
column-edge = 优势
column-group = 小组
column-share-of-second = 后者占比
column-line = 行
column-read-as = 识别为
column-game = 局
column-write-down = 记下每{ step-name }的结果
column-winner = 胜者
column-tally = 计数：赢一局画一笔
column-key = 按键
column-what-it-does = 作用

## The rule sets

classic-title = 经典竞赛
classic-rule = 一直抛，直到某位玩家的序列出现。先出现者获胜。
classic-surprise = 每个三位序列出现的可能性都一样，却个个都有克星。
classic-credit = Walter Penney，1969 年
cards-title = 扑克牌
cards-rule = 把洗好的一副牌逐张发成一堆。末尾几张的颜色与你的序列相同，这堆牌就归你，算一墩，然后重新开始匹配。
cards-surprise = 一副牌够比好几回，所以按墩数算，后手方的优势比抛硬币时大得多。
cards-credit = Humble 和 Nishiyama 的纸牌游戏
wheel-title = 轮盘
wheel-rule = 转轮盘看红黑，两色各 18 格。先出现的序列获胜。
wheel-surprise = 绿格会让胜率略有变化，但优势仍在后手方。
wheel-credit = Vallin 研究过此玩法；绿格的三种处理方式是我们定的
agarwal-credit = Agarwal 等，arXiv:2006.13002
start-title = 抢先一步
start-rule = 第一次抛掷只算给玩家 1，之后照常进行。
start-surprise = 整整让出一次抛掷，赌局还是不公平。
last-title = 最后一抛
last-rule = 玩家 2 的序列先出现时，再加抛一次。若恰好凑成玩家 1 的序列，就算平局。
last-surprise = 常用的应对靠早到一步取胜，所以用均匀硬币时，这条规则会拿走它一半的胜局。
twice-title = 出现两次
twice-rule = 先出现两次的序列获胜。重叠的也算，进度不清零。
twice-surprise = 能与自身重叠的序列，头一次来得慢，第二次却来得快。
coins-title = 两枚硬币
coins-rule = 两人各抛各的硬币，同步进行。可以选相同的序列。
coins-surprise = 各抛各的就没法半路截击，先手序列选得好，游戏就是公平的。
turns-title = 轮流写
turns-rule = 从玩家 1 开始，两人轮流写下能让自己的序列前进一步的那一面。先出现的序列获胜。
turns-surprise = 全无运气成分，可有些对局还是永远结束不了。
blended-title = 谈不拢就抛
blended-rule = 两人各自报出能让自己的序列前进一步的那一面。一致就写下来，不一致就抛硬币决定。
blended-surprise = 和对手要同一面，可能正好撞进对方的序列。
leaky-title = 未必结束
leaky-rule = 序列每次出现，都只以一定的概率结束本局。否则继续抛，进度不清零。
leaky-surprise = 用均匀硬币时，越难停下，游戏越公平，因为等长的序列出现得一样频繁。
leaky-credit = 我们对 Baldi 和 Bagnoli 论文的理解，arXiv:2005.12403
count-title = 全部计数
count-rule = 抛固定的次数。你的序列每出现一次得一分，重叠的也算，分高者胜。
count-surprise = 用均匀硬币时，“正正”和“正反”的平均得分相同，“正反”却赢得更多。
count-credit = Litt 的谜题；见 Ekhad 和 Zeilberger，2024 年
orbit-title = 任意换名
orbit-rule = 一个序列代表各面换名后得到的所有序列，所以 ABB 也表示 CAA：先是某一面，再连着两次另一面。
orbit-surprise = 等长的序列不再同样常见，因为有的代表得多，有的代表得少。
orbit-credit = Khovanova 和 Li，arXiv:2009.06080
order-title = 高低起伏
order-rule = 不断抽取随机数。最近三个数依次为最小、最大、居中时，就算出现了序列 132。
order-surprise = 起作用的不只是最近几次，而是此前的全部结果；概率一般是无理数。
order-credit = Elizalde 和 Lin，arXiv:2404.06585
rule-reminder = { $title }：{ $rule }
games-lead = 人们想过许多办法，或是让这个赌局变公平，或是让它更古怪。这里的每一种都能玩，也都已解出。
fairness-caption = 双方都选最佳的三位序列时，后手方胜率减去先手方胜率的差。
fairness-fair = 公平
axis-edge = 后手方的优势

## Their settings

setting-scoring = 获胜条件
scoring-tricks = 墩数最多
scoring-cards = 牌数最多
scoring-first = 先得一墩
setting-zeros = 零号格
zeros-one = 一个
zeros-two = 两个
setting-green = 绿格
green-breaks = 打断序列
green-wild = 算百搭
green-skip = 跳过不算
setting-ties = 同时完成时
ties-draw = 算平局
ties-restart = 重新开始
ties-continue = 继续抛
setting-stop = 停止的概率
setting-relabelling = 换名方式
relabelling-symmetric = 各面任意互换
relabelling-cyclic = 仅限轮换
condition-setting = { $label }：{ $value }。
condition-unequal = 各面出现的可能性不相等。
condition-chances = 概率分别为 { $chances }。
condition-fair = { $faces ->
    [2] 硬币质地均匀。
   *[other] { $faces } 个面出现的可能性相等。
}
condition-two-dice = 每次取两枚骰子的点数之和。10、11、12 可以照写，也可以写成 A、B、C。
condition-first = 第一次抛掷的概率：{ $chances }。
condition-after-face = “{ $face }”之后：{ $chances }。
condition-following = 每次抛掷都受前一次影响。
condition-in-turn = 轮流使用 { $coins } 枚硬币。
condition-coin = 第 { $number } 枚：{ $chances }。
condition-made = 已经抛出 { $tosses }，一切从这里算起。
condition-limit = 满 { $steps }即停止。

## Setting up a game

pattern-field = { $name }：序列
pattern-place = { $name }，第 { $place } 位：{ $face }
best-reply = 最佳应对
my-reply = 我的应对
choose-for-me = 替我选
length = 长度
length-beside-field = 长度
shorter = 缩短
longer = 加长
remove-player = 移除 { $name }
add-player = 添加玩家
add-best-reply = 添加最佳应对
rules = 规则
options-tossing = 抛掷
options-rules = 规则与硬币
options-looks = 名字与外观
name-field = 名字 { $number }
limit-in-steps = { step-names }上限
no-limit = 不限
played-with = 道具
played-with-coin = 一枚硬币
played-with-die = 一枚骰子
played-with-two-dice = 两枚骰子求和
played-with-letters = 英文字母表
played-with-own = 自定义的面
faces = 各面
weights = 权重
weights-equal = 相等
chance-of-face = “{ $face }”的概率
bend-the-coin = 让硬币不均匀
chances-as = 概率显示为
format-fraction = 分数
format-odds = 胜负比
format-percent = 百分数
theme = 主题
theme-auto = 跟随系统
theme-light = 浅色
theme-dark = 深色
hide-answers = 隐藏答案
notice-lost = 新游戏未能保留{ $things }。点浏览器的“后退”可撤销更改。
lost-faces = 你设定的面
lost-chances = 各面的概率
lost-patterns = 你的序列
lost-some-patterns = 你的部分序列
lost-limit = 次数上限
options-coin = 更多硬币
after-label = 已抛出
after-note = 例如“正正”。每局都从这里开始。
next-label = 每一面之后
next-note = 抛出各面后，下一次的权重：3,1; 1,3 是一枚爱重复上次结果的硬币。
cycle-label = 轮流用的硬币
cycle-note = 每枚硬币的权重：1,1; 1,2 表示先用均匀的，再用不均匀的。
lost-tosses-made = 已抛出的结果
lost-tosses = 你实抛的结果

## Playing

pick-any = 任选{ $length ->
    [1] 一次
    [2] 连抛两次
    [3] 连抛三次
    [4] 连抛四次
    [5] 连抛五次
    [6] 连抛六次
   *[other] 连抛 { $length } 次
}的结果。
headline-boast = { pick-any }我多半能赢你。
take-step = { $unit ->
    [card] 发牌
    [spin] 转一次
    [turn] 下一步
    [draw] 抽一次
   *[toss] 抛一次
}
toss-by-tapping = { $unit ->
    [card] 发一张牌
    [spin] 转轮盘
   *[toss] 抛硬币
}
points-name = { $unit ->
    [tricks] 墩数
    [cards] 牌数
   *[points] 得分
}
points = { $count } { points-measure }
games-won = 获胜局数
play-a-match = 跟我比一场
keep-score = 面对面记分
finish-game = 玩完本局
too-long-to-play = 这样的对局太长，玩不到头。精确答案却不用等。
autoplay = 自动玩
pause = 暂停
pause-autoplay = 暂停自动玩
speed = 速度
speed-slow = 慢
speed-brisk = 快
speed-games = 一次一局
by-hand = 手动
seed = 种子
replay = 重放
new-seed = 换种子
about-the-seed = 这些结果由种子 { $seed } 生成。点“重放”可从头再看一遍。
coin-caption = 目前每{ step-name }的结果，以及各序列的进度。
free-play = 自由对局
stage-caption = 点一下序列里的硬币，就能把它翻过来。
seat-so-far = 至今
seat-share = 至今 { $percent }
seat-chance = 概率
score-caption = 横条是目前所占局数的比例，竖线是精确概率。
score-caption-hidden = 横条是目前所占局数的比例。
games-more = 另外 { $count } 种玩法
fairness-conclusion = 双方都不失误时，这 { $all } 种玩法中有 { $count } 种完全公平。
twist-only = 只算给 { $pattern }
twist-goes-on = { $pattern }：继续
twist-relabellings = 这些都算 { $pattern }。
secret-hidden = 已隐藏
sticks-caption = 每个数是一根小棒的长度。
excess-conclusion = 可选的数越多，正面的概率越低：从 { $narrowest } 降到 { $widest }。
counting-conclusion = 各数不超过 { $n } 的 { $triples } 个三元数组中，有 { $triangles } 个能构成三角形。
tape-progress = { $pattern } 共 { $length } 位，已对上 { $matched } 位。
tape-to-go = { $pattern } 至少还差 { $count } 位。
tape-for-ever = ↻ 无限循环
asks-for = 要“{ $face }”
next-named-turn = 下一步：轮到{ $name }
next-your-turn = 下一步：轮到你
next-hustlers-turn = 下一步：轮到老江湖
next-agreed = 下一步：双方一致
next-coin-decides = 下一步：抛硬币决定
status-ready = 随时可以开始。
status-playing = 进行中……
status-played = 已玩 { games }。
status-wins = { $pattern } { $wins }
status-shown = { $shown }。
status-won = { $pattern } 获胜，用了 { $steps }。
status-won-on-points = { $pattern } 以 { points }对 { $other } { points-measure }获胜。
status-won-first-trick = { $pattern } 用 { $steps }拿下第一墩，获胜。
status-tie-on-points = 平局，各得 { points }。
status-tie = { $steps }后战平。
status-endless = 没完没了：谁也完成不了，每过 { $steps }就绕回同一个节点。
status-no-winner = { $steps }内无人获胜。
status-goes-on = { $patterns } 出现了。本局继续。
status-one-last-toss = { $patterns } 出现了。最后再抛一次。
status-trick = { $count ->
    [1] { $patterns } 拿下这一墩。
   *[other] { $patterns } 平分这一墩。
}
status-point = { $count ->
    [1] { $patterns } 得一分。
   *[other] { $patterns } 各得一分。
}
goes-to-you = 这局算你的。
goes-to-me = 这局归我喽。
goes-to-name = 这局归{ $name }。

## The opening

talk-rule = 一枚硬币一直抛，看谁选的三个先连着出来。
talk-again = 再挑三个。我心里有底。
talk-beaten = { $patterns } 已是我的手下败将。{ $left ->
    [1] 只剩一种了。
   *[other] 还有 { $left } 种可试。
}
talk-beaten-all = 所有选法我都赢了个遍，没有一种保险。
talk-thinking = { $pattern }？容我想想……
talk-reply = 那我要 { $pattern }。你来抛。
talk-match = 先赢{ $games ->
    [5] 五
   *[other] { " " }{ $games }{ " " }
}局的算赢。
talk-going-on = { $length ->
    [1] 好戏开场。
    [2] 还看不出名堂。
    [3] 接着抛。
   *[other] 还没有。再来。
}
talk-you-need = { $face ->
    [H] 再来个正面，你就赢了。
   *[T] 再来个反面，你就赢了。
}
talk-i-need = { $face ->
    [H] 再来个正面，可就归我了。
   *[T] 再来个反面，可就归我了。
}
talk-yours = { $pattern }。这局算你的。
talk-mine = { $pattern }。这局归我喽。
talk-score = 你 { $yours }，我 { $mine }。
talk-your-match-point = 你的赛点。
talk-my-match-point = 我的赛点。
talk-decider = 这一局定胜负。
talk-match-over = 胜负已分。
talk-i-win = { $mine } 比 { $yours }，承让了。
talk-you-win = { $yours } 比 { $mine }，你赢了。有两下子。
talk-lucky = 哪三个出现的可能性都一样。难道我只是运气好？
talk-lucky-again = 我已经赢过 { $beaten } 种不同的选法了。还觉得是运气？
talk-upset = 我输得心服口服。不过这样的比赛，我输的概率只有 { $percent }。我怎么知道的？
tap-a-face = 点选正面或反面
take-back = 撤回第 { $place } 位：{ $face }
pattern-held = { $name }：{ $pattern }
nothing-chosen = 还没选
chips = { $name }：已赢 { $wins } 局，需赢 { $games } 局
play-it-out = 一口气比完
way-show-me = 教教我
way-another = 换三个试试
way-own-coin = 用我的硬币
matches-tally = 大比分：你 { $yours }，我 { $mine }
match-lost = { $pattern } 以 { $yours } 比 { $mine } 落败
match-won = { $pattern } 以 { $yours } 比 { $mine } 获胜
map-caption = 这张图标出最近三次的结果。每抛一次就沿一个箭头走一步，先到达的终点获胜。
show-the-odds = 显示胜率
hide-the-odds = 隐藏胜率
how-i-know = 我怎么知道的
how-i-know-teaser = 两两对阵的胜率
how-i-know-lead = 我是后选的，而每种选法都有克星。你选 { $opening }，我就选 { $reply }。
see-why = 看看其中的道理
choose-everything = 自选序列、规则和硬币
hustle-a-friend = 拿去逗朋友
invitation = 硬币连抛三次，结果随你挑。我赌你输。
invitation-note = 通往这个赌局的链接，不露半点玄机。
invitation-copied = 链接已复制。发给朋友吧，不会露馅的。
invitation-blocked = 这里无法复制。把这个网址发给朋友吧：{ $address }
invitation-saved = 这份副本没有网址，所以存成了文件，直接发文件就行。

## The scoreboard

scoreboard-set-up = 点硬币可翻面，点名字可修改。
scoreboard-ask = 抛出了什么？
scoreboard-match = { $name }以 { $won } 比 { $lost } 赢得比赛。
scoreboard-play-on = 可以接着玩，也可以新开一场。
scoreboard-way-back = 回到比赛：{ $matchup }
match-length = { $first_to ->
    [1] 一局定胜负。
   *[other] { $games } 局制：先赢 { $first_to } 局者胜。
}
scoreboard-no-real-toss = 这套规则下没有单次抛掷可供录入。
new-tally = 重新开始
new-match = 新开一场
crib-discreet = 备忘

## Verdicts

often-always = 每一局都
often-never = 没有一局
often-games-in = 平均 { $all } 局有 { $some } 局
often-percent = 在 { $percent } 的对局中
often-just-over-half = 在略多于一半的对局中
often-just-under-half = 在略少于一半的对局中
who-wins = { $matchup }，谁会赢？
verdict-within = { $pattern } { $often }能在 { $steps }内出现。
verdict-wait = 平均要{ step-verb } { $mean } { step-name }，{ $pattern } 才会出现。
verdict-nobody = 这个游戏谁也赢不了。
verdict-beats = { $winner } { $often }胜过 { $loser }。
verdict-even = { $first } 和 { $second } 势均力敌，谁都没有优势。
verdict-favourite = { $pattern } 赢面最大，{ $often }获胜。
verdict-no-favourite = 没有哪个序列独占上风。
never-wins-face = { $pattern } 不可能获胜：“{ $face }”永远不会出现。
never-wins-holds = { $pattern } 不可能获胜：它里面含有 { $other }，后者总是先出现。
never-wins-ends-in = { $pattern } 不可能单独获胜：它以 { $other } 结尾。
never-wins-too-long = { $pattern } 不可能获胜：它的长度超过了次数上限。
never-wins-rules = { $pattern } 在这个游戏中不可能获胜。
oddity-tie = 游戏{ $often }以平局告终。
oddity-tie-together = { $long } 和 { $short } { $often }同时完成，算平局。
oddity-out-of-steps = 游戏{ $often }会用完{ step-names }而无人获胜。
oddity-endless = 游戏{ $often }会没完没了：走到某一步后，谁也完成不了。
upset = 弱势方领先了。分出 { $wins } 局胜负后，出现这种情况的概率是 { $percent }：有优势不等于稳赢。
bounds = 算到 { $steps }，可以证明 { $pattern } 的胜率介于 { $low } 和 { $high } 之间。

## The graph

graph-nodes = { $order ->
    [0] 每个节点表示已对上的部分
   *[other] 每个节点表示最近 { $order } 次的结果
}
graph-follow = { graph-nodes }。沿箭头走，直到抵达某个序列。
graph-from-here = { graph-nodes }。从 { $node } 出发，{ $pattern } 的胜率是 { $chance }。
graph-with-chances = { graph-nodes }，并标有从该处出发时 { $pattern } 的胜率。
node-start = 起点
node-numbered = 节点 { $number }（{ $name }）
node-tie = 平局
node-ends-game = 本局结束
edge-else = 其他
edge-leads = { $edge } 到 { $node }

## The table and the replies

table-name = 每行一个先手序列，每列一个应对
table-meaning = 所在列的序列胜过所在行的序列的概率。
table-mirror = 把两面对调，当前对局就成了 { $opening } 对 { $reply }（虚线框），胜率不变。
table-axis-opening = 先手（先选）
table-axis-reply = 应对（后选）
table-key-opening = 先手占优
table-key-reply = 应对占优
table-key-game = 当前对局
table-all-beaten = 没有哪个序列是安全的：{ $all } 个都有克星
table-some-beaten = { $all } 个序列中，{ $beaten } 个有克星
table-none-beaten = { $all } 个序列都没有克星
replies-conclusion = 对付 { $opening }，没有比 { $reply } 更好的
beats-one-ring = 最佳应对最终绕进一个由 { $patterns } 个序列组成的环
beats-many-rings = 最佳应对最终绕进 { $rings } 个环
beats-arrows = 每个箭头都指向最佳应对。
map-heading = 八种选法
map-invitation = 你的序列就在这张图上。选定它，它就会亮起来。
map-race = 先到 { $goals } 者胜
graph-size = 整个游戏只需 { $nodes } 个节点
graph-always = 迟早会走到 { $pattern }
graph-steady = 结束之前，{ $pattern } 的胜率始终是 { $chance }
graph-range = 途中 { $pattern } 的胜率在 { $low } 到 { $high } 之间
graph-sure-from = 走到 { $nodes }，{ $pattern } 就赢定了
graph-sure-from-many = 从其中 { $count } 个节点出发，{ $pattern } 已经赢定了
table-cell = { $chance }：用 { $reply } 应对 { $opening }
table-cell-best = { table-cell }，最佳
table-too-large-as-text = 文本表格最多容纳 { $most } 个序列。
heat-map-name = 两两对阵。用方向键选择，按回车键开玩。按住上档键可大步移动，按 + 和 − 缩放。
zoom-in = 放大
zoom-out = 缩小
read-out = { $reply } 胜过 { $opening } 的概率
read-out-same = 序列相同
read-out-best = 最佳应对是 { $best }。
show-fractions = 分数
show-odds = 胜负比
show-percent = 百分数
show-numbers = 编号
first-rows = 共 { $length } 个，显示前 { $most } 个。
replies-name = 应对
replies-caption = { $opening } 的各种应对，从优到劣排列。
best-replies-name = 最佳应对
going-first = 如果非得先选，就选 { $openings }：这时最佳应对{ $often }获胜。
rule-misses = { $misses ->
    [0] 对每个先手序列，老江湖的口诀都能给出最佳应对。
   *[other] { $all } 个先手序列中，有 { $misses } 个用老江湖的口诀得不到最佳应对。
}
beats-only-rings = 图中只画出了环。
beats-too-large = 环中的序列不超过 { $most } 个，才能画出最佳应对。

## Why

see-the-working = 查看计算过程
start-again = 重新开始
why-rules = 你先选一串抛掷结果，叫作序列，然后我再选一个。这里你的是 { $first }，我的是 { $second }。我们一次接一次地抛下去，直到相邻的几次结果恰好排成其中一个序列，这个序列就赢了。
wins-often = { $pattern } { $often }获胜
windows-result = { $races } 局中 { $pattern } 赢了 { $won } 局。
blocked-question = “{ $first }”能胜过“{ $second }”吗？
blocked-finding = 只要出过反面，“{ $second }”必胜
setbacks-finding = 最后一步失手，{ $first } 保住 { $kept }，{ $second } 保住 { $other }
setbacks-last-row = 最后一行最关键：那时只差一次就赢了。
trick-finding = 我的结尾就是你的开头
flow-finding = { $games } 局中，{ $pattern } 赢 { $won } 局
flow-finding-wait = { $games } 局，每局约抛 { $each } 次
flow-stopped = 这些对局已经走完了。
tree-finding = 按分枝算，{ $second } 与 { $first } 是 { $on } 比 { $against }
tree-finding-none = 没有一枝是 { $first } 获胜
tree-finding-tangled = 这些分枝没法直接数
arrow-finding = 每抛一次，就挤掉最早的一次
equations-chance = 由方程解得，{ $pattern } 获胜的概率是 { $value }
equations-wait = 由方程解得，平均等待次数是 { $value }
gambler-finding = 一枚筹码要么变成 { $prize } 枚，要么输光
stacks-finding = 只有最后加入的赌客才可能还有筹码
gamblers-finding = b 与 a 之比是 { $on } 比 { $against } 时，账才平
overlaps-finding = 各处重叠相加，平均等待次数是 { $wait }
shortcut-finding = 四个数就算出 { $pattern } 的胜负比是 { $odds }
ring-finding = 顺着最佳应对走，会进入 { $count } 个序列组成的环
paradox-finding = { $slow } 单独等更慢，却{ $often }胜过 { $quick }
matrix-finding = 这个游戏是一条有 { $count } 个状态的链
lab-settings = 硬币、规则与外观
answers-finding = 平均对局长度是 { $mean }
answers-finding-spread = 平均对局长度是 { $mean }，标准差是 { $deviation }
statistic-finding = 平均值是 { $mean }，标准差是 { $deviation }
length-finding = 至少一半的对局在 { $steps }内结束
length-finding-long = 多数对局在 { $steps }后仍没有胜者
within-mark = { $steps }内：{ $percent }
bias-this-coin = 这枚硬币
exact-mark = 精确值 { $value }
band-mark = 95% 区间
simulation-question = 模拟结果会一致吗？
simulation-finding = 模拟的误差不超过 { $gap }
simulation-out-of-reach = 这无法用模拟来检验
bet-terms = 押 { $risk } 赢 { $prize } · { $games } 局制 · 风险低于 { $level } · 一晚 { $evening } 局
bet-terms-unread = 赌注、局制、风险与一晚的局数
bet-finding = 用 { $reply } 对 { $opening }，赔率要低于 { $odds }
bet-finding-anything = 用 { $reply } 对 { $opening }，什么赔率都有赚头
bet-finding-nothing = 用 { $reply } 对 { $opening }，什么赔率都没有赚头
bet-push = 没有唯一胜者的一局不计输赢，在比赛中则重来。
match-level = 风险上限 { $risk }
drill-question = 你能在 { $seconds } 秒内应对吗？
crib-finding = { $count } 个应对，全装得进钱包
why-shortened = 对于这个游戏，讲解略去了一部分。

why-unfair-title = 为什么不公平
why-fair-title = 为什么不总是公平
why-equal-chances = 抛 { $length } 次，两个序列出现的概率都是 { $chance }。那怎么会有强弱之分呢？{ why-separate }
why-unequal-chances = 抛 { $length } 次，{ $first } 出现的概率是 { $one }，{ $second } 是 { $other }。事情就这么简单吗？{ why-separate }
why-separate = 先看一种简单些的竞赛：每 { $length } 次为一批，透过窗口看一眼，看完就作废。先猜一猜，再看结果。
why-sliding = 那种竞赛每回都从头来，所以只有那两个概率起作用。可真正的游戏一次也不作废：窗口每回只滑动一格，里面除了最新的一次，其余都是看过的。这有影响吗？
windows-predict = { $kind ->
    [separate] 抛 { $length } 次。两个序列都不是，就作废，再抛 { $length } 次，直到其中一个出现。
   *[sliding] 一直抛，始终看最近 { $length } 次，直到其中一个序列出现。
}
windows-ask = 谁赢得更多？
windows-no-difference = 一样多
windows-next = { $kind ->
    [separate] 再抛 { $length } 次
   *[sliding] 再抛一次
}
windows-many = 比 { $races } 局
windows-half = 一半
windows-neither = { $kind ->
    [separate] 两个都不是。这批作废。
   *[sliding] 两个都不是。窗口滑动一格。
}
windows-won = 这局 { $pattern } 赢了。一局说明不了问题，多比几局看看。
windows-guessed = 你猜对了。
windows-surprise = 和你猜的不一样！
windows-fair = 这种竞赛是公平的
rigged-question = 硬币做了手脚吗？
rigged-answer = 没有。两种竞赛用的是同一枚均匀硬币，变的只是看结果的方式。不信就掏枚硬币试试。
# Word joiners (U+2060) keep each of these patterns on one line.
why-blocked = 一直连着抛，一个序列就可能挡住另一个的路。最明显的例子是“正⁠正⁠正”对“反⁠正⁠正”。你是“正⁠正⁠正”，连每次抛出什么都由你定。先来一个反面，再试试能不能赢。
blocked-invitation = 每次的结果由你选。出过反面以后，你还能让“正正正”抢在“反正正”前面吗？
blocked-after-tail = 已经出过反面了。现在试试连出三个正面。
blocked-lost = “反正正”先到了。只要出过反面，你刚连出两个正面，就凑成了“反正正”。所以“正正正”要赢，只能一开局就出现，概率是 { $chance }。
blocked-won = 你赢了，但全靠一次反面也没出。这只是下面各种开头中的一种，所以你的胜率是 { $chance }。现在先出一个反面试试。
blocked-starts = 一局可能的各种开头
blocked-starts-told = 各种开头，颜色表示谁必胜
due-question = 连出几次“{ $heads }”，就该轮到“{ $tails }”了吗？
due-answer = 不是。不管前面出过什么，每次抛出“{ $tails }”的概率都是 { $chance }。这里的道理并不需要硬币自己“找平衡”。
why-setbacks = 再看你这一对序列。假设一个序列开头很顺，接着却抛错了一次，我们叫它失手。这未必前功尽弃，因为最后几次的结果也许正好是新的开头。方框里是各序列保住的部分。
setbacks-miss = 失手
setbacks-keeps = 保住 { $kept }
setback-said = 抛出 { $tosses } 后，它保住 { $kept }。
setbacks-ambush = 这里还有个陷阱：{ $prey } 必须以 { $start } 开头，而这正是 { $hunter } 的结尾。
memory-question = 硬币没有记忆，进度为什么还有用？
memory-answer = 硬币不记得，桌上那一排结果却还在。下一次抛出什么，照样说不准；变了的是你还差几次。
why-trick = 我是这样选应对的：你的序列总得先开头，才能收尾，所以我拿你的开头当我的结尾。等你只差一次就赢的时候，我可能已经赢了。
trick-invitation = 来拼出我对 { $opening } 的应对。去掉你的最后一枚硬币，剩下的就是我的结尾。
trick-slide = 移动硬币
trick-choose-front = 这就是我的结尾。最前面该放哪一面？两种都试试。
trick-in-front = 前面放“{ $face }”
trick-best = { $reply } { $often }获胜，没有比它更好的应对了。所以我的口诀是：你的第二枚，翻面放最前。
trick-beaten = 口诀是把你的第二枚硬币翻面，放到最前。但在这里它不是最佳应对：按口诀得到的 { $reply } { $often }获胜，而 { $best } { $best_often }获胜。
trick-not-allowed = 按口诀得到的是 { $reply }，但这套规则不允许用它应对。
trick-other-front = { $reply } { $often }获胜。再试试另一面。
trick-same-pattern = 这样就成了 { $reply }，正是你自己的序列。试试另一面。
trick-other-not-allowed = 这套规则不允许用 { $reply } 应对。试试另一面。
trick-not-in-play = 本页游戏的对手是 { $pattern }，不是用诀窍得到的 { $reply }。
trick-play = 挑战 { $reply }
trick-turned-over = 翻面

why-how-unfair = 有多不公平
why-flow = 一局之中，要紧的只是序列已经对上了多少。下面每个方框就是这样一种局面，箭头表示再抛一次会走到哪里。这样的图叫作状态图，方框叫作节点。从起点一下子放进许多局，看看它们最后到了哪里。
flow-toss = 每局抛一次
flow-finish = 全部抛完
flow-waiting = { $games } 局都在起点。每抛一次，节点上的对局就按概率的比例分流到各个箭头。
flow-going = { $steps }后，还有 { $going } 局没结束。
handful-question = “{ $all } 局有 { $some } 局”，就是每 { $all } 局准赢 { $some } 局吗？
handful-answer = 不是，局数非常多时才接近这个比例。每局都是新的机会，运气又总是时好时坏。三局两胜时，{ $pattern } 仍有 { $percent } 的概率会输。
why-tree = 把同一张状态图展开，就成了树状图。从左往右看，一枚硬币代表抛一次。有人获胜，或者回到已画过的节点，这一枝就到头了。“再抛”只是耽误时间：走到这个岔口的对局，最终都会从别的分枝离开。
tree-wins = { $pattern } 胜
tree-loops = 再抛
tree-returns = 回到 { $node }
tree-one-round = 在每个岔口把对局分下去，“再抛”那一枝不分。这样，其中 { $won } 到达 { $second }，{ $lost } 到达 { $first }。若有剩下的，就退回去照样再分。
tree-tangled = 它们回到了不同的节点。列方程就能理清。
why-arrow = 那张状态图是专为一对序列画的。还有一张图，对哪一对都适用。它的节点就是最近 { $length } 次的结果，也就是滑动窗口里的内容。动手画几个箭头吧。
arrow-oldest = 最早
arrow-newest = 最新
arrow-caption = 窗口里原来是 { $from }。新的“{ $new }”进来，最早的“{ $old }”出去，就成了 { $to }。所以标着“{ $new }”的箭头从 { $from } 指向 { $to }。
why-walk = 可见，一局游戏就是沿着箭头游走，走到某个序列就停。虚线箭头永远走不到，因为那时本局已经结束。抛一抛，跟着走。节点的颜色表示谁在那里占优。

why-equations = 节点里的概率是怎么来的？把走到节点 x 时 { $pattern } 获胜的概率记作 f(x)。它只是一个数的记号，不表示相乘。节点上的对局会分流到各个箭头，所以这里的概率，就是箭头所指各处概率的加权平均。这样，每个节点都能列出一个方程。
equations-caption = { $sought ->
    [wait] w(x) 是从节点 x 出发平均还要抛的次数。
   *[chance] f(x) 是从节点 x 出发 { $pattern } 获胜的概率。
}
equations-graph = 状态图，标有已求出的值。
step-back = 上一步
step-next = 下一步
chance-that-wins = { $pattern } 获胜的概率
mean-wait = 平均等待次数
working-all = 显示完整过程
working-more = 还有 { $count } 个
working-earlier = 已得到
working-known = { $sought ->
    [wait] { $pattern } 一旦出现，就不用再等了。
   *[chance] 在 { $pattern } 已获胜的节点，概率是 1；在它不可能获胜的节点，概率是 0。
}
working-equation = { $sought ->
    [wait] 在其他节点，先为下一次抛掷记 1，再加上每个箭头的概率与所指节点等待次数的乘积。
   *[chance] 在其他节点，用走每个箭头的比例乘所指节点的概率，再相加。
}
working-loop = 节点 { $node } 可以回到自身。
working-twin = { $node } 和 { $twin } 的方程右边相同，所以两者相等。
working-substitute = 把 { $known } 的已知结果代入 { $node } 的方程。
working-gather = 两边同时减去 { $share } × { $unknown }，再除以 { $left }。
working-average = 前 { $order } 次抛掷决定从哪里出发。所以按各节点成为出发点的概率，求加权平均。
working-start = 每局都从起点开始，所以这就是答案。

why-gamblers-title = 赌客
why-gambler = 还有个更快的办法，得从赌场说起。一位赌客带着 1 枚筹码进场，赌接下来会依次抛出 { $pattern }。她一次一次地赌，每次都押上全部筹码。
gambler-right = 她押中了
gambler-wrong = 她押错了
gambler-bets = 她拿 { $held } 枚筹码押“{ $face }”，押中的概率是 { $chance }。押中就变成 { $prize } 枚，押错就输光。平均下来还是 { $held } 枚，所以这一注是公平的。
gambler-lost = 她空手离场，这一晚输了 1 枚筹码。
gambler-won = { $pattern } 出现了，她有了 { $held } 枚筹码。但这很少见。平均下来，她带走的还是带来的那 1 枚。
gambler-goes-on = 依此类推。如果 { $pattern } 完整出现，她就有 { $held } 枚筹码；但平均下来，她带走的还是带来的那 1 枚。
why-stacks = 现在给每个序列配一队赌客。每次抛之前，两队各来一位新赌客，带着 1 枚筹码，从头押本队的序列。下图中，赌客从哪一次加入，筹码就摞在那一次的下方。
stacks-toss = 抛一次
stacks-finish = 抛到结束
stacks-team = { $pattern } 队有 { $held } 枚
stacks-going = { $teams ->
    [1] 每抛一次投入 1 枚，全队至今已投入 { $paid } 枚。
   *[other] 每抛一次投入 1 枚，每队至今已投入 { $paid } 枚。
}
stacks-over = { $teams ->
    [1] { $pattern } 出现了。全队共投入 { $paid } 枚。再玩一局：投入会变，最后那几摞筹码却不会变。
   *[other] { $pattern } 获胜。每队各投入 { $paid } 枚。再玩一局：只要是 { $pattern } 获胜，最后那几摞筹码就都一样。
}
why-books = 一局不管多长，结局只有两种。设第一种在所有对局中占的比例为 a，第二种为 b。那么一队最后的筹码，平均就是第一种结局下的总数乘 a，加上第二种结局下的总数乘 b。每一注都公平，所以它等于这一队的平均投入。而两队的投入是一样多的。
gamblers-if = 若 { $pattern } 获胜（概率为 { $chance }）
gamblers-balance = 所以平均来说，{ $first } 队和 { $second } 队的筹码一样多：
gamblers-tidy = 把含 a 的项移到左边，含 b 的项移到右边：
gamblers-caption = 两者必有一胜，因此 { $pattern } { $often }获胜。
why-shortcut = 其实只要那四个总数就够了，而约翰·康威不进赌场就能算出来。假设某个序列刚刚出现，把它放在上面，再把某一队的序列放在下面逐格滑动。重叠的硬币全都吻合，就有一位赌客留下：这样的位置写 1，其余写 0。
why-shortcut-binary = 要紧的只是比例，所以康威把每摞筹码都减半。这样，从右往左各位依次代表 1、2、4……比如 101 就是 4 + 1。这种记数法叫作二进制。
why-shortcut-rule = 胜负比就是算账时那两个括号之比。我这边是“上你下你”减去“上你下我”，你那边是“上我下我”减去“上我下你”。
slide = 滑动
shortcut-write = 写
shortcut-worth = 代表
overlap-agrees = 重叠部分吻合：写 1，代表 { $worth }。
overlap-differs = 重叠部分不吻合：写 0。
one-over-other = { $top } 在上，{ $under } 在下
leading-numbers = 康威的四个数
shortcut-caption = { $pattern } 的胜负比是 (A − B) : (C − D) = ({ $a } − { $b }) : ({ $c } − { $d }) = { $odds }。也就是每输 { $against } 局就赢 { $on } 局，所以它{ $often }获胜。

why-ring = 那你自己挑最强的序列不就行了？找找看吧。从你的序列出发，找到它的最佳应对，再找这个应对的最佳应对，一直找下去。
ring-invitation = 从 { $pattern } 出发。每个箭头都从一个序列指向它的克星。
ring-next = 谁能赢它？
ring-step = { $loser } { $often }输给 { $winner }。那么 { $winner } 就是最强的吗？
ring-loses = { $loser } 输给 { $winner }
ring-which-loses = { $chain }，后者又输给 { $winner }
ring-caption = { $chain }。这是一个环，就像石头、剪刀、布。后选的人只要挑环上的下一个序列就行。
why-paradox = 也许，没有对手时出现得最快的序列就是最强的？连这也不对。看看下面这一对，以及它们单独出现平均各要抛多少次。
paradox-play = 玩这一对

why-exercise = 这是一对新序列，硬币是均匀的。两种方法任选一种来算。列方程时用的是表示“已对上多少”的小状态图，每局都从起点开始，所以答案就是 f(起点)。请填整数，或 3/4 这样的分数。
exercise-question = { $second } 胜过 { $first } 的概率是多少？
exercise-by-shortcut = 用速算法
exercise-by-equations = 列方程
exercise-another = 换一对
exercise-progress = { $done ->
    [0] 第 { $line } 行，共 { $all } 行。
   *[other] ✓ 对了。接着做第 { $line } 行，共 { $all } 行。
}
exercise-solved = ✓ 解出来了！试试另一种方法，或者换一对。
exercise-blank = 第 { $number } 空
exercise-check = 检查
exercise-hint = 提示
exercise-show = 帮我填上
exercise-slide = 求 { $letter }：{ $top } 在上，{ $under } 在下。把下面的向右滑，依次重叠 3 枚、2 枚、1 枚硬币，分别记 4、2、1 分，但重叠部分全部吻合才得分。最后相加。
exercise-look = { $end } 与 { $start }
exercise-slide-hint = 比较上排的结尾和下排的开头：{ $looks }。得到数字 { $digits }，从左往右各位代表 4、2、1。
exercise-share = 胜负比中，{ $pattern } 这一边是 { $first } − { $second }。
exercise-subtract-hint = 用 { $from } 减去 { $taken }。
exercise-chance = 把胜负比化成 { $pattern } 获胜的概率。
exercise-chance-hint = { $pattern } 每输 { $losses } 局就赢 { $wins } 局，也就是 { $wins } + { $losses } 局中赢 { $wins } 局。
exercise-equation = 根据起点的两个箭头，列出起点的方程。
exercise-equation-hint = 每个箭头对应均匀硬币的一面。走这个箭头的对局占几分之几？
exercise-algebra-hint = 开头是这样的：
mark-blank = 请先填好每个空。
mark-not-a-number = 这不是数。请写成 5 或 3/4 这样的形式。
mark-rounded = 很接近了。请用分数写出精确值。
mark-complement = 差一点：你填的是 1 减去答案的差。
mark-binary = 各位数字都对。再把它们代表的数加起来。
mark-wrong = 还不对。再试一次，或者看看提示。

why-wait-title = 要等多久
why-flow-wait = 一直抛，直到 { $pattern } 出现。要紧的只是它已经对上了多少。下面每个方框就是这样一种局面，叫作节点；箭头表示再抛一次会走到哪里。一次失手就可能退回去很远。一下子放进许多局，数数抛了多少次。
why-wait-equations = 每种局面叫作一个节点，用 { $pattern } 已对上的部分来命名。把从节点 x 出发平均还要抛的次数记作 w(x)，叫作它的平均等待次数。每个节点的等待次数，只取决于紧接着的那些节点。
why-stacks-wait = 现在，每次抛之前都来一位新赌客，带着 1 枚筹码，押法相同。下图中，赌客从哪一次加入，筹码就摞在那一次的下方。
why-overlaps = 每抛一次就加入一位这样的赌客，直到 { $pattern } 出现。合起来看，每抛一次，他们就投入 1 枚。每一注都公平，所以平均来说，总投入等于他们最后手里的筹码。谁能留到最后呢？只有这样的赌客：加入后抛出的那一段，既是 { $pattern } 的结尾，又是它的开头。
overlaps-caption = { $count ->
    [1] 除了整个序列，{ $pattern } 没有哪段结尾同时也是开头。所以只留下一位赌客。
   *[other] 每一行都既是 { $pattern } 的结尾，又是它的开头，所以留下 { $count } 位赌客。每人的筹码数是 1 除以那一行出现的概率。
}

why-matrix-title = 用于马尔可夫链课程
why-matrix = 表示“已对上多少”的状态图是一条吸收马尔可夫链。把非常返态排在前面，转移矩阵 P 的上半部分就是分块 Q 和 R。指向一个元素，可在图上找到它。
matrix-meaning = { $block ->
    [P] P 是转移矩阵：抛一次，从所在行的状态转移到所在列的状态的概率。
    [Q] Q 是 P 中从非常返态到非常返态的部分。
    [R] R 是 P 中从非常返态到吸收态的部分。
    [N] N = (I − Q)⁻¹ 是基本矩阵，给出各状态的平均访问次数。一行之和就是平均还要抛的次数。
   *[NR] NR 给出各种结局的概率，第一行就是这个游戏中各方的胜率。
}
matrix-entry = { $block ->
    [N] 从 { $from } 出发，平均访问 { $to } 的次数是 { $value }。
    [NR] 从 { $from } 出发，最终停在 { $to } 的概率是 { $value }。
   *[P] 抛一次，从 { $from } 到 { $to } 的概率是 { $value }。
}
matrix-copy = 复制为 { $format }
matrix-states = 状态依次为：{ $states }

## The lab's question

ask-race = 谁会赢
ask-wait = 要等多久
ask-within = 有多大可能
ask-sure = 要{ step-verb }多少{ step-name }
ask-count = 有多少次
ask-streak = 最多连续几次
ask-turns = { $unit ->
    [toss] 谁抛最后一次
   *[other] 最后轮到谁
}
blanks-race = { $patterns } 这场竞赛？
blanks-wait = 才会出现 { $patterns }？
blanks-within = 在 { $number } { step-name }内出现 { $patterns }？
blanks-sure = 才有 { $number } 的把握见到 { $patterns }？
blanks-count = 出现 { $patterns }（共抛 { $number } 次，{ $overlaps }）？至少 { $k } 次的概率是多少？
blanks-streak = 抛出 { $face }（共抛 { $number } 次）？至少连续 { $k } 次的概率是多少？
blanks-turns = （{ $number } 人轮流抛，直到出现 { $patterns }）？
blanks-wait-end = 以 { $patterns } 为目标的一局才会结束？
blanks-within-end = 以 { $patterns } 为目标的一局在 { $number } { step-name }内结束？
blanks-sure-end = 才有 { $number } 的把握结束以 { $patterns } 为目标的一局？
blanks-turns-end = （{ $number } 人轮流，直到以 { $patterns } 为目标的一局结束）？
joint-against = 对
joint-or = 或
blank-question = 问题
blank-within = 多少次以内
blank-sure = 多大把握
blank-turns = 人数
blank-n = 抛掷次数
blank-k = 至少
blank-overlaps = 重叠
blank-of = 连续出现的面
overlaps-counted = 计入重叠
overlaps-skipped = 不计重叠
any-one-face = 任意同一面
key-name = 序列的写法
key-try = 试试
key-repeat = 连续五次
key-any = 任意一面
key-either = 任一个
key-same = 三次相同
key-rising = 三次递增
key-each = 两个都有
key-every-face = 集齐各面
key-count = 第十次
famous-questions = 经典问题
famous-two-heads = “正正”对“正反”
famous-slower = 慢的序列反而赢
famous-three = 三人对局
famous-abracadabra = 等待 ABRACADABRA
famous-alike = 骰子连续三次同点
famous-double-six = 掷骰子：66 对 56
famous-sevens = 12 先于两个 7
famous-five-heads = 20 次中连出五个正面
famous-reds = 轮盘连出十次红
famous-every-face = 90% 的把握集齐各面
famous-count = “正正”出现几次
famous-streak = 100 次中的最长连续
famous-turns = 三人轮流抛“正正”
famous-sticky = 爱重复的硬币

## The question said back

words-any = 任意一面
words-then = { $first } 后接 { $second }
words-either = { $parts }（任一即可）
words-each = { $parts }（都要有，顺序不限）
words-repeat = 连续 { $times } 次{ $part }
words-count = 累计 { $times } 次{ $part }
words-same = 连续 { $length } 次相同的面
words-rising = 连续 { $length } 次递增的面
words-falling = 连续 { $length } 次递减的面
read-race = { $patterns } 之间的竞赛。
read-appears = 出现 { $patterns } 的概率。
read-wait = 等到 { $patterns } 出现所需的{ step-names }。
read-within = { $steps }内出现 { $patterns } 的概率。
read-sure = 要使 { $patterns } 出现的概率不低于 { $sure }，所需的最少{ step-names }。
read-turns = { $people } 人轮流抛，直到出现 { $patterns }，最后一次是谁抛的。
read-wait-end = 以 { $patterns } 为目标的一局的{ step-names }。
read-within-end = 以 { $patterns } 为目标的一局在 { $steps }内结束的概率。
read-sure-end = 要使以 { $patterns } 为目标的一局已结束的概率不低于 { $sure }，所需的最少{ step-names }。
read-turns-end = { $people } 人轮流，直到以 { $patterns } 为目标的一局结束，最后轮到的是谁。
read-count = { $steps }中 { $patterns } 出现的次数，计入重叠。
read-count-afresh = { $steps }中 { $patterns } 出现的次数，每次出现后重新匹配。
read-streak = { $steps }中“{ $face }”的最长连续次数。
read-streak-of-any = { $steps }中任意同一面的最长连续次数。
read-streak-after = 连续次数只算新抛出的结果。
means-wait = 这是平均所需的{ step-names }。
means-endless = 对局可能永远进行下去，所以没有平均对局长度。
means-within = 这是在 { $steps }内结束的概率。
means-within-limit = 这是在 { $steps }的上限内出现的概率。
means-needed = 到 { $steps }时，概率达到 { $percent }；再少就不够了。
means-never-sure = { step-names }再多，也达不到这么大的把握。
means-limit-comes-first = 达不到这么大的把握：对局在 { $steps }后停止，此时概率为 { $percent }。
means-sure-at-once = 对局开始之前就有这么大的把握。
means-first-is-last = 这是最后一{ step-name }恰好轮到第一个人的概率。
means-mean = { $kind ->
    [streak] 这是最长连续次数的平均值。
   *[count] 这是平均出现的次数。
}
means-at-least = { $kind ->
    [streak] 这是至少连续 { $k } 次的概率。最长连续次数平均为 { $mean }。
   *[count] 这是至少出现 { $k } 次的概率。平均出现 { $mean } 次。
}

## The lab's answers

fact-wins = { $pattern } 获胜的概率
fact-within = { $steps }内的概率
fact-needed = 有 { $sure } 把握所需的{ step-names }
fact-over-within = 对局在 { $steps }内结束的概率
fact-needed-to-end = 有 { $sure } 把握结束对局所需的{ step-names }
fact-seen-within = { $steps }内出现 { $patterns } 的概率
fact-needed-to-see = 有 { $sure } 把握见到 { $patterns } 所需的{ step-names }
fact-turn = 最后一{ step-name }轮到第 { $number } 人
fact-length = 每局平均{ step-names }
fact-variance = 方差（标准差 { $deviation }）
fact-endless-variance = 方差
fact-length-formula = “{ $face }”的概率为 p 时的平均对局长度
fact-wait-formula = 单独等 { $pattern } 所需的次数
wait-refused = 无法算出单独等 { $pattern } 所需的次数。
fact-mean = { $kind ->
    [streak] 最长连续次数的均值
   *[count] 平均出现次数
}
fact-exactly = 恰好 { $k } 次的概率
fact-at-least = 至少 { $k } 次的概率
fact-mean-formula = 抛 n 次的均值（n ≥ { $from }）
fact-variance-formula = 方差（n ≥ { $from }）
fact-mean-rate = 抛 n 次的均值（n 很大时）
fact-variance-rate = 方差（n 很大时）
rounded-value = { $value }（近似值）
distribution-caption = { $kind ->
    [streak] 最长连续次数最可能是 { $likeliest }。
   *[count] 出现次数最可能是 { $likeliest }。
}
axis-statistic = { $kind ->
    [streak] 最长连续次数
   *[count] 出现次数
}
axis-chance = 概率
axis-chance-over = 此时已结束的概率
axis-chance-decided = 此时已见分晓的概率
mean-mark = 均值 { $mean }
bias-needs-race = 只有竞赛才能画出胜率随 p 的变化，而这个问题问的不是竞赛。
simulation-comparison = { $label }：模拟值 { $simulated }，精确值 { $exact }。这样的模拟有 95% 误差不超过 { $reach }。
answers-name = 答案
infinite = 无穷大
chance-of-tie = 平局的概率：{ $chance }。
chance-of-none = 无人获胜的概率：{ $chance }。
over-within = 在 { $steps }内结束的概率是 { $by }，恰在这一{ step-name }结束的概率是 { $on }。
decided-within = 在 { $steps }内见分晓的概率是 { $by }，恰在这一{ step-name }见分晓的概率是 { $on }。
from-the-bottom = 自下而上：
within = 不超过
axis-steps-in-game = 一局的{ step-names }
axis-chance-of-ending = 恰在这一{ step-name }结束的概率
axis-chance-of-deciding = 恰在这一{ step-name }见分晓的概率
axis-p = “{ $face }”的概率 p
axis-chance-of-winning = 胜率
bias-alone = 用各种硬币时 { $pattern } 出现的概率。
bias-never-changes = 只要两面都可能出现，硬币怎么变，占优的一方都不变。
bias-only-level = 占优的一方从不被超过，但在 p = { $places } 处被追平。
bias-no-favourite = 只要两面都可能出现，就没有哪个序列单独占优。
bias-changes = 占优的一方在 p = { $places } 处改变。
bias-one-reply = 在试过的每个 p 值处，{ $opening } 的最佳应对都是 { $reply }。
bias-replies = 随着 p 增大，{ $opening } 的最佳应对先是 { $replies }。
bias-replies-sampled = 并非每个 p 值都试过，只在很窄的范围内最佳的应对可能被漏掉。
bias-reply-until = { $reply }（到 p = { $p } 为止），然后是 { $rest }
bias-strip = 应对
wins-with-chance = { $pattern } 获胜的概率为 { $formula }
long-formula = 一个很长的式子
simulate-a-million = 模拟一百万局
simulate-so-many = 模拟 { $count } 局
simulate-again = 再模拟一次
simulation-games = 局数
simulation-choose = 请选择…
simulation-invitation = 选好局数，看结果怎样逼近精确答案。
simulation-first-game = 第一局还没结束。这么长的对局可能要几分钟。
simulation-played = 已用种子 { $seed } 模拟 { games }。
simulation-played-at = 已用种子 { $seed } 模拟 { games }，每秒 { $speed } 局。
simulation-too-long = 这样的对局无法模拟到底：每局最多模拟 10¹⁰ 次抛掷。
axis-won-by = { $pattern } 获胜频率
axis-games-played = 已玩局数

## The bet

field-stake = 赌注（押 : 赢）
field-match = 比赛局数
field-risk = 风险上限
field-evening = 一晚的局数
bet-gain = 押 { $risk } 赢 { $prize } 时，每局的平均净得分
bet-match-loss = 输掉 { $games } 局制比赛的概率
bet-behind = { games }后落后的概率
other-replies = { $opening } 的最佳应对是 { $ours }，换了设置则是 { $others }。
reply-for = { $reply }（选“{ $value }”时）
axis-games-in-match = 比赛局数
axis-chance-of-losing = 输掉比赛的概率
best-of = { $games } 局制
no-such-match = 无
match-point = { best-of }：{ $percent }
match-shortest = 要让风险低于 { $risk }，比赛至少得是 { $games } 局制。
keep-score-of = 为 { $games } 局制比赛记分
match-none = 直到 { $most } 局制，都无法让风险低于 { $risk }。
openings-name = 赌法
openings-limit = 此表最多列出前 { $most } 个先手序列。
offer-below = 还不知道先手序列时，开出的赔率要低于 { $odds }：这样不管对方选什么，你都有赚头。
offer-anything = 哪个先手序列都赢不了，所以赔率随便开。
offer-nothing = 有的先手序列让你占不到优势，所以对方选定之前别开赔率。
drill-invitation = 屏幕上会闪出一个先手序列。在进度条走完之前，点选或键入最佳应对。
drill-caption = 没答对的先手序列还会再出现。
drill-start = 开始速练
drill-restart = 重新开始
drill-go-on = 继续
drill-to-go = 还剩 { $count } 个。
drill-pace = 你每题用时 { $seconds } 秒。
drill-late = 太慢了。
drill-correction = { $opening } 的最佳应对是 { $best }。
drill-by-heart = 这一个用口诀得不出来，得背下来。
drill-done = 练完了，错了 { $mistakes } 次。
crib-caption = 先是客方的序列，再是主方的。打印出来有银行卡那么大。
crib-too-large = 一张卡最多容纳 { $most } 个先手序列。
patter-invite = { $things ->
    [colours] “红也行，黑也行，随便连着说 { $length } 个颜色。
    [coins] “正也行，反也行，随便连着说 { $length } 个。
    [letters] “随便写 { $length } 个字，每个都得是 { $faces }。
    [ranks] “把 1 到 { $length } 随便排个顺序。你那 { $length } 个数抽出来，大小就得照这个排。
    [shapes] “从 { $faces } 里随便连着说 { $length } 个。换名得到的也都算你的。
   *[faces] “从 { $faces } 里随便连着说 { $length } 个。
}一共 { $openings } 种，让你先挑。”
patter-reply = “那我就……嗯，就这个吧。”别说得太急。
patter-hands-off = { $unit ->
    [card] “牌你来发，我碰都不碰。”
    [spin] “你来转，我碰都不碰。”
    [turn] “不用硬币，不靠运气：咱俩轮流写一个字。你先来。”
    [draw] “数你来抽，我碰都不碰。”
   *[toss] “你来抛，我碰都不碰。”
}
patter-close = 只赌积分，玩完再揭开谜底。
print-card = 打印卡片
play-for-points = 只赌积分。这个赌局最有意思的，是事后讲明白其中的道理。

## A class

hands-up = 举手表决：谁赢得更多？
hands-were = 举手结果：{ $votes }。实际上：{ $verdict }
vote-count = { $hands } 人选 { $label }
vote-no-difference = 一样多
vote-another = 其他
vote-one-more = 给 { $label } 加一票
vote-not-hands = { $text }不是人数。请填 0 或更大的整数。
chance-show = 显示精确概率
chance-hide = 隐藏精确概率
classes = 班级
class-first = 第一个班
class-numbered = { $number } 班
class-new = 添加班级
class-which = 这是哪个班？
class-has-begun = “{ $name }”里有上一节课的投票或结果。新的班级从零开始，原有的会保留。
class-name = 班级名称
class-use = 使用这个班级
class-go-on = 继续上一节课
hidden-until-revealed = 揭晓答案后显示。
results = 结果
quick-row = 添加小组
quick-add = 添加
quick-not-wins = { $text }不是胜局数。请填 0 到 { $most } 的整数。
quick-unfinished = 这一行还没有计入。请填完，或再按一次跳过它继续。
quick-left-out = { $text }已输入但未添加，因此没有计入。
results-label = 也可以输入或粘贴，每组一行：先写组名，再写 { $first } 和 { $second } 的胜局数，或者该组的抛掷记录。
results-hint = 第一组, 3, 7
results-folded = 这些结果有 { $lines } 行，这个框放不下。可以在下表中取消勾选某些行，或全部清空。
results-unfold = 仍要显示（较慢）
results-open = 打开文件
results-export = 导出为 CSV
results-clear = 清空
file-reading = 正在读取文件……
file-add-or-replace = 这里已有数据。{ $name }中的行是添加进来，还是替换它们？
file-add = 添加
file-replace = 替换
file-cancel = 取消
file-other-sheets = 只读取了工作簿的第一张工作表，未读取：{ $names }。如有需要，请把其中的行粘贴进来。
file-too-large = 该文件超过了 2 MB 的结果上限。这里的内容没有改动。
file-not-a-sheet = 该文件既不是文本，也不是可读取的工作簿。请另存为 CSV 或 .xlsx。这里的内容没有改动。
file-reader-not-loaded = 未能下载用于读取文件的组件。请联网后重新打开文件，或直接粘贴其中的行。
carry-from = 你最近录入的数据保存在 { $game } 名下。
carry-reversed = 可以复制过来，各序列的胜局数不变。
carry-unsound = 等那边每一行都能识别后，就可以复制过来。
carry-as-typed = 如果本来就是为这个游戏录的，可以原样复制过来：第一个数算给 { $first }，第二个数算给 { $second }。
results-adopt = 计入这个游戏
results-kept-for = 已存有结果的游戏
results-saved = 结果保存在本浏览器中，不会传出这台设备。苹果浏览器会在一周未访问后清除它们，请及时导出。
results-saved-bare = 结果已保存在本浏览器中，但空间不足，刷新后将无法撤销。
results-cannot-save = 本浏览器无法保存这个游戏的结果。离开前请先导出。
results-damaged = 本浏览器为这个游戏保存的数据已损坏，无法打开。数据将原样保留，所以现在录入的内容不会保存。
results-from-later = 本浏览器中这个游戏的数据是由新版页面保存的。数据将原样保留，所以现在录入的内容不会保存。
results-save-copy = 下载原有数据
results-overwrite = 覆盖原有数据
rows-understood = 各行识别结果
rows-shown = 共 { $all } 行，显示 { $shown } 行。
rows-show-more = 显示更多
more-faults = 另有 { $count } 处。
groups-earlier = 此前还有 { $count } 组，均已计入。
role-of-column = 第 { $number } 列是
role-name = 组名
role-wins = { $pattern } 胜局
role-tosses = 抛掷记录
role-ignore = 忽略
role-games = 总局数
role-is-in = { $role }：{ $columns }
column-numbered = 第 { $number } 列
ask-layout = 从第 { $line } 行起，哪几列计入？请选一种读法，或使用表格上的菜单。
ask-complete-layout = 请用表格上的菜单为 { $first } 和 { $second } 各选一列胜局数，或者只选抛掷记录列。
ask-one = 有些抛掷结果记成了数字。1 代表哪一面？
one-is = 1 是{ $face }
ask-total = 第 { $line } 行{ $text }可能是其他行的合计。是吗？
answer-group = 是小组，计入
answer-total = 是合计，不计入
count-line = 计入第 { $line } 行
leave-line-out = 不计入第 { $line } 行
count-all = { $count } 行全部计入
leave-all-out = { $count } 行全部不计入
remark-repeated = 第 { $line } 行与第 { $first_line } 行同名，都叫{ $name }。两行均已计入。
remark-unusual = 第 { $line } 行有 { games }，而多数小组约为 { $usual } 局。已计入。
remark-unusual-named = 第 { $line } 行的{ $name }有 { games }，而多数小组约为 { $usual } 局。已计入。
remark-wrong-total = 第 { $line } 行的名称不像小组，因此未计入；但它也不等于各组之和。
read-as-wins = { $first }，{ $second }
read-as-tosses = { $first }，{ $second }（共 { $steps }，余 { $left }）
read-as-continued = 接上一行
read-as-title = 标题，不计入
read-as-header = 表头
read-as-total = 合计，不计入
read-as-doubtful = ? 小组还是合计
read-as-left-out = 不计入
read-as-fault = ✗ 无法识别
row-fault = 第 { $line } 行：{ $cause }
row-open-quotation = 引号只有前一半。请删去。
row-stray-header = 这一行写了两个序列，却没有数字。如果是小组，请写上胜局数；如果是表头，请删去。
row-extra-cell = { $text }超出了最后一列。请删去，或让每组各占一行。
row-part-game = { $text }既不是获胜的序列，也不是完整的对局。请改正，或把抛掷记录全放进一个单元格。
row-incomplete = { $text }既不是两个胜局数，也不是一串抛掷记录。请补全。
row-too-many-wins = { $text }超过了每行 { $most } 个胜局的上限。
row-wrong-sum = 胜局数与其他各行给出的总数对不上。请检查是否写错或漏写。
row-missing-wins = 缺少一个胜局数。一局没赢请写 0。
row-not-wins = { $text }不是胜局数。请填 0 或正整数。
nothing-pooled = 每一行结果都能识别后，才会汇总。
group-numbered = 第{ $number }组
whole-class = 全班
total = 合计
comparison-empty = 全班的结果会边录入边画在这里。
comparison-none = 还没有对局
comparison-won = { games }中 { $pattern } 赢了 { $wins } 局。
comparison-cut-games = 成行的抛掷记录会丢掉没下完的那一局，所以这里 { $pattern } 应赢得其余各局的 { $cut }，而不是 { $whole }。
comparison-first-groups = 图中只画出前 { $most } 组，汇总则包括所有小组。
surprise-none = 这不意外：这样的试验做 20 次，约有 19 次它会赢 { $fewest } 到 { $most } 局。
surprise-mild = 有点意外：预计是 { $fewest } 到 { $most } 局。单凭偶然偏离这么多，大约 { $times } 次才有一次。
surprise-great = 非常意外：预计是 { $fewest } 到 { $most } 局。请检查两列是否填反了。
demonstration-none = 既然没有哪一方占优，玩再多局也演示不出优势。
demonstration-needs = 要让 { $pattern } 在 20 次演示中有 19 次领先，每次需要玩 { games }。
demonstration-too-long = 要让 { $pattern } 在 20 次演示中有 19 次领先，每次需要玩的局数超过 { $most }。
axis-share-won-by = { $pattern } 获胜频率
exact-with-range = 精确值 { $percent } 及预计范围
running-caption = 逐行累加时，{ $pattern } 获胜的频率。
running-conclusion = { games }之后，{ $pattern } 赢了 { $share }
worksheet = 学习单
print-worksheet = 打印学习单
see-worksheet = 先预览
handout = 版本
handout-equations = 状态图与方程
handout-tree = 简易版：计数与树状图
worksheet-pages = 第 1 页给学生，第 2 页是参考答案。
worksheet-pages-hidden = 隐藏答案时，只打印学生页。
worksheet-title = { brand }：{ $matchup }
worksheet-name = 姓名 ________________________
worksheet-predict = 1. 猜一猜
worksheet-prediction =
    谁赢得更多？   { $boxes }   ☐ 一样多
    为什么？____________________________________________________________
worksheet-play = 2. 玩一玩
worksheet-explain = 3. 说一说
worksheet-pool = 汇总全班的结果。你发现了什么？能用这两个序列的特点来解释吗？
worksheet-task = 顺着箭头，填写空白的节点。设 f(x) 为从节点 x 出发 { $pattern } 获胜的概率，补全方程并求解。
worksheet-graph = 待填写的状态图。
worksheet-conclusion = 所以 { $pattern } 获胜的概率是 ________
tree-mark = { $shape }（{ $pattern } 先出现）
tree-task = 树状图列出了前 { $tosses } 次抛掷所有可能的结果。从上往下沿每条路径走，在方框里画上 { $marks }。如果这局还没结束，就空着。
tree-summary = 前 { $tosses } 次抛掷的树状图，每条路径下有一个方框。
tree-count = { $paths } 条路径中，{ $pattern } 赢了 { $wins } 条。
tree-question =
    两个序列赢的路径一样多吗？找一条路径，看看其中一个是怎样挡住另一个的。
    ______________________________________________________________________________
tree-lesson = 每个粗圆圈表示一局在此结束。各条路径是等可能的，所以由这些条数可得提早获胜的概率。空着的路径还会继续，上面的概率把它们也算在内了。
key-no-tree = 树状图从略：它要求硬币均匀，且序列不超过四位。
key-title = 参考答案：{ $matchup }
key-graph = 已解出的状态图。
key-no-graph = 状态图和方程从略：它们要求节点不超过 { $most } 个，且没有次数上限。

## The lesson

lesson-start = 开始上课
lesson-summary = 一节 50 分钟的课，配投影仪和翻页笔：猜想、两人对局、汇总结果、探究原因。
lesson-needs-two = 这节课需要两个序列对阵的游戏。
lesson-stages = 教学环节
lesson-next = 下一步
lesson-notes = 教师：
stage-predict = 猜想
stage-show = 示范
stage-play = 试验
stage-pool = 汇总
stage-compare = 比较
stage-explain = 解释
stage-twist = 拓展
predict-title = 两个序列，谁先出现
predict-notes = 5 分钟。讲清规则，统计举手人数，每种意见各请一名学生说说理由。
show-title = 先看一局
show-notes = 5 分钟。按“下一步”逐次抛完一局。若用真硬币，按 H（正）或 T（反）键录入每次的结果。
play-title = 两人一组，动手试试
play-notes = 12 分钟。每组发一枚硬币、一张学习单。每分出一次胜负，就从头再抛。
pairs-choose = 每人选一个序列。
pairs-repeat = 玩十局，记下胜负。
pairs-scan = 扫码记分
pool-title = 报出你们的比分
pool-notes = 6 分钟。输入组名和两个数，按回车键。问问现在谁想改主意。
pool-paste = 粘贴、打开或修改数据
compare-title = 只是运气吗？
compare-notes = 5 分钟。提问：为什么各组的结果比全班的结果离那条线更远？
explain-title = 一局就是一次游走
explain-notes = 4 分钟。按“下一步”走完一局。每次抛之前，问问谁的局面更有利，为什么。
solve-title = 从各节点出发的胜率
solve-notes = 8 分钟。每一行先让学生在学习单上完成，再展示。
twist-title = 有保险的序列吗？
twist-notes = 5 分钟。点选学生提出的序列。按“下一步”，看每个赢家又输给谁。
twist-invitation = 如果我后选，你想要哪个序列？
twist-ring = 我们绕了一圈又回来了，就像石头、剪刀、布。
twist-none-safe = 没有保险的序列。谁后选，谁就有优势。
twist-some-safe = { $count ->
    [1] 只有 { $patterns } 是保险的。
   *[other] 有 { $count } 个是保险的，比如 { $patterns }。
}
twist-beaten-by = 输给
twist-how-often = 概率为 { $percent }
twist-safe = 是保险的
view-homework = 作业
question-homework = 布置什么作业？
homework-lead = 最多 { $most } 名学生，每人一份题目不同、难度相当的作业。种子相同，作业就相同。
homework-level = 类别
level-triples = 三次抛掷的序列
level-longer = 更长的序列
level-bent = 不均匀硬币
level-waits = 等待次数
level-three = 三名玩家
level-mixed = 四类难题混合
homework-students = 学生人数
homework-new = 换一批题
homework-print = 打印
homework-latex = LaTeX
homework-gift = GIFT（用于 Moodle）
homework-preview = 预览
homework-worked-key = 这份作业的解答过程
homework-all-answers = 全部作业的答案
homework-hidden = 隐藏答案时，打印和 LaTeX 都不含参考答案。
homework-sheet = 第 { $number } 份
homework-sheet-column = 编号
homework-question = 题 { $number }
homework-question-column = 题 { $number }
homework-in-brief = { $matchup }；正面概率 { $chance }
homework-title = { brand }：{ $sheet }
homework-assignment = { $level }，种子 { $seed }
homework-instructions = 请写出计算过程，并用分数或整数给出精确答案。
homework-fair-coin = 一枚均匀硬币会抛出正面（{ $heads }）或反面（{ $tails }）。
homework-bent-coin = 一枚不均匀硬币抛出正面（{ $heads }）的概率是 { $chance }，否则抛出反面（{ $tails }）。
homework-race = 反复抛掷，直到连续几次的结果组成序列 { $patterns } 中的一个，该序列获胜。{ $pattern } 获胜的概率是多少？
homework-wait = 反复抛掷，直到连续几次的结果组成序列 { $pattern }。从第一次算起，平均要抛多少次？
homework-places = 请用小数作答，四舍五入保留 { $places } 位小数。
homework-key = 参考答案
homework-nodes = 节点是最近几次抛掷中能作为某个序列开头的最长一段；如果没有，就是“{ node-start }”。每抛一次，就沿一个箭头走到下一个节点。
homework-unknowns = 从节点 x 出发，f(x) 是所问序列获胜的概率，w(x) 是平均还要抛的次数。
homework-checked = 每个答案都由方程解出，并用康威公式验算过。
homework-class-size = 作业可布置给 1 到 { $most } 名学生。
homework-unchecked = 两种方法对同一道题得出了不同的答案，因此没有生成作业。这是页面的错误，请换一批题再试。

## No coin

nocoin-lead = 每人心里想一个正整数。如果每个数都小于另外两数之和，就算正面。
secret-label = { $person ->
    [0] 甲
    [1] 乙
   *[2] 丙
}
secret-hint = 一个数
secret-mistaken = { $field }须是正整数，最多 { $most } 位。请重新输入：三个数都还没有亮出。
show-the-numbers = 亮出数字
new-numbers = 重新选数
field-range = 范围：从 1 到
range-weekdays = 星期几
range-months = 月份
range-days = 几号
range-birthdays = 真实生日
sticks-example = 三条线段能围成三角形，就算正面，比如 3、4、5。
sticks-heads = { $second } + { $third } 大于 { $longest }，小棒能围成三角形：正面。
sticks-tails = { $second } + { $third } 不大于 { $longest }，小棒围不成三角形：反面。
nocoin-is-it-fair = 这公平吗？
heads-up-to = 如果每人从 1 到 { $largest } 中等可能地选数，正面的概率是 { $chance } ≈{ "\u00a0" }{ $rounded }
heads-by-birthdays = 如果每人报出自己的生日是几号，正面的概率是 { $chance } ≈{ "\u00a0" }{ $rounded }
play-with-this-coin = 用这枚“硬币”玩彭尼游戏
birthdays-are-uneven = 选数必须是等可能的。真实生日却不是，因为有的月份没有 29、30 或 31 号：算出来是 { $real }，而不是 { $even }。
nocoin-agree-first = 要先约定最大的数。在全体正整数中，没法等可能地选数。
nocoin-trusts = 这个办法全靠自觉：只要有一个人写个特别大的数，就必定是反面。
nocoin-credit = 这个想法来自 Abrazolica 博客。
axis-largest-number = 最大的数 n
axis-chance-of-heads = 正面的概率
excess-weekdays = 星期几
excess-months = 月份
excess-days = 几号
excess-caption = 正面的概率比二分之一多 1/(2n²)：选星期几时多 { $weekdays }，选月份时多 { $months }，选几号时多 { $days }。
counting-face = { $person ->
    [0] 甲选 { $n }
    [1] 乙选 { $n }
   *[2] 丙选 { $n }
}
counting-layer = 在最大数为 { $n } 的三元数组中，突出显示的能构成三角形：三个各有 { $staircase } 格的阶梯，加上角上一格，共 { $layer } 个。
counting-caption = 逐层累加，得到 { $counts }……即 n(n²+1)/2。

## The projector

view = 栏目
previous-figure = 上一图表
next-figure = 下一图表
full-screen = 全屏
exit = 退出
show-page-again = 恢复显示页面
qr-code = 二维码
qr-title = 扫码打开这个游戏
qr-summary = 下方网址的二维码
qr-too-long = 链接太长，无法生成二维码。
keys = 快捷键
key-forward = Page Down、→ 或空格
key-forward-does = 下一次抛掷、下一步或下一环节
key-back = Page Up 或 ←
key-back-does = 退回一步
key-slides = ↓ 和 ↑
key-slides-does = 下一个、上一个图表或环节
key-faces = H 和 T
key-faces-does = 录入实抛结果：H 为正，T 为反（扑克牌和轮盘：R 为红，大写 B 为黑）
key-blank = { "." } 或 b
key-blank-does = 暂时隐去画面
key-help-does = 显示本列表

## Share and embeds

for-your-blog = 放进你的博客
opening-caption = 一枚均匀硬币，先赢 { $games } 局者赢得比赛。
look-transparent = 透明
look-serif = 衬线字体
look-no-caption = 不带图注
look-background = 背景
look-colours = 玩家颜色
look-channel = 频道
look-channel-hint = 任意名称
look-channel-note = 同一篇文章里频道相同的图表，会随读者的选择一起变化。
poor-contrast = 有些颜色在这个背景上看不清。请调深或调浅，或换一个主题。
embed-needs-host = 在上方填好页面的托管地址，这里就会显示嵌入代码。
link-too-long = 这个网址有 { $length } 个字符，而许多服务器只接受约 { $most } 个以内的。请减少抛掷记录或小组，或者保存为图片。
notice-no-picture = 这个游戏画不出此图表，所以没有图片可保存。
column-as-decimal = { $column }（小数）
fact-length-when-won = { $pattern } 获胜时的平均对局长度
fact-wait = 单独等 { $pattern } 的平均等待次数
fact-lower-bound = { $pattern }：已证明的下界
fact-upper-bound = { $pattern }：已证明的上界
condition-equal-faces = { $faces } 各面出现的可能性相等。
working-nodes = 节点用编号表示：{ $nodes }。
share-figure = 图表
share-link = 链接
share-embed = 嵌入
share-following = 嵌入（高度自适应）
embed-title = { brand }，{ $matchup }：{ $title }
open-whole-page = 在{ brand }中打开 ↗
host-question = 页面将托管在哪里？
host-why = 这份副本是从本地打开的，而链接需要网址。
host-not-an-address = 这还不是网址。请写成 example.org/penney.html 这样的形式。
save-as = 另存为 { $kind }
save-named = 保存{ $name }
copy-named = 复制{ $name }
notice-copied = 已复制。
notice-not-stored = 本标签页的存储已满，刷新后这局可能丢失。之前的对局都还在。
notice-copy-blocked = 这里无法自动复制。请选中文字后手动复制。
suggested-alt-text = 建议的替代文本
alt-text = { $title }。{ $caption }
worked-solution = 完整解答
latex-preamble = 中文需在导言区加上 \usepackage{ "{" }ctex{ "}" }，并用 XeLaTeX 编译。
markdown-with-latex = 含 LaTeX 的 Markdown
download-app = 下载本应用
download-app-note = 只有一个文件，可放到网站上，也可装进 U 盘。

## Faults in a link

remedy-example = 从示例开始
remedy-leave-out = 去掉{ $field }
remedy-coin = 改用{ $coin }
remedy-no-reply = 去掉最佳应对
remedy-no-overlaps = 改为不计重叠
remedy-show-game = 显示游戏
limit-faces = 最多 { $most } 个面，现有 { $count } 个。
limit-players = 最多 { $most } 名玩家，现有 { $count } 名。
limit-players-under-rules = 这套规则下最多 { $most } 名玩家，现有 { $count } 名。
limit-players-with-reply = 这套规则下，算上应对最多 { $most } 名玩家，现有 { $count } 名。
limit-tosses-in-patterns = 所有序列合计最多 { $most } 位，现有 { $count } 位。
limit-tosses-in-limit = 次数上限最多可设为 { $most }，现为 { $count }。
limit-tosses-far-past = 所有序列合计最多 { $most } 位，现已远远超出。
limit-tosses-made = 已抛出的结果最多 { $most } 次，现有 { $count } 次。
limit-tosses-counted = 求出现次数或连续次数时最多抛 { $most } 次，现为 { $count } 次。
limit-appearances = count() 中的出现次数最多为 { $most }。
limit-coins-in-turn = 最多轮流使用 { $most } 枚硬币。
limit-people = 最多 { $most } 人轮流抛，现有 { $count } 人。
limit-weights = 最多 { $most } 个权重，现有 { $count } 个。
limit-ranks = 表示大小顺序的序列最多 { $most } 个数，现有 { $count } 个。
limit-real-tosses = 实抛结果最多 { $most } 次，现有 { $count } 次。
limit-results = 结果最多 { $most } 字节，现有 { $count } 字节。
not-whole = { $field }不能取{ $text }。请用 { $least } 到上限 { $most } 之间的整数。
not-a-number = { $field }的值{ $text }不是非负数。请写成 1/3、0.6 或 60% 这样的形式。
number-too-long = { $field }的值{ $text }太长。一个数最多 { $most } 位。
divides-by-zero = { $field }的值{ $text }分母为 0。请写成 1/3 这样的形式。
chance-above-one = { $field }的值{ $text }大于 1。概率应在 0 到 1 之间，如 1/3、0.6 或 60%。
not-a-choice = { $field }不能取{ $text }。请用 { $choices }。
not-a-chance = 概率应在 0 到 1 之间，{ $value } 不在此范围内。
p-and-weights = { $field }和权重都在设定硬币。请只保留一个。
p-needs-two-faces = { $field }只适用于两个面，而{ $faces }不止两个。请改用权重。
weight-count = 有 { $faces } 个面，却有 { $weights } 个权重。请给每个面各设一个权重。
unusable-weights = 权重不能为负，且至少有一个大于 0。
too-few-faces = { $faces } 的面太少。请至少给出两个。
repeated-face = { $faces } 中 { $face } 出现了两次。每个面只写一次。
fixed-faces = 这套规则使用的面是 { $faces }。
not-a-face = { $text }中的{ $letter }不是可用的面。只能用 { $faces }。
coin-offer = { $text }中的{ $letter }不是这里可用的面。可以改用{ $coin }来玩。
flaw-unclosed = { $text }缺少右括号“{ $bracket }”。
flaw-stray = { $text }中多了一个“{ $sign }”。
flaw-gap = { $text }的竖线旁或括号内是空的。请填上一个面。
flaw-no-number = { $text }缺少一个正整数，写法如“正^3”或“same(3)”。
flaw-whole-as-part = { $text }把 each() 或 count() 与其他内容连在了一起。它们必须单独使用。
flaw-each-of-one = { $text }需要至少两部分，用竖线隔开，如 each(正正|反反)。
flaw-count-of-what = { $text }没有写明次数，写法如 count(反)=10。
flaw-too-few-faces = 只有 { $faces } 个面时，{ $text }不可能出现。
nested-too-deep = 括号最多嵌套 { $most } 层。
not-a-run = { $text }表示不止一串结果。请给出实际抛出的那一串。
row-count = { $faces } 个面各需一行权重，现有 { $rows } 行。行与行之间用英文分号隔开，如 3,1; 1,3。
also-cycle = 轮流用的硬币各有自己的权重，所以不能再给出{ $field }。
unsuited-expression = 这套规则要求每个序列都是一串确定的结果：规则要知道它下一步需要哪一面，或者对它另有解释。
unsuited-whole-pattern = 这套规则要求序列能再次出现，而 each() 和 count() 只会出现一次。
unsuited-coin = 这套规则并非每步都抛硬币，所以概率不能逐次变化。
unsuited-tosses-made = 这套规则下，不能从已抛出的结果开始。
already-over = 按已抛出的结果，本局在第 { $place } 次就结束了。请少给几次。
cannot-have-come-up = 已抛出的结果中，第 { $place } 次不符合这套规则。
statistic-under-rules = 出现次数和连续次数只与抛掷本身有关，在其他规则下没有意义。轮盘可以用面和权重来表示。
whole-pattern-overlaps = each() 和 count() 只会出现一次，除非每次出现后重新匹配。
needs-at-least-one = 这里需要一个不小于 1 的数。
empty-pattern = 有一个序列是空的。请至少填一位。
foreign-pattern = 有一个序列是为面数更多的硬币写的。请按这个游戏的硬币来写。
pattern-length = { $pattern } 的长度为 { $length }。这套规则下，长度须在 { $shortest } 到 { $longest } 之间。
not-an-order = { $pattern } 不是一个排列。请从 1 起每个数各用一次，如 132。
same-pattern = 玩家 { $first } 和玩家 { $second } 都选了 { $pattern }：序列不能和自己比。请改掉一个。
equivalent-patterns = 玩家 { $first } 和玩家 { $second } 选的 { $patterns } 在这里算同一个：序列不能和自己比。请改掉一个。
no-patterns = 还没有序列。请给每位玩家各填一个。
needs-second-player = 这套规则需要两名玩家。请添加一个序列，或添加最佳应对。
zero-limit = 上限为 0 就没法玩了。请至少允许抛 1 次。
no-such-toss = 这套规则下没有这种结果。
cannot-come-up = 这套规则下，本局第 { $place } 位不可能是 { $face }。请检查前面的结果。
not-a-colour = { $field }不能取{ $text }。颜色请用十六进制表示，如 #1557b0。背景可以写“transparent”，两位玩家的颜色用英文逗号隔开。
not-seeded = seeded 不能取{ $text }。请先写种子，再写每次实抛之前由种子生成了几次，如 42:0,5,3。总共最多 { $most } 次。
even-match = “{ $games }”局制可能打平。{ $field }请用奇数。
ambiguous = { $field }的值{ $text }有歧义。你指的是什么？
ambiguous-pattern = { $text }有不止一种读法。你指的是哪一种？
offer-pattern = { $pattern }：{ $meaning }
not-faces = { $text }里有的面不止一个字符。每个面请只用一个字符，如 YN 或 123456。
range-of-repeats = { $text }的重复次数不止一个。请只写一个，如 6^2，或用竖线隔开各种可能，如 66|666。
field-chance = 概率
field-limit = 上限
not-a-stake = { $text }不是赌注。请写成 3:2 这样的形式，表示押 3 赢 2。
not-three-numbers = { $text }不是三个数。请写成 3,4,5 这样的形式。

## Why a figure cannot be drawn, and the way on

no-game-yet = 还没有可显示的游戏。
answer-too-long = 概率这么精细，又抛这么多次，答案约有 { $digits } 位，而上限是 { $most } 位。请减少次数，或用简单些的概率。
chain-too-large = 这张状态图最多 { $most } 个节点，这个游戏超出了。请缩短序列或减少面数。
too-tangled = 这个序列超出了限制：可能同时匹配到一半的位置太多。请少用通配符或备选项。
no-reply-left = 这个长度的序列都被选走了，没有可用的应对。请用更长的序列。
too-many-replies = 这里要逐个试遍所有序列才能找到最佳应对，而最多只能试 { $most } 个。请缩短序列，或自己给出应对。
table-too-large = 这个游戏的对阵表最多容纳 { $most } 个序列，而长度为 { $length } 的序列不止这些。
only-one-pattern = 长度为 { $length } 的序列只有一个。
too-many-games = 最多模拟 { $most } 局。
needs-two-players = 仅适用于两名玩家的游戏。
past-horizon = 这超过了 10¹² 次抛掷的上限。
out-of-reach = 这个游戏规模太大、进展太慢，算不到那么远。请减少次数，或换个简单些的序列。
limit-too-long-to-search = 次数上限这么大时，一次只能算一个游戏。要比较各序列，请调低上限。
table-needs-fresh-start = 对阵表只适用于没有已抛出结果的游戏，否则表中有些序列早就出现过了。
formula-needs-independence = 各次抛掷不是相互独立的，所以没有公式。
needs-ordinary-game = 这只适用于“正反正”这样的普通序列，且各次抛掷相互独立，没有已抛出的结果。
no-chain = 这套规则不是状态图上的游走，所以只算出概率、对局的平均长度及其离散程度。
graph-too-large = 这个游戏的状态图超过了 { $most } 个节点的绘图上限。
no-equations = 有次数上限时，节点的概率还与剩余次数有关，所以这些方程不成立。
can-be-endless = 这只适用于必定结束的游戏，而这个游戏可能永远进行下去。
too-large-to-show = 这个游戏太复杂，无法用这种方式显示。
too-slow-to-watch = 这个游戏要抛的次数太多，不便观看。
needs-short-pair = 仅适用于两个等长且经常出现的短序列。
arrow-needs-last-tosses = 仅适用于两个面的经典竞赛，且序列等长、不超过 6 位。
no-chance-to-vary = 只有两个面的硬币才有可变的概率 p。
formula-too-large = 这个游戏规模太大，给不出公式。状态图的节点数、序列的位数和次数上限都不能超过 { $most }。
reply-bands-too-large = 要对每个 p 求最佳应对，长度不能超过 { $longest }，次数上限不能超过 { $limit }。
shortcut-needs-plain-race = 康威速算法只适用于没有次数上限的经典竞赛。
shortcut-too-long = 每个序列不超过 { $most } 位，才能画出此图。
pattern-inside-another = 一个序列包含在另一个里面，用不着速算法。
face-never-comes = 有个序列用到了永远不会出现的面，所以没法比。
no-hustlers-rule = 老江湖的口诀只适用于两个面、长度为 2 到 { $most } 的普通序列。
no-ring = 在这个长度、这枚硬币和这套规则下，最佳应对构不成依次相克的短环。
waits-need-plain-race = 单独等待次数的比较，只适用于没有次数上限的经典竞赛。
no-slower-favourite = 用这些面时，没有哪个短序列既来得慢又占优。
nothing-to-bet-on = 两位玩家都赢不了，没什么可赌的。
bet-too-long = 局数这么多，答案会超过 { $most } 位的上限。
way-leave-out = 去掉{ $field }。
way-mend-rows = 去修改。
way-add-reply = 添加最佳应对。
way-no-limit = 取消次数上限试试。
way-usual-game = 看看常规游戏的情形。
