/** A short name for a text, of 10 letters and digits. It guards against accident, not malice. */
export function hash(text: string): string {
  let [first, second] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul((second ^ (second >>> 15)) + first, 0x2c1b3c6d);
  }
  return ((first >>> 0) * 2 ** 19 + (second >>> 13)).toString(36).padStart(10, "0");
}
