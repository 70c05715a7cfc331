// Taking a photo with a webcam. Browsers allow it only on the machine that runs the app.

import { button, dialog, h, toast } from "../dom.js";
import { message } from "../messages.js";

export function hasCamera() {
  return Boolean(navigator.mediaDevices);
}

/** @param {(photo: File) => unknown} take */
export async function takePhoto(take) {
  const stream = await navigator.mediaDevices.getUserMedia({ video: true }).catch(() => null);
  if (!stream) {
    toast(message("camera-refused"));
    return;
  }
  const video = /** @type {HTMLVideoElement} */ (h("video.lab-video", { autoplay: true, playsinline: true }));
  video.muted = true;
  video.srcObject = stream;

  function shoot() {
    const canvas = document.createElement("canvas");
    canvas.width = video.videoWidth;
    canvas.height = video.videoHeight;
    canvas.getContext("2d")?.drawImage(video, 0, 0);
    canvas.toBlob((blob) => {
      if (blob) {
        box.close();
        take(new File([blob], "photo.png"));
      }
    });
  }

  const shutter = button(".main", { onclick: shoot }, message("camera-take"));
  const box = dialog(message("camera-title"), [video, shutter], message("camera-cancel"));
  box.addEventListener("close", () => {
    for (const track of stream.getTracks()) {
      track.stop();
    }
  });
}
