// What changed between two texts, line by line.

const MOST_COMPARISONS = 9_000_000;

// [line of the old text, line of the new], from 0; null where one of them lacks the line.
function diff(before, after) {
  const [a, b] = [linesOf(before), linesOf(after)];
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  const pairs = Array.from({ length: start }, (_, i) => [i, i]);
  const [rows, columns] = [a.length - start, b.length - start];
  const fits = rows * columns <= MOST_COMPARISONS;
  // The longest common subsequence of what is left, from each position on.
  const common = new Uint16Array(fits ? (rows + 1) * (columns + 1) : 0);
  const at = (i, j) => common[i * (columns + 1) + j] ?? 0;
  for (let i = fits ? rows - 1 : -1; i >= 0; i--) {
    for (let j = columns - 1; j >= 0; j--) {
      const same = a[start + i] === b[start + j];
      common[i * (columns + 1) + j] = same ? at(i + 1, j + 1) + 1 : Math.max(at(i + 1, j), at(i, j + 1));
    }
  }
  for (let i = 0, j = 0; i < rows || j < columns; ) {
    if (i < rows && a[start + i] === b[start + j]) pairs.push([start + i++, start + j++]);
    else if (i < rows && (j === columns || at(i + 1, j) >= at(i, j + 1))) pairs.push([start + i++, null]);
    else pairs.push([null, start + j++]);
  }
  return pairs;
}
