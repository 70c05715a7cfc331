// The baseline's pad: it hands every stroke to Streamlit.

export default function ({ parentElement, setStateValue }) {
  if (parentElement.querySelector("svg")) return;
  const pad = parentElement.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  const strokes = [];
  pad.classList.add("pad");
  pad.style.cssText = "width: 400px; height: 400px; border: 1px solid";
  pad.onpointerdown = (event) => strokes.push([[event.offsetX, event.offsetY]]);
  pad.onpointermove = (event) => event.buttons && strokes.at(-1).push([event.offsetX, event.offsetY]);
  pad.onpointerup = () => setStateValue("strokes", [...strokes]);
}
