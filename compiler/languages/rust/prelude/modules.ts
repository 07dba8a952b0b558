/** The modules of `std`. Each is Rust, over the few intrinsics that `intrinsics.rs` declares. */
import type { Source } from '../../../diagnostics/source';
import { LIBRARY_FOLDER } from '../faults';
import { FAMILIES } from '../items/primitives';
import adapters from './adapters.rs?raw';
import array from './array.rs?raw';
import boxed from './boxed.rs?raw';
import builders from './builders.rs?raw';
import calling from './calling.rs?raw';
import char from './char.rs?raw';
import clone from './clone.rs?raw';
import cmp from './cmp.rs?raw';
import convert from './convert.rs?raw';
import decimal from './decimal.rs?raw';
import defaults from './default.rs?raw';
import error from './error.rs?raw';
import float from './float.rs?raw';
import fmt from './fmt.rs?raw';
import intrinsics from './intrinsics.rs?raw';
import iter from './iter.rs?raw';
import marker from './marker.rs?raw';
import mem from './mem.rs?raw';
import num from './num.rs?raw';
import { OPERATOR_TRAITS } from './operators';
import ops from './ops.rs?raw';
import option from './option.rs?raw';
import panic from './panic.rs?raw';
import prelude from './prelude.rs?raw';
import ranges from './ranges.rs?raw';
import rc from './rc.rs?raw';
import result from './result.rs?raw';
import search from './search.rs?raw';
import slice from './slice.rs?raw';
import sort from './sort.rs?raw';
import sources from './sources.rs?raw';
import str from './str.rs?raw';
import string from './string.rs?raw';
import vec from './vec.rs?raw';

const CONSTANTS = {
  PI: Math.PI,
  TAU: 2 * Math.PI,
  E: Math.E,
  SQRT_2: Math.SQRT2,
  LN_2: Math.LN2,
  LN_10: Math.LN10,
};

function floatModule(type: string): string {
  const constants = Object.entries(CONSTANTS).map(
    ([name, value]) => `pub const ${name}: ${type} = ${value};`,
  );
  return `pub mod consts { ${constants.join(' ')} }`;
}

const TEXTS: Readonly<Record<string, string>> = {
  ...{ adapters, array, boxed, builders, calling, char, clone, cmp, convert, decimal, error },
  ...{ float, fmt, intrinsics, iter, marker, mem, num, option, panic, prelude, ranges, rc, result },
  ...{ search, slice, sort, sources, str, string, vec },
  default: defaults,
  ops: ops + OPERATOR_TRAITS,
  // With no `HashMap` to call it, `Hash` can be derived and required, but not used.
  hash: `pub trait Hash {}
    #[each(integers, bool, char, str)] impl Hash for Each {}
    impl Hash for String {}
    impl<T: Hash + ?Sized> Hash for &T {}
    impl<T: Hash + ?Sized> Hash for Box<T> {}
    impl<T: Hash> Hash for Vec<T> {}
    impl<T: Hash> Hash for [T] {}
    impl<T: Hash, const N: usize> Hash for [T; N] {}`,
  ...Object.fromEntries(FAMILIES.integers.map(({ head }) => [head, ''])),
  ...Object.fromEntries(FAMILIES.floats.map(({ head }) => [head, floatModule(head)])),
};

export const PRELUDE_MODULES: readonly { name: string; source: Source }[] = Object.entries(
  TEXTS,
).map(([name, text]) => ({ name, source: { name: `${LIBRARY_FOLDER}${name}.rs`, text } }));
