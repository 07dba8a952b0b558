/** `crypto.randomUUID` is missing over plain HTTP, which is how a classroom's server is reached. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(8)).join('').slice(0, 48);
}
