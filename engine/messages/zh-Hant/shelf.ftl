### The Shelf.

shelf-title = 收藏櫃
shelf-pictures = 圖片
shelf-words = 題目
shelf-games = 遊戲紀錄
shelf-memory = 機器人的記憶
shelf-model = 模型
shelf-yes = 確定
shelf-no = 不要，返回
shelf-play = 用它來玩
shelf-share = 分享給全班
shelf-unshare = 停止分享
shelf-delete = 刪除
shelf-no-undo = 這個動作無法復原。
shelf-deletion-shared = { $warning }全班也會無法再使用。
shelf-newer = 較新
shelf-older = 較舊
shelf-page = 第 { $page }／{ $pages } 頁
shelf-put-back = 取消選取

shelf-decks-pitch = 用自己的圖片玩妙語說書人：班上的畫作、旅遊照片、掃描檔都可以。
shelf-decks-note = 人數最少的遊戲需要 26 張圖片，五人一桌需要 35 張。機器人對新圖片沒有現成的提示，它們會靠眼力判斷，並學習你說的提示。
shelf-deck-name = 牌組名稱
shelf-deck-folder = 或這台電腦上的資料夾或 zip 檔
shelf-choose-pictures = 選擇圖片、zip 檔或 PDF
shelf-files-chosen = 已選好 { $files } 個檔案：{ $names }
shelf-file-refused = 未加入 { $name }。{ $cause }
shelf-make-deck = 建立牌組
shelf-deck-made = 「{ $title }」有 { $cards } 張牌。
shelf-deck-for-lab-only = 你還是可以在實驗室使用它。
shelf-left-out = 已略過：
shelf-more-skipped = 還有另外 { $files } 個。
shelf-deck-title = { $title }：{ $cards } 張牌
shelf-enough-for = 「{ $game }」最多可供 { $players } 人玩。
shelf-deck-deletion = 用這個牌組玩的遊戲會無法開啟，除非重新匯入同一批圖片。
teacher-only-folder = 只有老師可以指定這台電腦上的資料夾。
shelf-no-pictures-chosen = 請先選幾張圖片。
shelf-reading-pictures = 正在讀取圖片

shelf-words-pitch = 用你自己的詞語玩妙筆神猜。
shelf-words-note = 什麼清單都可以。每七個題目做成一張卡，不夠的用內建題目補上。
shelf-set-name = 這套謎題卡的名稱
shelf-set-words = 輸入或貼上詞語，一行一個，或用頓號、逗號隔開
shelf-choose-words = 或選擇文字檔、CSV 或 xlsx 檔
shelf-words-file = 題目讀取自 { $name }。
shelf-no-words = 請先輸入題目或選擇檔案。
shelf-keep-cards = 儲存這些謎題卡
shelf-set-kept = 已儲存，這套謎題卡在你的收藏櫃裡。
shelf-set-deletion = 用過這些謎題卡的遊戲仍會保留它們。
shelf-preview-here = 謎題卡的預覽會顯示在這裡。
shelf-previewing = 正在確認機器人會畫哪些題目
shelf-can-draw = 這 { $prompts } 個題目裡，機器人會畫 { $drawable } 個。
shelf-cannot-draw = 只給你畫
shelf-drawn-as = 畫成「{ $thing }」
shelf-doodle-of = 「{ $thing }」的塗鴉
shelf-more-cards = 表格中也列出了其餘 { $cards } 張。
shelf-typed-list = 你的清單

shelf-games-pitch = 每場遊戲都會邊玩邊儲存。
shelf-games-note = 匯出後可以存成檔案，或在別台電腦開啟。
shelf-no-games = 還沒有遊戲紀錄。
shelf-unfinished = 未完成
shelf-placed = { $points } 分，排名 { $place }／{ $sides }
shelf-coached = { $outcome }，有教練
shelf-replay = 重播
shelf-carry-on = 繼續
shelf-export = 匯出
shelf-export-secrets = 檔案包含目前為止的整場遊戲，連每個人的祕密也在內。
shelf-import = 匯入遊戲檔
shelf-imported = 遊戲已匯入。

