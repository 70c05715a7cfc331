### What bots say.

remark-because-recalled = 它讓我想起「{ $clue }」
remark-because-picture = 畫面看起來很符合
remark-because-nothing = 沒有哪張特別符合
remark-decoy = 我出這張，是因為{ $because }。
remark-vote = { $slot } 號牌（{ NUMBER($odds, style: "percent") }）：{ $because }。
remark-second-vote = 保險起見，我也投了 { $slot } 號牌。
remark-crowd = { $slot } 號牌：我估計跟著大家投能得 { NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } 分。
remark-trap = 我把陷阱設在 { $slot } 號牌。
remark-feared-trap = { $slot } 號牌最符合，但有 { NUMBER($odds, style: "percent") } 的機率藏著紅色標記。
remark-best-card = 我最好的那張牌和提示{ $fits }。
remark-fits-hardly = 幾乎不搭
remark-fits-little = 有一點搭
remark-fits-well = 滿搭的
remark-fits-very-well = 非常搭
remark-story = 我估計有 { NUMBER($odds, style: "percent") } 的機率，你們只有部分人會猜中。
remark-blind-story = 我想了 { $clues } 個提示，這個能搭配的牌最多。
remark-two-models = { $pictures }（看圖）和 { $memory }（比對記得的提示）
remark-memory-only = { $memory }（只比對記得的提示，因為 { $pictures } 只懂英文）

remark-guess = 畫到第 { $strokes } 筆，我猜是「{ $prompt }」（{ NUMBER($odds, style: "percent") }）。
remark-no-bonus = 我不拿紅利卡：我有 { NUMBER($odds, style: "percent") } 的機率是爛畫王。
remark-bonus = 我拿了！我是爛畫王的機率只有 { NUMBER($odds, style: "percent") }。
remark-lucky-number = 題目猜錯，但號碼對了，所以算數。
drawing-yours = 你的畫
drawing-of = { $name }的畫
chat-sure = 我看懂{ $whose }了！
chat-fairly-sure = 我好像看懂{ $whose }了。
chat-unsure = { $whose }，我只好亂猜。
chat-bonus = 紅利卡我拿了！
chat-no-bonus = 太冒險，不拿紅利卡。

sprint-watching = 我在看喔。
sprint-named = 啊，我知道了！是「{ $prompt }」！
sprint-guess = 我看看……是「{ $prompt }」嗎？
