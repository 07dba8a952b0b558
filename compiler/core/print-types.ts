import { zip } from '../support';
import type { Constraint } from './declarations';
import type { Type } from './types';

/** A type can be exponentially longer than its program, so a printer gives up after this many. */
export const MAX_PARTS = 2000;
/** A name counts as one more part for each so many characters. */
const PART_LENGTH = 64;
export const ELISION = '…';

/** `shownArguments` lets a language leave out those of a data type that equal their defaults. */
export function printType(
  root: Type,
  shownArguments: (type: Type & { kind: 'data' }) => readonly Type[] = (type) => type.args,
  /** A language's own notation for a type, if it has one. */
  spell?: (type: Type, print: (part: Type) => string) => string | undefined,
): string {
  let parts = 0;
  const list = (types: readonly Type[]): string => types.map(print).join(', ');
  const applied = (name: string, args: readonly Type[]): string => {
    parts += Math.floor(name.length / PART_LENGTH);
    return args.length > 0 ? `${name}<${list(args)}>` : name;
  };

  function print(type: Type): string {
    if (++parts > MAX_PARTS) return ELISION;
    const spelled = spell?.(type, print);
    if (spelled !== undefined) return spelled;
    switch (type.kind) {
      case 'variable':
        return type.name;
      case 'tuple':
        return `(${list(type.args)}${type.args.length === 1 ? ',' : ''})`;
      case 'array':
        return `[${print(type.args[0])}; ${print(type.args[1])}]`;
      case 'slice':
        return `[${print(type.args[0])}]`;
      case 'reference':
        return `&${type.mutable ? 'mut ' : ''}${print(type.args[0])}`;
      case 'data':
        return type.data.spell?.(type.args, print) ?? applied(type.data.name, shownArguments(type));
      case 'projection': {
        const owner = applied(type.member.owner.name, type.args.slice(1));
        return `<${list(type.args.slice(0, 1))} as ${owner}>::${type.member.name}`;
      }
      case 'standIn': {
        const members = zip(type.members, type.args).map(
          ([{ name }, is]) => `${name} = ${print(is)}`,
        );
        return type.shape.name + (members.length > 0 ? ` {${members.join(', ')}}` : '');
      }
      case 'dynamic':
        return type.interface.print(type.args.map(print));
      case 'functionPointer': {
        const parameters = list(type.args.slice(0, -1));
        const result = list(type.args.slice(-1));
        return `fn(${parameters})${result === '()' ? '' : ` -> ${result}`}`;
      }
      case 'object':
        return applied(type.class.name, type.args);
      case 'objectArray':
        return `${print(type.args[0])}[]`;
      case 'wildcard':
        return `? ${type.side === 'upper' ? 'extends' : 'super'} ${print(type.args[0])}`;
      case 'intersection':
        return type.args.map(print).join(' & ');
      case 'function':
        return type.args.length === 2
          ? `(${type.args.map(print).join(' -> ')})`
          : applied('(->)', type.args);
      case 'thunk':
        return `~${print(type.args[0])}`;
      case 'application':
        return applied(print(type.args[0]), [type.args[1]]);
      default:
        return type.head;
    }
  }
  return print(root);
}

export function printConstraint(
  { class: owner, args, equalities }: Constraint,
  print: (type: Type) => string = printType,
): string {
  const [subject, ...rest] = args.map((arg) => print(arg));
  const fixed = equalities.map((eq) => `${eq.projection.member.name} = ${print(eq.type)}`);
  const inner = [...rest, ...fixed].join(', ');
  return `${subject}: ${owner.name}${inner && `<${inner}>`}`;
}
