### The Lab.

lab-tools = 實驗室工具
tool-works = 運作原理
tool-learnt = 學習過程
tool-match = 配對
tool-looks = 它在看哪裡
tool-map = 地圖
tool-fool = 騙倒它
tool-train = 自己訓練
tool-compare = 比較
lab-credit = 由 { $model } 即時計算。
lab-save-table = 表格（CSV）
lab-save-named-table = 表格（CSV）：{ $name }
lab-save-picture = 圖片（PNG）
lab-working = 模型運算中
lab-no-table = 這個畫面沒有可以儲存的數據。
lab-no-picture = 這個瀏覽器無法產生圖片，請改用螢幕截圖。

lab-source = 圖片
lab-source-card = 牌
lab-source-draw = 手繪
lab-source-photo = 照片
lab-another-card = 換一張牌
lab-choose-cards = { $most ->
    [1] 選一張牌
   *[other] 最多選 { $most } 張牌
}
lab-find-card = 用牌面上的東西找牌
lab-more-cards = 輸入名稱，搜尋其餘 { $more } 張。
lab-done = 完成
lab-pad = 你的畫板
lab-upload = 上傳
lab-your-drawing = 你的畫
lab-your-picture = 你的圖片
lab-phrases-label = 短句，每行一句
lab-needs-picture-and-phrase = 請給模型一張圖片和至少一個短句。
lab-no-such-card = 牌組裡沒有那張牌。
lab-phrases = 請給模型 1 到 { $most } 個短句。
lab-pictures = 最多只能放 { $most } 張圖片。
lab-text-too-long = 太長了，最多 { $most } 個字元。
lab-covering = 正在輪流遮住每個部分
camera-title = 相機
camera-take = 拍照
camera-cancel = 取消
camera-refused = 瀏覽器沒有提供相機。請允許這個網頁使用相機，或改用「上傳」。

figure-angle = 兩支箭頭夾角 { $degrees } 度，餘弦值是 { $cosine }。
figure-cosine = 餘弦值 { $cosine }

works-step = 步驟
works-step-overview = 總覽
works-step-fed = 1. 輸入了什麼
works-step-vectors = 2. 兩個向量
works-step-cosine = 3. 餘弦值
works-step-softmax = 4. Softmax
works-closest = 這些短句中，模型認為「{ $phrase }」最接近這張圖。
works-the-picture = 圖片
works-picture-network = 圖像網路
works-text-network = 文字網路
works-cosine = 餘弦值
works-overview = 它把圖片和每個短句各變成一串數字，再看哪幾串指向同一個方向。
works-fed = 模型拿到的不是整張圖，也不是整句話，只有一小塊一小塊的像素，以及稱為「詞元」（token）的文字碎片。
works-patches-alt = 切成小方塊的圖片
works-patches = 圖片先縮成 { $width } × { $height } 像素，再切成 { $patches } 個小方塊。
works-vectors = 一個神經網路把圖片變成 { $numbers } 個數字，另一個對每個短句做同樣的事。
works-stripes = 每一條紋是一個數字：紅色大於零，藍色小於零。單獨一條沒有意義，整體的花樣才有。
works-angle = 一串數字就是一支箭頭，餘弦值衡量的是兩支箭頭的夾角。
works-angle-note = 同方向是 1，直角是 0，反方向是 −1。按一個短句，看看它的夾角。
works-softmax = Softmax 把餘弦值換算成總和為 100% 的機率，就算每個短句都不對也一樣。
works-temperature = 溫度 { $temperature }：越低越果斷，越高越猶豫。這個模型本身的溫度是 { $own }。

learnt-part-pairs = 1. 圖片與圖說
learnt-part-training = 2. 拉近與推開
learnt-part-trained = 3. 訓練之後
learnt-part-sources = 4. 學習的材料
learnt-name = CLIP 是 Contrastive Language–Image Pre-training（對比式語言－圖像預訓練）的縮寫。
learnt-pairs = 沒有人告訴 CLIP 蝸牛是什麼。它只拿到圖片和圖說，任務只有一個：找出誰和誰是一對。
learnt-letters = 對比式：它靠比較正確與錯誤的配對來學習。語言－圖像：它有一個處理文字的網路，和一個處理圖片的網路。預訓練：早在遇到你的任務之前，它就學完了這一切。
learnt-circle = 每張圖片、每則圖說，都是圓上的一支箭頭。
learnt-status = 第 { $step } 步。損失值（越小代表配對越準）：{ $loss }
learnt-pull = 綠色把圖片和它的圖說拉近。
learnt-push = 紅色把錯誤的配對推開。
learnt-a-little = 練一點
learnt-scramble = 打亂
learnt-toy = 這是把 CLIP 的損失函數用在只有二維的玩具模型上。長箭頭是圖片，短箭頭是圖說，起點是隨機的。矩陣列出每一對的餘弦值。
learnt-real = 同樣的配對，在 { $model } 眼中是這樣。訓練的目標是讓對角線亮起來。
learnt-real-note = 真正的模型調整的不是八支箭頭，而是數以百萬計的權重，空間也有好幾百維。在那裡，即使配得很好，餘弦值也遠低於 1。重點是要勝過錯誤的配對。
learnt-from-pocket = 你用的是 Pocket CLIP，它借用現成的網路走了捷徑。它也用本程式的牌訓練過，所以在這些牌上的表現會高於實力。
learnt-from-laion = 你用的是 { $model }。它的訓練資料是 LAION-2B：約二十億張附英文圖說的網路圖片。
learnt-from-openai = 你用的是 { $model }。它的訓練資料是四億張附圖說的網路圖片，OpenAI 並未公開這些資料。
learnt-from-webli = 你用的是 { $model }。它的訓練資料是 WebLI：約一百億張網路圖片，圖說涵蓋 100 多種語言；訓練時用的是 CLIP 損失函數的變體。
learnt-from-unknown = 你用的是 { $model }。程式無法得知它的訓練資料，請詢問發布者。
learnt-sources-note = 模型只懂那些配對教過它的事。想預測它會在哪裡出錯，就想想配對裡少了什麼。
learnt-web = 用網路資料訓練的 CLIP
learnt-pocket = Pocket CLIP
learnt-row-data = 資料
learnt-web-data = 數億張以上的網路圖片和圖說
learnt-pocket-data = 約 13 萬張塗鴉，4 萬張圖示、場景和插畫，以及我們的 84 張牌
learnt-row-training = 訓練
learnt-web-training = 兩個網路從零開始一起學
learnt-pocket-training = 兩個現成的網路鎖住不動，只訓練一個小型橋接層和一個辨識塗鴉的網路
learnt-row-good = 擅長
learnt-web-good = 照片、知名事物、圖中的文字
learnt-pocket-good = 塗鴉、我們的牌組、多種語言
learnt-row-bad = 不擅長
learnt-web-bad = 塗鴉、數數量、「沒有」
learnt-pocket-bad = 照片、圖中的文字、數數量、「沒有」

