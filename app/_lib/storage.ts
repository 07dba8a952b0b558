/** A browser may refuse storage, or have none left. The page then works without it. */
export function withStorage<Result>(access: (storage: Storage) => Result): Result | null {
  try {
    return access(localStorage);
  } catch {
    return null;
  }
}
