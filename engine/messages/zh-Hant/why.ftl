### The Why? page.

why-wrong-turn = 這段解釋和它的回合對不上。
why-wrong-round = 這段解釋和它的回合對不上。
why-back = ← 回到遊戲
why-to-lab = 前往實驗室工具 →
why-remark = { $name }（用 { $model } 看圖）：{ $remark }
why-odds = 機率
decimal-mark = .
chart-number = { NUMBER($number, maximumFractionDigits: 2) }

why-clue = 提示是「{ $clue }」。
why-card = { $slot } 號牌
why-the-story = ★ 正解
why-own-card = 它出的
why-sees = 它看到的
why-remembers = 它記得的提示
why-ordinary = 0 代表相似度普通
why-two-scores = 每張牌有兩個分數：一個看畫面，一個看記得的提示。
why-memory = 機器人記得你說過的提示；如果是我們的牌組，每張牌還有數百則由語言模型寫的文字。它們對一張牌記得越多，畫面的比重就越低。每個機器人採信的比例各不相同。
why-voted-crowd = 根據加總的分數，它預期票會這樣分布。它想跟上多數，同時避開紅色標記。
why-voted-likeliest = 加總後得出每張牌是正解的機率，它投給了機率最高的那張。
why-voted-by-lot = 加總後得出這些機率，它再依機率抽籤決定投哪張。
why-barred = { $cards ->
    [1] 它不能投自己的 { $slot } 號牌，所以那張是 0%。
   *[other] 它不能投自己的 { $slot } 號牌和 { $other } 號牌，所以那兩張是 0%。
}
why-imagined = 它設想了別人手上可能有哪些誘餌，以及大家會怎麼投票。
why-none-find = 沒人猜中
why-some-find = 部分人猜中
why-all-find = 全部猜中
why-recalled = 最接近的記憶（{ $card }）：{ $clues }

why-drawing = 機器人猜的當下，畫是這個樣子
why-saw = 它看到的畫。題目是「{ $prompt }」。
why-erased = 後來被擦掉的筆畫不會出現在這裡。
why-alone = 只看這張畫時，各號碼的機率如下，並附上該號碼最可能的題目。
why-reasoned = 它根據這些機率來猜。除了新手，機器人還會利用「玩家的號碼和符號都不重複」這一點來推理。

why-show-look = 顯示它在看哪裡
why-afresh = 由 { $model } 只根據畫面，針對「{ $phrase }」重新計算。
why-lit-parts = 遮住發亮的部分，相似度降得最多。
why-no-part = 沒有哪個部分有幫助：遮住任何一塊，相似度反而提高。
why-cosine-falls = 餘弦值原本是 { NUMBER($cosine, minimumFractionDigits: 2, maximumFractionDigits: 2) }，最多下降 { NUMBER($drop, minimumFractionDigits: 2, maximumFractionDigits: 2) }。
why-lit-picture = 關鍵部分發亮的圖片
why-word-matters = 拿掉「{ $word }」，相似度降得最多。
why-word-drop = 拿掉這個詞後餘弦值的降幅
why-strokes-matter = 拿掉紅色的粗筆畫，相似度降得最多。
why-strokes-picture = 關鍵筆畫以紅色粗線標出的畫

why-table = { $table ->
    [terms] 分數
    [odds] 機率
    [forecast] 預測
    [alone] 只看圖
    [occlusion] 遮蔽區域
    [words] 詞語
    [strokes] 筆畫
   *[other] { $table }
}
