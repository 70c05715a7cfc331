### The server and the classroom.

call-no-object = 請求必須是一個 JSON 物件。
call-events-no-list = 無法讀取請求：其中的事件必須是清單。
call-too-large = 一次請求最多 { $megabytes } MB。
call-crashed = 伺服器發生錯誤。你的遊戲已儲存到上一個動作。
join-full = 抱歉，這間教室已經額滿。請和同學共用螢幕，或過幾分鐘再試。
join-locked = 輸入錯誤太多次了。請掃描 QR 碼，或等 { $seconds } 秒再試。
join-wrong-code = 代碼不對，請看老師的螢幕。
gate-foreign-page = CLIP Parlour 只回應自己的網頁。
serve-cannot-listen = 無法監聽 { $address } 的連接埠 { NUMBER($port, useGrouping: 0) }：{ $cause }。請用 --port 換一個。
serve-address-needs-classroom = --address 必須搭配 --classroom。沒有加入代碼時，只有這台電腦能連線。
join-again = 請重新整理頁面來加入班級。
gate-not-yours = 那是別人的東西。

upload-gone = 那個檔案已經不在了，請重新選擇。
upload-no-size = 上傳時必須註明檔案大小。
upload-not-stored = 無法儲存檔案：{ $cause }。
upload-failed = 無法傳送 { $name }。請確認程式還在執行，而且檔案可以開啟。
upload-sending = 正在傳送 { $name }
quota-full = 空間不夠了。每位學生有 { $megabytes } MB，你已經用了 { $used } MB。請選小一點的檔案，或刪除收藏櫃裡的一些東西。

teacher-only-room = 只有這間教室的老師可以這麼做。
room-no-such-deal = 這不是遊戲的網址。
room-open = 開啟這個網址
room-type = 再輸入這個代碼
room-scan = 或掃描這裡
room-qr = 可開啟網址並自動輸入代碼的 QR 碼
room-other-addresses = 如果這個網址連不上，請試試 { $addresses }。
room-taken = { $places } 個名額已用了 { $taken } 個。
room-free = 釋出名額
room-freed = 名額已釋出。還在線上的人會重新取得名額，不會遺失任何資料。
room-deal = 加入的人都會從「{ $word }」這個牌局開始。
room-deal-off = 收回牌局
room-deal-play = 玩全班的牌局
room-teach = 開始上課
room-deal-shares = 把這個牌局顯示給全班，也會一併分享其中的牌。
serve-running-already = CLIP Parlour 已經在 { $url } 執行，使用 { $folder } 裡的遊戲。請開啟那個網址，或先把它關掉。
serve-running-elsewhere = CLIP Parlour 已經在電腦 { $machine } 上執行，使用 { $folder } 裡的遊戲。請先在那裡關掉，或把 PARLOUR_HOME 設為別的資料夾。
serve-starting-already = 另一個 CLIP Parlour 正在啟動，使用 { $folder } 裡的遊戲，稍後就會顯示網址。
