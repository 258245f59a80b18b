### What the page must know of this language even while another is on show.

language-name = 简体中文

## Letters

letters-coin = 正反
letters-colours = 红黑绿

## The marks in numbers

decimal-mark = { "." }
thousands-mark = { "," }

## Words that people type for tosses

typed-heads = 正面朝上 正面向上 正面 正
typed-tails = 反面朝上 反面向上 反面 背面 反
typed-red = 红色 红
typed-black = 黑色 黑
typed-green = 绿色 绿
typed-then = 然后 接着 再
typed-and = 和
typed-or = 或者 还是 或
typed-to = 比 赔

## Words in a class's sheet

sheet-groups = 小组 组别 组名 组号 组 队伍 队名 桌号 姓名 名字 名称 学生 同学 组员
sheet-beside-groups = 你的 你们的 编号 序号 号码 学号
sheet-totals = 合计 总计 共计 小计 累计 总和 总数 汇总 总体 全部 全班 全体 班级 所有人 平均 平均值 平均数 均值 百分比 期望值 理论值 示例 例如
sheet-beside-totals = 所有 各组 小组 胜局 获胜 局数 次数 结果 目前 截至 的
sheet-classes = 年级 班级 初一 初二 初三 高一 高二 高三 课时 教室
sheet-small-numbers = 零局 一局 两局 二局 三局 四局 五局 六局 七局 八局 九局 十局
sheet-wins = 胜局 胜场 胜数 胜出 获胜 赢 得分 比分 局数 序列
sheet-losses = 负局 负场 败局 失败 落败 输
sheet-not-counts = 占比 比例 比率 百分比 百分率 胜率 频率 概率 期望 预期 理论值 预测 猜测 猜想 投票
sheet-first-player = 玩家1 玩家一 选手1 先手 先手方 甲方 前者 你
sheet-second-player = 玩家2 玩家二 选手2 后手 后手方 乙方 后者 老江湖 应对
sheet-players = 玩家 选手
sheet-choices = 序列 预测 猜测 猜想 投票 选择 所选
sheet-winners = 胜者 胜方 赢家 获胜 获胜者 胜出
sheet-units = 局 次 场 胜
sheet-fillers = 获胜 赢了 胜了 赢 胜 局 次 场 比 和
