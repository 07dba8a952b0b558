/** Saying why javac does what it does at a site, and showing the erased program. */
import type { CastSite, Context, ErasedMethod, ErasureAnalysis } from '@specimen/compiler';
import type { Translation } from '../../presentation';
import { code } from '../prose';

/** Each goes on from the name of the value. */
const NEEDS: Readonly<Record<Context, (needs: string) => string>> = {
  statement: () => 'is thrown away, which needs no type at all.',
  variable: (needs) => `goes into a variable, which needs ${needs}.`,
  field: (needs) => `is stored in a field, and the erased field needs only ${needs}.`,
  element: (needs) => `is stored in an array, which needs ${needs}.`,
  return: (needs) => `is returned, and the method’s erased result is ${needs}.`,
  parameter: (needs) => `is passed to a parameter that needs ${needs}.`,
  'generic-parameter': (needs) =>
    `is passed to a generic parameter. There javac asks for the given or inferred type argument, ${needs}.`,
  receiver: (needs) =>
    `is the receiver of a call. There javac asks for the erasure of its static type, ${needs}, whichever class declares the method.`,
  'later-bound': (needs) => `needs ${needs}, the later bound that declares the method.`,
  subject: (needs) =>
    `is indexed or iterated over, for which javac asks for its own type, ${needs}.`,
  'loop-variable': (needs) => `goes into the loop’s variable, which needs ${needs}.`,
  concatenation: (needs) =>
    needs === code('String')
      ? 'is joined to a string, where javac asks for `String` if that is its static type.'
      : 'is joined to a string, which takes any object.',
  arm: (needs) =>
    `is an arm, and needs ${needs}. An arm of \`?:\` takes the type of the target, unless both arms are numbers; then, and in a \`switch\`, it keeps its own.`,
  test: () => 'is only tested, and `==`, `!=` and `instanceof` take any object.',
  operand: (needs) => `is an operand that must be a primitive, so it needs ${needs}.`,
  update: (needs) => `is updated by an operator, which needs ${needs}.`,
  written: (needs) => `has a written cast, to ${needs}, and javac adds none of its own.`,
  bridge: (needs) => `is passed on by a bridge, to a method that needs ${needs}.`,
};

/** What is done with the value, and the cast that follows from it. `subject` names the value. */
export function reasonForCast(site: CastSite, method: ErasedMethod, subject = 'It'): string {
  const { context, has, needs, own, isCast } = site;
  const use = isUnboxed(site, method)
    ? `is unboxed, and only the wrapper ${code(needs)} has the method for that.`
    : NEEDS[context](code(needs));
  const isOwnExpected = own !== has && own !== needs && context !== 'later-bound';
  const aside = isOwnExpected ? `, not ${isCast ? '' : 'even '}to its own type ${code(own)}` : '';
  if (isCast) return `${subject} ${use} So it is cast to ${code(needs)}${aside}.`;
  const because = needs === 'Object' ? 'So' : `Its erased type ${code(has)} will do, so`;
  return `${subject} ${use} ${because} there is no cast${aside}.`;
}

export function isUnboxed({ excerpt }: CastSite, { sites }: ErasedMethod): boolean {
  return sites.some(
    ({ kind, excerpt: { start, end } }) =>
      kind === 'unbox' && start === excerpt.start && end === excerpt.end,
  );
}

export function methodNamed({ methods }: ErasureAnalysis, key: string): ErasedMethod {
  const found = methods.find((method) => method.key === key);
  if (!found) throw new Error(`the program has no method ${key}`);
  return found;
}

export function translationOf({ listing }: ErasureAnalysis): Translation {
  return {
    title: 'After erasure',
    lines: listing.map(({ sourceLine, parts }) => ({ sourceLine, parts: [...parts] })),
  };
}
