/**
 * Scrolls one box, and not the page as `scrollIntoView` would, until the elements are in view. If
 * they cannot all be, the first is.
 */
export function revealWithin(box: HTMLElement | null, selector: string): void {
  const targets = Array.from(box?.querySelectorAll(selector) ?? [], (element) =>
    element.getBoundingClientRect(),
  );
  const [first] = targets;
  if (!box || !first) return;
  const frame = box.getBoundingClientRect();
  // A heading may stay at the top of the box.
  const covered = parseFloat(getComputedStyle(box).scrollPaddingTop) || 0;
  const top = frame.top + covered;
  const bottom = Math.max(...targets.map((target) => target.bottom));
  box.scrollBy({
    top: distance(first.top - top, bottom - top, box.clientHeight - covered),
    left: distance(first.left - frame.left, first.right - frame.left, box.clientWidth),
  });
}

/** How far to scroll to centre a range that is not wholly inside `0..size`. */
function distance(start: number, end: number, size: number): number {
  if (start >= 0 && end <= size) return 0;
  return Math.min(start, (start + end - size) / 2);
}
