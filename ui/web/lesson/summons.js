// Brings a student to the lesson from any other page, as soon as the teacher starts one.

import { call } from "../calls.js";
import { follow } from "./news.js";

export function answerSummons() {
  follow(async () => {
    if ((await call("whereabouts")).lessonIsLive) {
      location.assign("/lesson");
    }
  });
}