shelf-sees-with = 機器人用 { $model } 看圖。
shelf-reads-too = 讓看牌的模型也負責認畫，直到程式關閉
shelf-reads-too-note = { $model } 學的是網路圖片而不是塗鴉，所以可能很多都認不出來。不妨兩種設定各衝刺一次。開啟這個選項時的衝刺不會計入你的進度。
shelf-teacher-changes = 只有老師可以更換模型。
shelf-second-model = 載入第二個模型
shelf-second-model-note = 可以在實驗室和第一個模型比較，也可以用它來玩。最多需要下載 1.5 GB。
shelf-model-name = 或輸入 hf-hub:OWNER/NAME 或 local-dir:FOLDER
shelf-name-a-model = 請選擇模型，或輸入模型名稱。
shelf-load = 載入
shelf-loaded-too = { $model } 也已載入。
shelf-compare = 到實驗室比較兩者
shelf-swap = 在關閉程式前，新遊戲都改用它

memory-clues = { $clues ->
    [0] 機器人還沒記下你的任何提示。它們會把提示和對應的牌一起記住，藉此熟悉你的風格和牌組。
   *[other] 機器人記得你的 { $clues } 個提示和對應的牌，它們就是這樣熟悉你的風格和牌組的。
}
memory-eyes-only = 想讓機器人完全不靠記憶，請在設定遊戲時選「只靠眼力」。
memory-deck-deleted = 它的牌組已被刪除。
memory-erase-clue = 清除
memory-erase-clues = 忘掉我的提示
memory-erase-clues-warning = 機器人會忘掉你說過的所有提示。
memory-drawings = { $drawings ->
    [0] 機器人還沒記下你的任何畫。它們會記住你每一題最新的畫，下次就更認得出來。
   *[other] 機器人記得你的 { $drawings } 張畫。它們會記住你每一題最新的畫，下次就更認得出來。
}
memory-erase-drawings = 忘掉我的畫
memory-erase-drawings-warning = 機器人會忘掉你的畫法。
memory-erase = 清除這張畫
shelf-can-draw-of-first = 前 { $prompts } 個題目裡，機器人會畫 { $drawable } 個。
shelf-others-are-yours = 其餘的只會發給你。如果機器人會畫的太少，就改發內建的謎題卡給它們。
shelf-words-read = { $prompts } 個題目，共 { $cards } 張卡
shelf-more-words = 還有 { $words } 個
shelf-layout = 清單的讀法
shelf-layout-automatic = 自動判斷
shelf-layout-found = { $layout }（自動判斷）
shelf-encoding = 如果出現亂碼，請換一種編碼
shelf-edit = 編輯
shelf-editing = 正在編輯「{ $title }」。
shelf-keep-changes = 儲存變更
shelf-stop-editing = 取消
shelf-form-in-use = 表單裡還有沒儲存的詞語，請先儲存或清除。
shelf-set-changed = 變更已儲存。
shelf-set-here-already = 這些詞語已經在收藏櫃裡，名稱是「{ $title }」。
shelf-set-renamed = 這些詞語已經在收藏櫃裡，原本叫「{ $was }」，現在改名為「{ $title }」。
shelf-set-name-taken = 已儲存。因為已經有一組叫「{ $wanted }」，這一組改叫「{ $title }」。
shelf-sheet = 一張圖或一頁裡有好幾張牌？
shelf-sheet-rows = 共有幾列
shelf-sheet-columns = 每列幾張
shelf-may-be-sheets = 如果一張圖裡排了好幾張牌，請在上方填入列數和每列張數，再建立一次牌組。
shelf-deck-here-already = 這些圖片已經在收藏櫃裡，名稱是「{ $title }」。
shelf-deck-renamed = 這些圖片已經在收藏櫃裡，原本叫「{ $was }」，現在改名為「{ $title }」。
shelf-game-here-already = 這場遊戲已經在收藏櫃裡，所以沒有新增。
shelf-game-with = { $game }（{ $material }）
shelf-deleted-deck = 已刪除的牌組
shelf-deleted-set = 已刪除的謎題卡
shelf-import-needs-deck = { $name } 用的牌組不在這個收藏櫃裡。請先到「圖片」加入同一批圖片，再匯入一次。
shelf-unload = 卸載
shelf-set-example =
    貓、狗、馬、牛、豬、羊、鴨子
    蘋果、梨子、檸檬、櫻桃、西瓜、水蜜桃、芒果
