import type { z } from 'zod';

type Json = z.core.util.JSONType;

/** Refuses what would not come back from storage as it went in. `z.json()` takes far longer to say so. */
export function asJson(value: unknown): Json {
  if (!isJson(value)) throw new TypeError('this value would be changed by storing it as JSON');
  return value;
}

function isJson(value: unknown): value is Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (typeof value !== 'object') return Number.isFinite(value);
  if (Array.isArray(value)) return value.every(isJson);
  return Object.getPrototypeOf(value) === Object.prototype && Object.values(value).every(isJson);
}
