/** On a touch screen the focus would raise the keyboard over a program that is still being read. */
export function focusUnlessTouch(element?: HTMLElement | null, options?: FocusOptions): void {
  if (matchMedia('(pointer: fine)').matches) element?.focus(options);
}
