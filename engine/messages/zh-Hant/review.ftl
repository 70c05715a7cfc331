### The review of a finished game.

review-open = 回顧
review-none = 這場遊戲沒有回顧。
review-unfinished = 遊戲結束後才能回顧。
review-no-such-decision = 你在這場遊戲中沒有做過這個決定。

review-found = 你猜中了。
review-missed = { $points ->
    [0] 你沒猜中。
   *[other] 你沒猜中，不過大家也都沒猜中。
}
review-lured = { $points ->
    [0] 你的誘餌沒騙到任何人。
   *[other] 你的誘餌賺到 { $points } 分。
}
review-scored = 你這一票得了 { $points } 分。

review-guesses = { $others } 張畫中，你猜中 { $right } 張。
review-misread = { $name }畫的是 { $number } 號「{ $prompt }」，你猜的是 { $laid } 號。
review-sooner = { $points ->
    [0] 就算猜得更早，也不會多得分。
   *[other] 如果這幾張都最先猜中，可以多得 { $points } 分。
}
review-bonus-sheep = { $points ->
    [0] 你是爛畫王，沒拿紅利卡是對的。
   *[other] 你是爛畫王，不拿紅利卡就能少扣 { $points } 分。
}
review-bonus-void = 沒有人猜中你的畫，所以紅利卡無法算分。
review-bonus-sooner = { $points ->
    [0] 你拿到了最好的紅利卡。
   *[other] 如果拿到第一張紅利卡，可以多得 { $points } 分。
}
review-bonus-missed = 你沒拿紅利卡。第一張可以得 { $points } 分。
review-drew-nothing = 你這回合什麼都沒畫。
review-knew-at = 你畫了 { $strokes } 筆，機器人從第 { $stroke } 筆起就認出來了。
review-never-knew = 機器人始終沒認出來：最後只給了 { NUMBER($odds, style: "percent") } 的機率。
review-took-for = 它們以為是「{ $prompt }」。
review-looked-like = 它們覺得像「{ $prompt }」。
review-first-took-for = 在那之前，它們覺得像「{ $prompt }」。
review-would-have-worked = 這樣畫就認得出來

review-this-game = 回顧這場遊戲
review-footer = { $game }，回顧
review-working = 正在回顧你的遊戲……
review-to-result = 回到結果
review-back = 回到回顧
review-again = 再試一次
review-retry = 重玩這一手
review-watch = 看揭曉過程
review-race = 分數走勢
review-race-start = 開始
review-race-label = 遊戲過程中的分數變化。你的分數依序是 { $scores }。
review-round = { $unit ->
    [turn] 第 { $number } 回合
   *[round] 第 { $number } 回合
}
review-headline = { $luck ->
    [good] 你發揮了最佳打法的 { NUMBER($skill, style: "percent") }，運氣也站在你這邊。
    [bad] 你發揮了最佳打法的 { NUMBER($skill, style: "percent") }，可惜運氣不好。
   *[even] 你發揮了最佳打法的 { NUMBER($skill, style: "percent") }，運氣不好也不壞。
}
review-skill = 實力
review-skill-text = 你的選擇平均可得 { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } 分，當時最好的選擇則可得 { NUMBER($best, minimumFractionDigits: 1, maximumFractionDigits: 1) } 分。
review-luck = 運氣
review-luck-text = 這次實際得了 { $earned } 分，期望值是 { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } 分。
review-score = 得分
review-score-text = { $partner ->
    [0] 實力加上運氣的結果。
   *[other] 其中 { $partner } 分是隊友賺到的。
}
review-parts = 得分分析
review-part = 項目
review-part-name = { $kind ->
    [clue] 說書
    [decoy] 誘騙
    [find] 找牌
   *[vote] 投票
}
review-earned = 實得
review-expected = 期望值
review-best = 最佳期望值
review-weakest = { $kind ->
    [clue] 你在「說書」失分最多：{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } 分。
    [decoy] 你在「誘騙」失分最多：{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } 分。
   *[find] 你在投票時失分最多：{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } 分。
}
review-party = 派對玩法只有投票會得分，所以不評提示和出牌。
review-costliest = { $turns ->
    [0] 沒有哪一回合損失很多，玩得好！
    [1] 損失最多的回合
   *[other] 損失最多的 { $turns } 個回合
}
review-turn = 第 { $turn } 回合，{ $part }：−{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) }
review-vote-count = { $votes ->
    [1] 只投一票會比較好。
   *[other] 再投第二票會比較好。
}
review-better-clues = 更好的提示（附上只有部分人猜中的機率）：
review-every = 每一個決定
review-turn-head = 回合
review-choice = 你的選擇
review-method = 由 { $model } 評估，只根據你當時看得到的資訊。它可能看不出你在牌裡看到的東西，這時就會把你投對的票當成運氣。
review-pick-round = 選一張你的畫，看看機器人怎麼解讀。
review-round-result = { $finders }／{ $others } 人猜中；{ $points }
review-timing = 第 { $round } 回合的猜畫與紅利
review-strokes = 顯示的筆畫
review-stroke-count = { $strokes } 筆
review-belief-title = 機器人對「{ $prompt }」的把握
review-belief-label = 機器人在每一筆之後對「{ $prompt }」的把握：{ $odds }
review-belief = 畫完第 { $strokes } 筆時，最像「{ $guess }」（{ NUMBER($odds, style: "percent") }）。
review-replay-drawing = 重播
review-read-by = 由 { $model } 只看你的畫重新解讀。在遊戲中，機器人還會參考其他畫板。
