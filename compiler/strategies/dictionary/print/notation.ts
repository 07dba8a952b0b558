/** How the listing writes types, names and constants: as Haskell does. */
import type { Constraint } from '../../../core/declarations';
import { ELISION, MAX_PARTS } from '../../../core/print-types';
import type { Type } from '../../../core/types';

/** Some text, and whether it can stand as an argument without brackets. */
export interface Phrase {
  readonly text: string;
  readonly isAtom: boolean;
}

export function atom(text: string): Phrase {
  return { text, isAtom: true };
}

export function compound(text: string): Phrase {
  return { text, isAtom: false };
}

export function operand({ text, isAtom }: Phrase): string {
  return isAtom ? text : `(${hanging(text, 1)})`;
}

export function indented(text: string): string {
  return `  ${hanging(text, 2)}`;
}

/** Indents every line but the first. */
export function hanging(text: string, columns: number): string {
  return text.replaceAll('\n', `\n${' '.repeat(columns)}`);
}

export function isOperator(name: string): boolean {
  return /^[^\p{L}\p{N}_([]+$/u.test(name);
}

export function prefixName(name: string): string {
  return isOperator(name) ? `(${name})` : name;
}

export function isTupleName(name: string): boolean {
  return /^\(,+\)$/.test(name);
}

export function printScalar(value: bigint | number, type: Type): Phrase {
  if (type.kind === 'bool') return atom(value === 1n ? 'True' : 'False');
  if (type.kind === 'char') {
    return atom(`'${JSON.stringify(String.fromCodePoint(Number(value))).slice(1, -1)}'`);
  }
  const text =
    Number.isInteger(value) && Math.abs(Number(value)) < 1e21 ? `${value}.0` : String(value);
  return { text, isAtom: value >= 0 };
}

export function printConstraint({ class: owner, args }: Constraint): string {
  return [owner.name, ...args.map((arg) => operand(phraseOf(arg)))].join(' ');
}

/** Of a function that takes these dictionaries and arguments. */
export function printSignature(
  constraints: readonly Constraint[],
  parameters: readonly Type[],
  result: Type,
): string {
  const dictionaries = constraints.map((one) => `{${printConstraint(one)}}`);
  return [
    ...dictionaries,
    ...parameters.map((type) => leftOfArrow(type, phraseOf(type))),
    phraseOf(result).text,
  ].join(' -> ');
}

function leftOfArrow(type: Type, phrase: Phrase): string {
  const value = type.kind === 'thunk' ? type.args[0] : type;
  return value.kind === 'function' ? operand(phrase) : phrase.text;
}

function phraseOf(root: Type): Phrase {
  let parts = 0;
  const applied = (name: string, args: readonly Type[]): Phrase => ({
    text: [name, ...args.map((arg) => operand(print(arg)))].join(' '),
    isAtom: args.length === 0,
  });

  function print(type: Type): Phrase {
    if (++parts > MAX_PARTS) return atom(ELISION);
    switch (type.kind) {
      case 'variable':
        return atom(type.name);
      case 'thunk':
        return print(type.args[0]);
      case 'bool':
        return atom('Bool');
      case 'char':
        return atom('Char');
      case 'tuple':
        return atom('()');
      case 'application':
        return applied(print(type.args[0]).text, [type.args[1]]);
      case 'function': {
        const [from, to] = type.args;
        return from && to
          ? compound(`${leftOfArrow(from, print(from))} -> ${print(to).text}`)
          : applied('(->)', type.args);
      }
      case 'data': {
        const { name, parameters } = type.data;
        const hasBrackets =
          type.args.length === parameters.length && (name === '[]' || isTupleName(name));
        if (!hasBrackets) return applied(prefixName(name), type.args);
        return atom(
          `${name.at(0)}${type.args.map((arg) => print(arg).text).join(', ')}${name.at(-1)}`,
        );
      }
      default:
        return atom(type.head);
    }
  }
  return print(root);
}
