### Finding, loading and using a model.

model-downloading = 正在下載 { $repo }（{ NUMBER($megabytes, useGrouping: 0) } MB）
model-loading = 正在載入 { $model }

model-unknown = 沒有名叫 { $name } 的模型。可用的名稱有 pocket、{ $presets }、hf-hub:OWNER/NAME 和 local-dir:FOLDER。
model-bad-hub-name = { $name } 不是 Hub 上的模型名稱。請寫成 hf-hub:OWNER/NAME。

model-hub-silent = 無法下載 { $repo }：Hub 沒有回應。
model-cannot-download =
    { $status ->
        [0] 無法下載 { $repo }：{ $cause }。
       *[other] 無法下載 { $repo }：Hub 回應了 { NUMBER($status, useGrouping: 0) }。
    }
model-download-stopped =
    { $status ->
        [0] { $repo } 的下載中斷了：{ $cause }。
       *[other] { $repo } 的下載中斷了：Hub 回應了 { NUMBER($status, useGrouping: 0) }。
    }

model-bad-config = { $config } 不是 open_clip 的設定檔（{ $cause }）。
model-folder-incomplete = { $folder } 裡必須有 { $config } 和權重檔，例如 { $weights }。
model-cannot-load = 無法載入 { $model }：{ $cause }。
model-none-loaded = 無法載入任何模型。
model-remedy = 請連上能存取 huggingface.co 的網路再試一次，或用 local-dir:資料夾 指定電腦上的模型。
model-try-pocket = 也可以試試名為 pocket 的模型。
model-pocket-stands-in = 目前由 Pocket CLIP 代替預設模型。
model-without-helper = { $model } 也負責認畫和比對提示，這些其實是 Pocket CLIP 比較擅長的。

model-cache-unusable = 無法使用模型的快取（{ $cause }），所以啟動會比較慢。
model-cache-damaged = 模型的快取已損毀，正在重建。遊戲不受影響。

model-text-cut = { $model } 只會讀前 { NUMBER($count, useGrouping: 0) } 個詞元，其餘的讀不到。
model-no-words = { $model } 在這裡找不到任何詞，所以幾乎無法理解。
model-rare-language = { $model } 沒學過多少這種語言，可能會誤解。
model-mostly-english = { $model } 學的主要是英文，可能會誤解。
model-unknown-characters = 其中有些字元 { $model } 不認得，無法讀懂。
model-helper-compares = { $model } 也負責認畫，{ $helper } 則負責比對每個提示和記得的提示。
model-helper-reads-and-compares = { $helper } 負責認畫，並比對每個提示和記得的提示。
model-weak-eyes = 遇到不是我們提供的圖片，{ $model } 的眼力就比較差。它也許認得出圖中的主角，但碰上夢境般的牌，機器人就只能亂猜。「模型」頁裡的 Hub 模型見識廣得多。
model-helper-plays = { $model } 只懂英文，所以使用中文時，由 { $helper } 讀提示和看牌。
model-read-instead = { $reader }（因為 { $model } 只懂英文）
model-hub-busy = 模型網站忙碌中，正在排隊等候下載
model-download-silent = { $host } 沒有回傳資料，{ $repo } 的下載已中斷。這個網址可能被網路的過濾器擋住了。
model-was-damaged = 模型有檔案損毀，正在重新下載。
model-device-unusable = 無法使用裝置 { $device }：{ $cause }。
model-still-arriving = 大模型準備好之前，先由 Pocket CLIP 上場。這段期間開始的遊戲會一直用它。
model-arriving = 正在取得大模型
model-arriving-size = 正在下載大模型（{ NUMBER($megabytes, useGrouping: 0) } MB）
model-preparing = 正在準備大模型
model-play-meanwhile = 你可以先開始玩。
model-weights-lie-in = 它的權重檔是 { $weights }，可能已經損毀。
