### The Pictomania table's labels.

round-of = 第 { $round }／{ $rounds } 回合
round-read = 第 { $round }／{ $rounds } 回合。看完六張謎題卡再開始，現在還不計時。
round-start = 開始這回合
round-next = 下一回合
round-short-draw = 畫出你的祕密題目。猜中的人會拿走你的星星標記，沒送出去的要倒扣。
round-short-guess = 猜機器人的畫：越早猜中，星星越多。只看號碼對不對，每個號碼只能用一次。
round-short-bonus = 最後拿一張紅利卡。如果猜錯最多的只有你，你就是爛畫王，紅利要倒扣。
topic-yours = 你的
topic-level = { $level ->
    [green] 綠色等級
    [orange] 橘色等級
    [blue] 藍色等級
   *[purple] 紫色等級
}
topic-symbol = { $symbol ->
    [circle] 圓形
    [triangle] 三角形
    [square] 正方形
    [diamond] 菱形
    [heart] 愛心
   *[club] 梅花
}

pad-pen = 畫筆
pad-eraser = 橡皮擦
pad-undo = 復原
pad-clear = 清除
round-your-board = 你的畫板
round-draw = 請畫
round-secret-card = 謎題卡
round-secret-number = { $number } 號

round-drawing-of = { $name }的畫
round-guess-drawing = 猜{ $name }的畫
round-clock-hint = 時間到之前，機器人不會拿走最後一張紅利卡
round-any-moment = 隨時結束
round-you-laid = 你猜 { $number } 號
round-which-prompt = 是哪一題？
round-guesses-on-yours = 誰猜了你的畫：
round-none-yet = 還沒有人
round-your-cards = 你的號碼牌
round-number-card = 號碼牌 { $number }
round-coach = 教練：
round-pause = 暫停
round-paused = 已暫停
round-resume = 繼續
round-stop = 同意結束
round-stop-hint = 告訴機器人你完成了，但不拿紅利卡
bonus-take = 拿紅利卡
bonus-later-hint = 接下來的紅利卡
bonus-later = 之後：{ $tokens }
bonus-last = 這是最後一張
bonus-question = 現在就結束你的回合嗎？
bonus-warning = 拿了紅利卡就不能再畫、再猜，而你還有 { $open } 張畫沒猜。
bonus-yes = 還是要拿
bonus-no = 繼續玩

task-paused = 已暫停。計時和機器人都在等你。
task-others-finishing = 其他人正在收尾……
task-what-is-drawn = { $name }在畫什麼？不會是 { $number } 號，那是你的。猜了就不能改。
task-own-number = { $number } 號是你自己的號碼，別人的畫不會是這個號碼。
task-pick-drawing = 現在選一張畫，放上你的 { $number } 號。
task-nearly-up = 時間快到了！最後一張紅利卡被拿走，回合就結束。
task-draw = 在畫板上畫出你的題目。不能寫文字或數字！
task-guess = 要猜的話，先選機器人的畫，再選題目。
task-bonus = 都猜完了！趕在機器人之前拿紅利卡。
task-bonus-untimed = 都猜完了！隨時可以拿紅利卡，機器人會等你。

drawing-alt = 「{ $prompt }」的畫
drawing-alt-yours = 你畫的「{ $prompt }」
drawing-alt-of = { $name }畫的「{ $prompt }」
pile-you-drew = 你畫的是「{ $prompt }」。
pile-drew = { $name }畫的是「{ $prompt }」。
pile-wrong = ✗ 猜錯
pile-empty = 沒有人猜這張畫。
pile-why-label = 為什麼？{ $name }怎麼看「{ $prompt }」
sheet-label = 計分表
sheet-round = 回合
sheet-total = 總分
sheep-none = 這回合沒有爛畫王：猜錯最多的不只一人，或是沒人猜錯。
sheep-you = 你猜錯最多，是這回合的爛畫王。
sheep-other = { $name }猜錯最多，是這回合的爛畫王。
round-scored = 第 { $round } 回合結算：你得 { $points } 分。
round-scored-late = 時間到。第 { $round } 回合結算：你得 { $points } 分。
