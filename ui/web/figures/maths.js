// The little arithmetic that figures need.

/**
 * @param {number[]} scores
 * @returns {number[]}
 */
export function softmax(scores) {
  const most = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - most));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** @param {number[]} values */
export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

/** @param {number[]} values */
export function placeOfLargest(values) {
  return values.indexOf(Math.max(...values));
}
