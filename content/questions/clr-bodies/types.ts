/** C#'s types as terms, and a reader that also takes the spellings of the runtime and of its log. */
import { at } from '../../kit/lists';
import { quoted } from '../../kit/prose';
import { checkNesting, isName, TokenReader, unexpected } from '../../kit/tokens';
import { named, SLICE, type Type } from '../../kit/types';

export const CANON = named('__Canon');

/** Each keyword, by the name that the runtime has for it. */
const KEYWORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Boolean: 'bool',
    Char: 'char',
    SByte: 'sbyte',
    Byte: 'byte',
    Int16: 'short',
    UInt16: 'ushort',
    Int32: 'int',
    UInt32: 'uint',
    Int64: 'long',
    UInt64: 'ulong',
    Single: 'float',
    Double: 'double',
    String: 'string',
    Object: 'object',
  }).flatMap(([name, keyword]) => [
    [name.toLowerCase(), keyword],
    [keyword, keyword],
  ]),
);

const TOKEN = /[\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}_][\p{L}\p{N}_]*)*|\d+[.)]|\S/gu;
const DECORATION = /^([,;.|/+*•·"'{}()-]|and|\d+[.)])$/i;
/** The log writes ``Cell`1[int]``, and an answer has lost the backtick by now. */
const ARITY = /`?\d$/;

export function showType({ name, args }: Type): string {
  if (name === SLICE) return `${showType(at(args, 0))}[]`;
  return args.length === 0 ? name : `${name}<${args.map(showType).join(', ')}>`;
}

export function readTypes(text: string): Type[] {
  return new TypeReader(text).list();
}

/** For a type that a compiler printed. */
export function readType(text: string): Type {
  return new TypeReader(text.replaceAll('`', '')).type(0);
}

class TypeReader extends TokenReader {
  constructor(text: string) {
    super(text, TOKEN);
  }

  list(): Type[] {
    const types: Type[] = [];
    for (this.skip(DECORATION); this.peek() !== ''; this.skip(DECORATION)) types.push(this.type(0));
    return types;
  }

  type(depth: number): Type {
    checkNesting(depth);
    const path = this.next();
    if (!isName(path) || DECORATION.test(at(path.split('.'), -1))) throw unexpected(path, 'a type');
    let type = this.applied(at(path.split('.'), -1), depth);
    for (let rank = 1; this.peek() === '[' && this.peek(1) === ']'; rank++) {
      checkNesting(depth + rank);
      this.position += 2;
      type = named(SLICE, type);
    }
    return type;
  }

  private applied(name: string, depth: number): Type {
    if (this.accept('<')) return named(name, ...this.typesUntil('>', depth));
    if (this.peek() === '[' && this.peek(1) !== ']' && this.accept('[')) {
      return named(name.replace(ARITY, ''), ...this.typesUntil(']', depth));
    }
    if (/^_*cann?on_*$/i.test(name)) return CANON;
    return named(KEYWORDS.get(name.toLowerCase()) ?? name);
  }

  private typesUntil(closer: string, depth: number): Type[] {
    const types = [this.type(depth + 1)];
    while (this.accept(',')) types.push(this.type(depth + 1));
    if (!this.accept(closer)) throw unexpected(this.peek(), quoted(closer));
    return types;
  }
}
