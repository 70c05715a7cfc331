### The Dixit table's labels.

card-closer = 仔細看
card-in-slot = { $slot } 號牌：{ $alt }
card-enlarge = 放大
card-enlarge-slot = { $slot ->
    [0] 放大這張牌
   *[other] 放大 { $slot } 號牌
}
card-yours = 你的牌
card-of = { $name }的牌
hand-yours = 你的手牌
hand-yours-decoy = 你的手牌。誘餌每騙到一票得 1 分，每回合最多 { $cap } 分。

mark-coach = 教練：{ NUMBER($odds, style: "percent") }
mark-your-story = 你要說的牌
mark-chosen = 已選
mark-your-vote = 你的票

clue-yours = 你的提示
clue-give = 說出提示
task-tell-blind = 你是說書人。先說提示，才能看手牌。
task-pick-story = 你是說書人。選一張牌來說提示。
task-type-clue = 現在輸入提示：要有人猜中，但不能人人猜中。

task-who-adds = 你們這隊由誰出牌？選一張你的牌，或讓{ $partner }出牌、由你投票。
task-partner-tells = 你的隊友{ $partner }是說書人。出一張符合提示的誘餌。
task-add-best = 從手牌出一張最符合提示的牌。
task-add-decoys = { $cards ->
    [2] 出兩張誘餌：從手牌挑出符合提示的牌。
   *[other] 出一張誘餌：從手牌挑出最符合提示的牌。
}
decoy-let-partner = 讓{ $partner }出牌
decoy-add = { $cards ->
    [2] 出這兩張
   *[other] 出這張
}
partner-speaks = 隊友{ $partner }：

task-hide-marker = 現在把紅色標記藏在一張牌上，投那張牌的人得 0 分。
task-vote-then-marker = 投給你認為最多人會選的牌，再把紅色標記藏在另一張上。
task-vote-crowd = 投給你認為最多人會選的牌，但要小心藏起來的紅色標記。
task-which-card = 哪一張是{ $name }的牌？
task-vote-for-it = { $task }請投票。
task-confirm-marker = 你要投 { $slot } 號牌，紅色標記放在 { $red } 號牌。請確認，或重新選擇。
vote-start-again = 重新選擇
vote-cast = 投票
vote-cast-both = 投出兩票

reveal-the-story = ★ 正解
reveal-ask-why = 問{ $name }為什麼投 { $slot } 號牌
reveal-votes-for = { $slot } 號牌的得票
reveal-hint = 點機器人的票，問問它為什麼，或是
reveal-hint-button = 看看它們眼中的牌 ↓
reveal-whose = 哪張牌是誰的？
reveal-votes = 開票中……
reveal-you-score = { $verdict }你得 { $points } 分。

minds-title = 機器人看到了什麼
minds-key = 每個機器人覺得各張牌和提示有多相似（0 代表普通），以及它認為提示指的是那張牌的機率。它們各有各的喜好，所以結果不同。
minds-key-party = 每個機器人覺得各張牌和提示有多相似（0 代表普通），以及它認為別人會投那張牌的機率。它們各有各的喜好，所以結果不同。
minds-table = 各機器人對每張牌算出的相似度
minds-bot = 機器人
minds-words = 它的說法
minds-story = ★ 正解
minds-own-card = 自己的牌
minds-its-vote = 它的票
minds-model = 它們用 { $model } 看牌。
minds-why-label = { $did ->
    [tell] 為什麼？{ $name }的提示
   *[other] 為什麼？{ $name }的選擇
}
