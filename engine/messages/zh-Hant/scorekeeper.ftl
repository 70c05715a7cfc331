### Keeping the score of a game with the real box.

score-unknown-player = { $name }不在玩家名單中。
score-same-name = 有兩位玩家都叫{ $name }。
score-fault-of = { $name }：{ $fault }
score-see-pile = { $fault }請檢查{ $drawer }牌堆上的那張牌。
score-has-no-vote = { $name }這回合不能投票，請把那一格留空。
score-has-not-voted = { $name }還沒投票。
score-wrong-cards = { $name }在桌上應該有{ $due ->
    [1] 一張牌
   *[other] 兩張牌
}，現在卻{ $laid ->
    [0] 一張也沒有
   *[other] 有 { NUMBER($laid, useGrouping: 0) } 張
}。
score-red-marker = 紅色標記
score-team-size = 每隊必須有兩位玩家。
score-two-cards-in-teams = 組隊玩法中，沒有人會出兩張牌。
score-telling-team-cards = 說書人和隊友要各出一張牌。
score-two-bonuses = 一個人不能拿兩張紅利卡。
score-team-cards = 「{ $team }」這一隊必須出一張牌。
score-no-such-number = 每位玩家的號碼必須介於 1 到 { $highest }。
score-shared-number = 玩家的號碼不能重複，但{ $holders }都是 { $number } 號。
score-too-many-bonuses = 紅利卡只有 { $tokens } 張。
score-sides-differ = 每回合計分的玩家必須相同。

score-ordinal = 第 { $place }
score-gap-owner = { $slot } 號牌是誰出的？
score-gap-red = 紅色標記在哪張牌上？
score-gap-number = { $name }畫的是幾號？
score-gap-guesser = { $drawer }牌堆上的{ $ordinal } 張牌是誰放的？
score-gap-guess = { $drawer }牌堆上的{ $ordinal } 張牌是幾號？
score-gap-bonus = { $ordinal } 個拿紅利卡的是誰？請依序填寫。
score-sheet-newer = 已儲存的計分表屬於較新版的 CLIP Parlour，會保持原樣，所以請不要關閉這個分頁。
score-sheet-not-stored = 這個瀏覽器無法儲存計分表，所以請不要關閉這個分頁。
score-sheet-outdated = 計分表剛才已有變動，所以這次操作沒有生效。這是目前的狀態。
score-wrong-players = 「{ $game }」需要 { $seats } 人，你輸入了 { $named } 人。
score-add-initial = 有兩位玩家同名，請加上姓氏來區分。
score-nothing-to-undo = 還沒有任何回合計過分。
score-offline = { $cause }這回合還沒計分。你填的內容都還在，等程式恢復後再按一次。

keeper-title = 計分板
keeper-game = 遊戲
keeper-names = 依順時針輸入玩家，每行一位
keeper-names-teams = 依順時針輸入玩家，每行一位。隊友面對面坐。
keeper-start = 開始計分
keeper-scores = 分數
keeper-player = 玩家
keeper-gentle = 溫和
keeper-gentle-note = 標示「溫和」的回合，是用溫和版星星標記計分的。
keeper-points-in = 第 { $round } 回合的得分
keeper-nothing = 沒有得分
keeper-round = { $rounds ->
    [0] { $game }，第 { $round } 回合
   *[other] { $game }，第 { $round }／{ $rounds } 回合
}
keeper-score = 結算這回合
keeper-winners = { $count ->
    [1] 遊戲結束，贏家是{ $names }。
   *[other] 遊戲結束，{ $names }共同獲勝。
}
keeper-another-lap = 再玩一輪
keeper-end-here = 在此結束遊戲
keeper-undo = 復原上一回合
keeper-new = 新遊戲
keeper-new-question = 要開始新遊戲嗎？
keeper-new-warning = 目前的分數會被清除。
keeper-new-yes = 清除分數
keeper-new-no = 保留分數

keeper-storyteller = 說書人
keeper-card = 牌
keeper-laid-by = 出牌者
keeper-who-laid = 誰出了 { $slot } 號牌
keeper-voted-for = 投給幾號牌
keeper-vote-of = { $vote ->
    [2] { $name }的第二票
   *[other] { $name }的票
}
keeper-red-on = 紅色標記在幾號牌
keeper-drawer = 作畫者
keeper-own-number = 自己的號碼
keeper-number-of = { $name }的號碼
keeper-nth-card = { $ordinal } 張牌
keeper-pile-who = 誰放了{ $drawer }牌堆上的第 { $place } 張牌
keeper-pile-number = { $drawer }牌堆上第 { $place } 張牌的號碼
keeper-who = 誰？
keeper-number = 號碼
keeper-nth-bonus = { $ordinal } 個拿紅利卡
keeper-bonus-who = 誰拿了第 { $place } 張紅利卡
