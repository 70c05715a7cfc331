// A screen with nothing on it, for pages that only need the shared style sheets.

export function mount(root) {
  root.classList.add("nothing");
}
