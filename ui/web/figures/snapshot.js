// A part of the page as a PNG. The browser paints a copy of it, with its styles and pictures, inside an SVG.

/** @param {HTMLImageElement | HTMLCanvasElement} source */
function pixelsOf(source) {
  if (source instanceof HTMLCanvasElement) {
    return source.toDataURL();
  }
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, 2 * source.width);
  canvas.height = Math.max(1, Math.round((canvas.width * source.naturalHeight) / (source.naturalWidth || 1)));
  if (source.naturalWidth) {
    canvas.getContext("2d")?.drawImage(source, 0, 0, canvas.width, canvas.height);
  }
  return canvas.toDataURL();
}

/**
 * @param {Node} node
 * @returns {Node}
 */
function copyOf(node) {
  if (!(node instanceof Element)) {
    return node.cloneNode();
  }
  const isPicture = node instanceof HTMLImageElement || node instanceof HTMLCanvasElement;
  const copy = /** @type {HTMLElement} */ (isPicture ? document.createElement("img") : node.cloneNode());
  if (isPicture) {
    copy.setAttribute("src", pixelsOf(node));
  }
  const style = getComputedStyle(node);
  copy.setAttribute("style", [...style].map((name) => `${name}:${style.getPropertyValue(name)}`).join(";"));
  copy.append(...[...node.childNodes].map(copyOf));
  return copy;
}

/**
 * @param {HTMLElement} element
 * @param {string} background
 * @returns {Promise<Blob | null>}
 */
export async function snapshot(element, background) {
  const margin = 16;
  await Promise.allSettled([...element.querySelectorAll("img")].map((image) => image.decode()));
  element.classList.add("is-posing");
  const { offsetWidth: width, scrollHeight: height } = element;
  const copy = /** @type {HTMLElement} */ (copyOf(element));
  element.classList.remove("is-posing");
  Object.assign(copy.style, { overflow: "visible", opacity: 1 });
  const content = new XMLSerializer().serializeToString(copy);
  const size = `width="${width}" height="${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${content}</foreignObject></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = width + 2 * margin;
  canvas.height = height + 2 * margin;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = background;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, margin, margin);
  return new Promise((done) => canvas.toBlob(done));
}
