### Saving and opening.

what-move = 某個動作
save-missing = 你的紀錄裡沒有這場遊戲，可能已經刪除了。
save-damaged = 這場遊戲的存檔已損毀。{ $cause }其他遊戲不受影響。
save-not-ours = { $name } 不是從 CLIP Parlour 匯出的完整遊戲。
save-newer = { $name } 來自較新版的 CLIP Parlour，請升級後再匯入。
save-cannot-replay = 無法重播 { $name }。{ $cause }
save-bad-doodle = 其中「{ $prompt }」的塗鴉畫不出來。
save-out-of-order = 裡面沒有你的座位，或動作的順序不對。
stored-topics-missing = 那套謎題卡已被刪除，或沒有分享給你。
stored-deck-missing = 沒有這個牌組。
stored-deck-not-shared = 無法複製牌組給全班，請確認磁碟還有空間。
database-newer = { $file } 屬於較新版的 CLIP Parlour，請升級後再開啟。在那之前不會儲存任何內容。
database-not-upgraded = 無法更新 { $file }（{ $cause }），檔案維持原樣。你還是可以玩，但結束程式後不會保留新的內容。
database-read-only = 無法寫入 { $file }（{ $cause }）。你還是可以玩，但結束程式後不會保留新的內容。
database-damaged = 遊戲存檔已損毀。原檔保留為 { $file }，並已建立新的存檔。
database-unusable = 目前無法使用遊戲存檔：{ $cause }。請確認磁碟還有空間而且可以寫入。先前儲存的內容都還在。
save-of-unknown-game = 這裡存有一場「{ $game }」，但這個版本的 CLIP Parlour 沒有這款遊戲，所以無法開啟。
save-bad-number = 裡面有 { $number }，這不是可用的數字。
