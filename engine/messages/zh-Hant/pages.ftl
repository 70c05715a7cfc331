### What every page has, and the home page.

language-name = 繁體中文
language = 語言
language-switch = 語言：{ $language }
close = 關閉
try-again = 再試一次
quoted = 「{ $text }」
speaker = { $name }：

page-menu = 選單
page-home = 大廳
page-practice = 練習
page-lab = 實驗室
page-rules = 規則
page-shelf = 收藏櫃
page-classroom = 教室

home-welcome = 和真的會看圖的機器人玩桌遊，再聽聽它們看到了什麼。
home-play = 玩{ $game }
home-set-up = 設定
home-set-up-game = 設定{ $game }
home-more = 更多玩法
home-lab-title = 實驗室
home-lab = 看 AI 怎麼配對圖片和文字
home-shelf-title = 你的收藏櫃
home-shelf = 自己的圖片、題目和遊戲紀錄
home-cat = 一張貓的塗鴉
home-carry-on = 繼續玩上次的「{ $game }」
home-model-before = 機器人用{ " " }
home-model-after = { " " }看圖。
home-learning = 它們還在學人們看到這些牌會聯想到什麼，目前先用已經學會的來玩。
home-credit = 頭像和機器人的塗鴉來自 OpenMoji（CC BY-SA 4.0）。牌、提示和翻譯都由模型產生。

join-title = 加入 CLIP Parlour
join-type-code = 輸入老師螢幕上的代碼
join-button = 加入

set-up-variant = 玩法
set-up-players = 人數（包含你）
set-up-deal = 發牌
set-up-same-deal = 讓全班拿到同樣的牌
set-up-deal-word = 發牌暗號
set-up-deal-hint = 輸入一個詞就會產生連結，用它開局的人都會拿到同樣的牌。
set-up-show-class = 顯示給全班
set-up-carry-on = 繼續：{ $game }，{ $when }

rules-how-it-goes = { $game }：怎麼玩
rules-lets-play = 開始玩吧
rules-question = 項目
rules-three-ways = 妙語說書人的三種玩法
rules-variants-label = 各玩法對照表
rules-players = { $seats } 人。{ $pitch }
rules-play-it = 開始玩
rules-side-by-side = 玩法對照

deck-ours = Parlour 牌組
deck-card-alt = 這個牌組的第 { $number } 張圖
deck-untitled = 我的圖片
topics-untitled = 我的題目
topics-card-title = 謎題卡 { $number }
side-names = { $first }＆{ $second }
bot-name = { $name ->
    [Quill] 羽羽
    [Bolt] 小電
    [Inky] 墨墨
    [Clover] 小草
    [Pebble] 石頭
    [Waddle] 搖搖
    [Velvet] 絨絨
    [Ember] 火苗
    [Bamboo] 阿竹
    [Biscuit] 餅乾
    [Moss] 青苔
    [Mango] 芒果
   *[other] { $name }
}
character-name = { $character ->
    [careful] 謹慎
    [literal] 一板一眼
    [poetic] 詩意
   *[hasty] 急性子
}

csv-heading = { $column ->
    [answer] 回答
    [card] 牌
    [coached] 使用教練
    [column] 欄
    [cosine] 餘弦值
    [count] 數量
    [drop] 降幅
    [game] 遊戲
    [label] 標籤
    [let_through] 審核通過
    [loss] 損失值
    [memory] 記憶
    [model] 模型
    [name] 名稱
    [odds] 機率
    [phrase] 短句
    [picture] 圖片
    [place] 名次
    [played] 遊玩時間
    [question] 問題
    [removed] 已移出
    [result] 結果
    [row] 列
    [score] 分數
    [sides] 人數或隊數
    [step] 步驟
    [stroke] 筆畫
    [student] 學生
    [time] 時間
    [title] 標題
    [told] 說書次數
    [toldWell] 說書成功次數
    [without] 拿掉的部分
   *[other] { $column }
}
csv-yes = 是
csv-no = 否
csv-right = 答對
csv-wrong = 答錯
