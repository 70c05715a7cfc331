### Puzzles: in the daily, in the drills, and a turn that is played again.

puzzle-find = { $votes ->
    [1] 哪一張是{ $name }的牌？
   *[other] 哪一張是{ $name }的牌？可以投一張，或保險一點投兩張。
}
puzzle-crowd = 投給你認為最多人會選的牌。
puzzle-crowd-and-marker = 先選你認為最多人會選的牌，再選一張放紅色標記。
puzzle-decoy = { $cards ->
    [1] 出一張誘餌：你的哪張牌能騙到最多票？
   *[other] 出兩張誘餌：你的哪些牌能騙到最多票？
}
puzzle-clue = 選一張牌並說出提示，讓投票的 { $voters } 人中有人猜中，但不能人人猜中。
puzzle-draw = 把它畫出來，讓{ $name }在 { $seconds } 秒內認出。
puzzle-guess = 機器人在畫什麼？

puzzle-card-not-on-table = 桌上沒有那張牌。
puzzle-not-due = 現在要答的不是這一題，請重新整理頁面。
puzzle-answered-before = 這一題你已經答過了，以第一次的答案為準。
daily-no-date = 這不是有效的日期。
daily-wrong-date = 這個裝置的日期是 { $day }，和程式的時鐘不一致。請檢查兩邊的時間，再重新整理頁面。

puzzle-found = 你猜中了！
puzzle-not-found = 那是誘餌。
puzzle-fooled-like-the-model = 那是誘餌，而且很高明：連模型也會選它。
puzzle-recalled = 這個提示讓機器人想起「{ $clue }」，那是它們替正解那張牌記下的提示。
puzzle-good-decoy = 很強的誘餌。
puzzle-no-good-decoy = 這手牌沒有哪張能騙到多少票。
puzzle-weak-decoy = 你手上有更強的誘餌。
puzzle-good-vote = 這票投得穩。
puzzle-weak-vote = 多數人比較可能投別張。
puzzle-lured = { $points ->
    [0] 這次沒騙到任何人。
   *[other] 這次它賺到 { $points } 分。
}
puzzle-scored = 這次得了 { $points } 分。
puzzle-expected = 你的選擇平均可得 { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } 分，最佳選擇則是 { NUMBER($best, minimumFractionDigits: 1, maximumFractionDigits: 1) } 分。
puzzle-clue-odds = 只有部分人猜中你的牌的機率是 { NUMBER($odds, style: "percent") }。
puzzle-this-time = 這一次：{ $result }
puzzle-named = { $name }認出來了！
puzzle-not-named = { $name }認不出來。
puzzle-sure = 它有 { NUMBER($odds, style: "percent") } 的把握。
puzzle-best-guess = 它覺得最像「{ $prompt }」（{ NUMBER($odds, style: "percent") }）。
puzzle-yours = 你的題目：{ $prompt }
puzzle-guessed = 答對了，是「{ $prompt }」。
puzzle-not-guessed = 答案是「{ $prompt }」，不是「{ $guess }」。
puzzle-with-more-time = 同一題，多花點時間畫的樣子
mark-story = ★ 正解
mark-red = 紅色標記
mark-your-choice = 你的選擇
mark-better-decoy = 更強
mark-stronger-unplayed = 更強（沒出）
mark-likeliest = 最有可能
daily-share =
    CLIP Parlour 每日挑戰 { $day }：{ $right }/{ $puzzles }
    { $grid }
    連續 { $streak } 天

puzzle-pick-first = { $cards ->
    [1] 請先選一張牌。
   *[other] 請先選兩張牌。
}
puzzle-confirm = { $kind ->
    [clue] 說出提示
    [decoy] 出牌
   *[find] 投票
}
puzzle-your-prompt = 你的題目是
puzzle-done-drawing = 我畫好了
puzzle-hand-in = 交卷
puzzle-bots-drawing = 機器人的畫
puzzle-voted = { $name }投了這張
puzzle-solved = ✓ 過關
puzzle-missed = ✗ 沒過
puzzle-next = 下一題
clue-placeholder = 一個詞、一句話、一種聲音、一個片名……
clue-of = { $name }的提示
pad-yours = 你的畫板
seconds-left = { $seconds } 秒
go = 開始
