/**
 * Where we are known to differ from javac 17. The fuzzers still write these programs, and anything
 * else that they find fails the test. None of these is about a cast, a boxing or a bridge.
 */
import type { Disagreement } from './compare';

const ACCEPTED = /^accepted$/;

const DEPARTURES: { readonly [Side in keyof Disagreement]?: RegExp }[] = [
  // javac does not treat a captured `? extends int[]` as an array.
  { source: /\[\]>source\(\)/, javac: /array required|Object cannot be converted/, ours: ACCEPTED },
  // A wildcard, for a parameter whose bound is another parameter.
  { javac: /type argument \? .* not within bounds of type-variable B/, ours: ACCEPTED },
  // In a nested call, javac captures a result's wildcards before it has solved their variables.
  { source: /[( ]view\((?!X)|<\? .* m\(.*id\(m\(/, javac: /: error: /, ours: ACCEPTED },
  { source: /[( ]view\((?!X)|<\? .* m\(.*id\(m\(/, javac: ACCEPTED, ours: /^error: .*capture of/ },
  { ours: /^unsupported: a `switch` expression that is always/ },
];

export function isKnown(disagreement: Disagreement) {
  return DEPARTURES.some((departure) =>
    Object.entries(departure).every(([side, pattern]) => pattern.test(disagreement[side])),
  );
}
