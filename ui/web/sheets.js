// Style sheets that only some screens need, and that would slow every other page's first paint.

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} name */
function load(name) {
  return new Promise((done) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = `/parlour/web/${name}.css`;
    link.addEventListener("load", done);
    link.addEventListener("error", done);
    document.head.append(link);
  });
}

/** @param {string[]} names */
export async function loadSheets(...names) {
  for (const name of names.filter((each) => !loading.has(each))) {
    loading.set(name, load(name));
  }
  await Promise.all(names.map((name) => loading.get(name)));
}
