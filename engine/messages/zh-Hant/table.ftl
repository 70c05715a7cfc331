### Setting up a match, and playing it.

name-you = 你
option-not-among = 「{ $option }」必須是下列其中之一：{ $choices }。
option-unknown = 這款遊戲沒有「{ $option }」這個選項。
settings-out-of-range = 這些設定超出範圍。
settings-disagree = 遊戲的設定互相矛盾。
event-unreadable = 無法讀取這個事件。
too-many-moves = 一場遊戲最多 { $most } 個動作。
round-not-played = 還沒玩到那一回合。
no-such-decision = 這個網址沒有已揭曉的決定。
what-settings = 設定
what-call = 請求
what-drawing = 這張畫

option-skill = 機器人
skill-novice = 新手
skill-regular = 一般
skill-expert = 高手

teacher-only-model = 只有老師可以更換模型。
teacher-only-deck = 只有老師可以分享牌組。
teacher-only-topics = 只有老師可以分享謎題卡。

progress-waking = 正在叫醒機器人
progress-learning = 學習中
progress-looking = 正在看牌
progress-reading-topics = 正在讀謎題卡
progress-rehearsing = 正在演練要說的提示
progress-testing-eyes = 正在測試機器人的眼力
progress-learning-stock = 正在學習要記住的提示
progress-learning-associations = 正在學習人們對這些牌的聯想
progress-learning-clues = 正在學習提示
progress-laying-table = 正在布置牌桌
memory-line-incomplete = { $file } 第 { NUMBER($line, useGrouping: 0) } 行：每一行都需要 "clue" 和 "card"。

table-rules = 規則與計分
table-coached = 有教練的遊戲
table-leave = 離開牌桌
table-model = 機器人用 { $model } 看圖
table-model-stands-in = 有預設模型無法載入，機器人改用 { $model } 看圖
table-turn = { $turns ->
    [0] { $game }，第 { $turn } 回合
   *[other] { $game }，第 { $turn }／{ $turns } 回合
}
table-next-turn = 下一回合
table-see-who-won = 看看誰贏了
table-new-game = 開始新遊戲
table-past-games = 你的遊戲紀錄
track-scores = 分數：{ $scores }
seats-label = 玩家與分數
seat-storyteller = 說書人
points = 得分
why = 為什麼？
reveal-skip = 跳過
reveal-nothing = 這次沒有得分

coach-switch = 開啟教練
coach-switch-hint = 顯示模型對你各個選項的看法，並把這場遊戲標示為有教練
coach-switch-question = 要開啟教練嗎？
coach-switch-warning = 教練會顯示模型對你各個選項的看法。開啟後就不能關閉，這場遊戲也會永久標示為有教練。
coach-switch-yes = 開啟
coach-switch-no = 先不要

ending-you-win = 你以 { $points } 分獲勝
ending-wins = { $name }以 { $points } 分獲勝
ending-team-wins = { $names }以 { $points } 分獲勝
ending-shared = { $names }以 { $points } 分並列第一
ending-footer = { $game }，最終分數
ending-won = 玩得漂亮！要再來一場嗎？
ending-lost = 遊戲結束。要再挑戰一次嗎？
ending-rematch = 再來一場
ending-moments = 精彩時刻
replay-back = 回到結果
replay-any = { $unit ->
    [turn] 重播回合：
   *[round] 重播回合：
}
replay-one = { $unit ->
    [turn] 重播第 { $number } 回合
   *[round] 重播第 { $number } 回合
}
replay-footer = { $unit ->
    [turn] { $game }，重播第 { $number }／{ $played } 回合
   *[round] { $game }，重播第 { $number }／{ $played } 回合
}
