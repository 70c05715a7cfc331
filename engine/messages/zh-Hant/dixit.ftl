### Dixit: refusals, the coach, the reveal and the settings.

dixit-not-now-tell = 請等說書人說出提示。
dixit-not-now-add = 現在是出牌的時候。
dixit-not-now-vote = 牌都在桌上了，現在請投票。
dixit-not-now-reveal = 這一回合已經結束。
dixit-not-in-hand = 你的手牌裡沒有那張牌。
dixit-no-story-card = 請選出提示所說的那張牌。
dixit-not-storyteller = 只有說書人可以說提示。
dixit-no-clue = 請說個提示：一個詞、一句話或一種聲音。
dixit-added-already = 你的牌已經在桌上了。
dixit-partner-added = 隊友已經替你們這隊出牌了。
dixit-storyteller-has-no-vote = 說書人不投票。
dixit-adder-has-no-vote = 替隊伍出牌的人不投票。
dixit-no-red-marker = 只有派對玩法才有紅色標記。
dixit-voted-already = 你已經投過票了。
dixit-clue-comes-first = 派對玩法要先說提示，才能看手牌。
dixit-red-marker-missing = 還要把紅色標記放在一張牌上。
dixit-red-marker-not-yours = 只有說書人可以放紅色標記。
dixit-laps-out-of-range = 每人可以當 1 到 { $most } 次說書人。
dixit-deck-too-small = { $players } 人玩「{ $game }」需要 { $needed } 張牌，這個牌組只有 { $cards } 張。
dixit-clue-too-long = 提示最多 { $most } 個字元。
dixit-wrong-number-added = { $cards ->
    [1] 請出一張牌。
   *[other] 三人玩時，要出兩張不同的牌。
}
dixit-no-such-slot = 沒有 { $slot } 號牌：牌的編號是 1 到 { $cards }。
dixit-no-vote = 請選一張牌來投票。
dixit-same-vote-twice = 第二票必須投給另一張牌。
dixit-own-card = 不能投給自己的牌。
dixit-too-many-votes = { $most ->
    [2] 你最多只能投兩票。
   *[other] 這一桌每人只能投一票。
}
dixit-nothing-to-agree = 你們這隊現在不需要商量出牌。

coach-too-plain = 太直白：很容易人人猜中。說得含蓄一點。
coach-too-obscure = 太隱晦：很少人猜得中。多給一點線索。
coach-no-link = 機器人看不出這和你的牌有什麼關聯，就算猜中也是碰運氣。
coach-no-link-people = 模型看不出關聯，所以這只是同類提示的平均值，實際上要看誰懂你的典故。
coach-only-names = 也許能得分，但它只是說出牌上有什麼，看到那樣東西的人就會猜中。
coach-for-people = { $verdict ->
    [too_plain] 偏直白：大約 { NUMBER($share, style: "percent") } 的人會猜中。
    [too_obscure] 偏隱晦：大約 { NUMBER($share, style: "percent") } 的人會猜中。
   *[good] 好提示：大約 { NUMBER($share, style: "percent") } 的人會猜中。
}
coach-note-only-names = 它只是說出牌上有什麼。
coach-note-no-link = 機器人看不出它和這張牌的關聯，也許是它們不懂的典故。
coach-good = 好提示：應該有人猜中，又不會人人猜中。

verdict-red-marker = 紅色標記在 { $slot } 號牌上，{ $caught ->
    [0] 沒有人中招
   *[other] { $voters } 人中有 { $caught } 人中招
}。
verdict-some-found = { $voters } 人中有 { $found } 人猜中 { $slot } 號牌
verdict-all-found = 所有人都猜中 { $slot } 號牌
verdict-none-found = 沒有人猜中 { $slot } 號牌
verdict-unjudged = { $result }。
verdict-scored = { $verdict ->
    [too_plain] { $result }：運氣不錯，提示其實有點直白。
    [too_obscure] { $result }：運氣不錯，提示其實有點隱晦。
    [guesswork] { $result }：運氣不錯，機器人其實是亂猜的。
   *[good] { $result }：好提示。
}
verdict-unlucky = { $result }：提示很好，可惜運氣不佳。
verdict-too-easy = { $result }：提示太簡單了。
verdict-too-hard = { $result }：提示太難了。
moment-votes = { $votes } 票
moment-trap = 最佳陷阱
moment-trap-text = { $name }用紅色標記抓到 { $votes }。
moment-crowd = 最高人氣
moment-crowd-text = { $name }出的牌吸引了 { $votes }。
moment-bluff = 最佳騙術
moment-bluff-text = { $name }用這張誘餌騙到 { $votes }。
moment-decoy = 你的最佳誘餌
moment-decoy-text = 它騙到了 { $votes }。
moment-clue = 最妙的提示
moment-clue-text = 這是{ $name }說的，{ $voters } 人中有 { $found } 人猜中。

option-laps = 每人說書次數
dixit-laps = { $laps ->
    [1] 一次
    [2] 兩次
    [3] 三次
   *[other] { $laps } 次
}
option-eyes-only = 機器人判斷方式
dixit-eyes-and-memory = 眼力加記憶
dixit-eyes-only = 只靠眼力
option-deck = 牌組
dixit-deck = { $title }（{ NUMBER($cards, useGrouping: 0) } 張）
