### Practice.

home-practice = 每日挑戰、特訓和提示教練
practice-title = 練習
practice-daily = 每日挑戰
practice-drills = 特訓
practice-sprint = 快畫衝刺
practice-coach = 提示教練
practice-progress = 進度
skill-name = { $skill ->
    [find] 找牌
    [decoy] 誘騙
    [clue] 說書
    [draw] 畫圖
   *[guess] 猜畫
}
skill-pitch = { $skill ->
    [find] 找出提示所說的那張牌。
    [decoy] 出一張能騙到最多票的誘餌。
    [clue] 說個有人猜中、又不會人人猜中的提示。
    [draw] 把題目畫到機器人認得出來。
   *[guess] 猜猜機器人隨手畫了什麼。
}
level-name = { $level ->
    [expert] 高手
    [regular] 一般
   *[novice] 新手
}

daily-title = 每日挑戰
daily-pitch = 找三張牌、出一張誘餌、說一個提示、畫一題、猜一題。大約三分鐘，今天每個人的題目都一樣。
daily-start = 開始今天的挑戰
daily-step = { $result ->
    [true] { $skill }：過關
    [false] { $skill }：沒過
   *[open] { $skill }
}
daily-streak = 連續 { $days } 天
daily-see-result = 看結果
daily-done = 今天的挑戰完成了，午夜會換上新的。
daily-score = 過關 { $right }／{ $puzzles } 題
daily-copy = 複製結果
daily-copied = 已複製，內容不會洩漏答案。
daily-copy-by-hand = 結果已選取，請用瀏覽器的複製功能複製。
daily-drill = 接著做特訓
daily-drill-missed = 特訓沒過的項目

drill-pitch = 特訓會配合你的程度，想練多久都可以。沒過的題目會再出現。
drill-all = ← 所有特訓
drill-standing = { $level }級題目。你的積分是 { $rating }。
drill-repeat = 這題之前沒過，所以再來一次。

sprint-pitch = 和時間賽跑，連畫幾題。你每畫一筆，羽羽就會猜一次，還會學你的畫法。
sprint-start = 開始衝刺
sprint-next = 第 { $number }／{ $total } 張。你有 { $seconds } 秒可以畫
sprint-count = { $number }／{ $total }
sprint-pass = 下一題
sprint-result = { $model } 在 { $total } 張中認出 { $named } 張
sprint-again = 再衝一次

coach-pick-card = 選一張牌來練習說提示
coach-any-card = 隨機一張
coach-other-card = 換一張牌
coach-try = 試試看
coach-players = 同桌人數
coach-hint = 輸入提示後按 Enter。最好的提示是有人猜中，又不會人人猜中。
coach-so-far = 只有部分人猜中的機率
advice-bots = 和機器人玩
advice-people = 和真人玩
advice-none = 沒人
advice-some = 部分
advice-all = 全部
advice-decoys = 可能的誘餌
advice-try = 可以試試這些提示（附上只有部分機器人猜中的機率）：
advice-some-find = { NUMBER($odds, style: "percent") }

progress-suggested = 你的積分，以及適合你的機器人。
progress-unrated = 玩過每日挑戰或特訓後，每項技巧都會有積分。
progress-ratings = 你的{ $skill }積分：{ $ratings }
progress-solved = { $tried ->
    [0] 還沒試過
   *[other] { $tried } 題中過關 { $solved } 題
}
progress-drill = { $skill ->
    [find] 找牌特訓
    [decoy] 誘騙特訓
    [clue] 說書特訓
    [draw] 畫圖特訓
   *[guess] 猜畫特訓
}
progress-play = { $level ->
    [expert] 和高手玩{ $game }
    [regular] 和一般對手玩{ $game }
   *[novice] 和新手玩{ $game }
}
progress-games = 遊戲
progress-no-games = 玩完一場遊戲，成績就會顯示在這裡。
progress-wins = 你在 { $games } 場中贏了 { $wins } 場。{ $coached ->
    [0] { "" }
   *[other] 有 { $coached } 場開了教練。
}
progress-beaten = 每場勝過或追平的對手
progress-stories = 你說書 { $stories } 次，其中 { $well } 次只有部分人猜中。
progress-good-clues = 每場的成功說書
progress-game = { $game }，{ $date }：{ $score } 分，排名 { $place }／{ $sides }
progress-table = 表格（CSV）
progress-drawings = 畫作
progress-sprints = 你在衝刺中畫了 { $drawings } 張，機器人認出 { $named } 張。
progress-named = 每次衝刺被認出的張數
progress-worst = 這些題目最常難倒你，數字是最近沒被認出的比例。其中的內建題目會在衝刺時再出現。
progress-no-trouble = 目前沒有難倒你的題目。在衝刺、特訓或遊戲中沒被認出的題目會列在這裡。

sprint-named-in = ✓ { $prompt }，{ $seconds } 秒
sprint-missed = ✗ { $prompt }，沒認出
sprint-curve = 對「{ $prompt }」的把握：{ $odds }
sprint-best-guess = 此時最可能是：{ $prompt }（{ NUMBER($odds, style: "percent") }）
sprint-nothing-drawn = 什麼都沒畫。
sprint-mistaken = 曾被誤認成{ $prompts }。
sprint-never-mistaken = 從沒被誤認成別的東西。
sprint-replay = 重播
sprint-replay-of = 重播「{ $prompt }」

coach-plain-words =
    的 之 了 著 是 在 有 和 與 跟 及 或 他 她 它 牠 們 這 那 些 個
    一 二 兩 三 幾 很 多 隻 張 條 座 棵 顆 朵 位 輛 艘 群
    大 巨 小 高 老 年 輕 子 兒
    圖 片 畫 牌 卡 上 下 前 後 旁 邊 中 間 裡 內 面 頂
