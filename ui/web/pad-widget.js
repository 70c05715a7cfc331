// A pad as a Streamlit widget.

import { fill } from "./dom.js";
import { Pad } from "./pad.js";

export function mount(root, { label, strokes }, setStateValue) {
  const pad = new Pad(label, () => setStateValue("strokes", [...pad.strokes.values()]));
  pad.set(new Map(strokes.entries()));
  fill(root, pad.element);
}