match-way-matrix = 熱度圖
match-way-text = 搜尋
match-way-sketch = 以畫找圖
match-choose-cards = 選牌
match-matrix = 每一格是一張圖片和一個短句的餘弦值：越亮代表越相配。
match-search-for = 搜尋內容
match-type-something = 輸入你想找的東西。
match-draw-something = 畫出你想找的東西。
match-found = 搜尋不看任何標籤：這些牌的向量離你的最近。

looks-phrase = 短句
looks-lit = 遮住發亮的部分，相似度降得最多。
looks-nothing-helps = 沒有特別關鍵的部分：遮住任何一塊，相似度都幾乎不會下降。
looks-no-strokes = 沒有哪一筆能單獨提高相似度。
looks-lit-alt = 關鍵部分發亮的圖片
looks-falls = 餘弦值是 { $cosine }。遮住一塊，最多會下降 { $drop }。
looks-words = 拿掉「{ $word }」，相似度降得最多。餘弦值的降幅：
looks-strokes = 紅色的粗筆畫最關鍵。
looks-strokes-alt = 關鍵筆畫以紅色粗線標出的畫

map-view-neighbours = 鄰居
map-view-gap = 圖文間隙
map-phrases = 短句，每行一句。你的短句請加在最後。
map-laying-out = 正在排列牌的位置
map-nearest = 真正最接近「{ $phrase }」的是：
map-neighbours = 這張牌和它真正的鄰居：
map-distorts = 地圖會失真。它把 { $dimensions } 維壓成 2 維，每張牌真正的 5 個鄰居中，有 { NUMBER($kept, style: "percent") } 還留在旁邊。遠距離沒有意義。請按一張牌或一個數字。
map-gap = 圖片（藍色）和提示（金色）各聚一邊：{ NUMBER($apart, style: "percent") } 的點離同類的中心比較近。兩個中心相距 { $distance }，而一支箭頭的長度是 1。
map-gap-note = 圖片和文字在同一個空間裡，卻不在同一個位置。這個畫面特地轉到間隙最寬的角度。
map-needs-cards = 牌組要超過 { $cards } 張才能畫地圖。
map-first-cards = 只顯示前 { $cards } 張牌。

train-words = 你的詞，真的或自創的都行：2 到 { $most } 個
train-keep = 存為「{ $word }」
train-full = 每個詞最多 { $most } 張畫。
train-needs-more = 替每個詞發明一種形狀。每種至少畫兩次，並把每張畫存到對應的詞底下。
train-ready = 請按「訓練」。
train-start = 訓練
train-discard = 丟掉這些畫
train-nothing-kept = 還沒有存下任何畫。
train-drawing-of = 「{ $word }」的畫
train-test-it = 訓練會把每張畫拉向它所屬的詞。現在畫一張新的來測試。
train-calls-it = 你的模型說這張新的畫是「{ $word }」。
train-note = 你從亂數開始，訓練了兩層新的小網路。共用的模型是鎖住的。

compare-needs-second = 目前只載入了 { $model }，需要第二個模型才能比較。
compare-models = { $first } 和 { $second }
compare-picks = { $model } 選了「{ $phrase }」。
compare-note = 每個模型都有自己的空間和溫度，所以請比較機率和排名，不要直接比較餘弦值。

lab-first-phrases =
    一隻蝸牛
    海邊的燈塔
    緩慢的旅程
    生日派對
lab-first-phrase = 一座高高的燈塔
match-first-phrases =
    一座燈塔
    沒有人來參加我的派對
    演奏音樂
    離家很遠
match-first-search = 冬天裡的動物
map-first-phrases =
    音樂
    深海
    孤單
    外太空
train-first-words =
    嗶啵
    咕嚕咪
learnt-snail = 背著燈塔的蝸牛
learnt-ghost = 幽靈的生日
learnt-cello = 森林裡的大提琴
learnt-penguin = 沙漠裡的企鵝

looks-cell = 第 { $row } 列，第 { $column } 欄
looks-stroke = 第 { $stroke } 筆
