### What the screens refuse, and what they say when something is wrong.

app-not-answering = 程式沒有回應，請確認它還在執行。
app-stopped = 程式沒有回應，請確認它還在執行。等它恢復，這個頁面就會繼續。
moves-kept = 程式沒有回應。你的動作都已保留，等它恢復就會送出。
move-dropped = 程式無法接受你的某個動作，所以略過了那個動作。
move-too-late = 遊戲已經進行到下一步，所以你剛才的動作不算。這是目前的狀況。

dixit-pick-story-first = 請先選出提示所說的那張牌。
dixit-type-clue-first = 請先輸入提示。
dixit-telling-scores = 只有部分人猜中，你得 { $points } 分；全部猜中或沒人猜中，則得 0 分。
dixit-pick-decoys-first = { $cards ->
    [1] 請先從手牌選一張。
   *[other] 請先從手牌選兩張。
}
dixit-vote-or-hedge = { $task }只投一張，猜中多得 { $points } 分；也可以保險一點投兩張。
dixit-pick-vote-first = 請先選一張桌上的牌。
dixit-place-marker-first = 請先把紅色標記放在一張牌上。

pictomania-guess-is-final = 那張畫你已經猜過了，猜了就不能改。
pictomania-agreed-to-stop = 你已同意結束。
pictomania-paused = 遊戲已暫停。
pictomania-referee = 裁判：這看起來像在寫字。請不要寫文字或數字！
pad-empty = 畫板是空的。
pad-nothing-to-undo = 沒有可以復原的動作。
pad-done = 這張畫已經完成了。

sound-on = 音效：開
sound-off = 音效：關
rules-sample-clue = 慢慢走的光
rules-differences = { $game }：和「{ $usual }」有 { $things } 點不同
