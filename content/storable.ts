/** PostgreSQL can store neither a NUL nor half of a surrogate pair, and neither is visible. */
export function storable(text: string): string {
  return text.replace(/[\0\p{Cs}]/gu, '');
}
