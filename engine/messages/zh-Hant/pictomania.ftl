### Pictomania: refusals, best moments, settings and rules.

pictomania-not-now-read = 這回合還沒開始。
pictomania-not-now-play = 這回合還在進行。
pictomania-not-now-reveal = 這回合已經結束。
pictomania-empty-stroke = 一筆至少要有一個點。
pictomania-stroke-off-board = 那一筆超出畫板了。
pictomania-wrong-topics = 五個回合各需要六張謎題卡，每張七個題目。
pictomania-took-bonus = 你已經拿了紅利卡，你的回合結束了。
pictomania-too-few-drawable = 這些題目中，機器人會畫的太少。請加一些簡單的題目，或減少人數。
pictomania-stroke-twice = 那一筆已經在你的畫板上了。
pictomania-stopped-already = 你已經同意結束了。
pictomania-board-full = 畫板滿了：最多 { $strokes } 筆或 { $points } 個點。請先擦掉一些。
pictomania-no-such-tokens = 星星標記只能是 "standard" 或 "gentle"。
pictomania-own-drawing = 不能猜自己的畫。
pictomania-no-such-number = 號碼牌是 1 到 { $highest } 號。
pictomania-guessed-already = 那張畫你已經猜過了。
pictomania-number-used = 你的 { $number } 號已經用掉了。
pictomania-no-such-prompt = 沒有這個題目。

moment-masterpiece = 你的傑作
moment-masterpiece-text = { $others } 人中有 { $found } 人猜中。
moment-round = 單回合最高分
moment-round-text = { $name }在第 { $round } 回合得了 { $points } 分。
moment-mistake = 最有自信的失誤
moment-mistake-text = { $name }有 { NUMBER($odds, style: "percent") } 的把握是「{ $prompt }」。

option-level = 等級
pictomania-level = { $level ->
    [green] 綠色：物品
    [orange] 橘色：相似的物品
    [blue] 藍色：動作
    [purple] 紫色：概念
   *[rising] 逐漸變難
}
option-pace = 節奏
pictomania-pace = { $pace ->
    [relaxed] 悠閒：{ $seconds } 秒
    [normal] 一般：{ $seconds } 秒
    [quick] 快速：{ $seconds } 秒
   *[untimed] 不計時
}
option-tokens = 星星標記
pictomania-tokens = { $tokens ->
    [gentle] 溫和
   *[standard] 標準
}
option-topics = 謎題卡
pictomania-box = 內建謎題卡

pictomania-title = 妙筆神猜
pictomania-blurb = 一邊畫自己的題目，一邊猜別人的，還要搶紅利卡。
pictomania-pitch = 大家同時畫、同時猜。{ $rounds ->
    [5] 共五回合。
   *[other] 共 { $rounds } 回合。
}
pictomania-step-draw = 你的祕密符號和號碼，對應六張謎題卡上的一個題目。把它畫出來。
pictomania-step-guess = 同時猜別人的畫。每個號碼只有一張牌，每張畫只能猜一次，猜了不能反悔。
pictomania-step-bonus = 完成了？拿走剩下最好的紅利卡。最後一張被拿走，或大家都同意結束時，回合就結束。
pictomania-when-right = 你猜中了
pictomania-points-right = 拿走作畫者最高分的星星標記，越快越好
pictomania-when-left = 自己的星星沒送完
pictomania-points-left = 剩下的要倒扣
pictomania-when-bonus = 你拿了紅利卡
pictomania-points-bonus = 有人猜中你的畫才算分
pictomania-when-sheep = 猜錯最多的只有你
pictomania-points-sheep = 你是爛畫王：紅利要倒扣
pictomania-note-allowed = 可以畫相關的東西或箭頭，也可以把題目拆開來畫。
pictomania-note-barred = 不能寫字母、數字、文字，不能畫空格暗示字數，也不能出聲說明或做成動畫。不能暗示你的符號或號碼，也不能畫別人的題目。
pictomania-note-end = 每位玩家的符號和號碼都不重複。{ $rounds ->
    [5] 五回合
   *[other] { $rounds } 回合
}後總分最高者獲勝。
