/**
 * Reads a list of Rust types as people type it.
 *
 *     list  = { separator | label | "{" list "}" | "[" list "]" | type }
 *     type  = "&" ["mut"] type | "dyn" type | "(" types ")" | "[" type [";" number] "]"
 *           | path [arguments]
 *
 * An instance such as `wrap::<u8>` reads as a type whose constructor is `wrap`; only the grader
 * knows the function's name. The parser never goes back.
 */
import { Unreadable } from '../question-type';
import { at } from './lists';
import { quoted } from './prose';
import { checkNesting, isName, TokenReader, unexpected } from './tokens';
import {
  ARRAY,
  DYN,
  MUTABLE_REFERENCE,
  named,
  printType,
  REFERENCE,
  SLICE,
  TUPLE,
  type Type,
} from './types';

const PRIMITIVE = /^([iu](8|16|32|64|128|size)|f32|f64|bool|char|str)$/;
const LIBRARY_TYPES = ['Box', 'Option', 'Result', 'String', 'Vec'];
const LIFETIME = /& *'(?:static|[a-z_]\b)/g;
const TOKEN = /[\p{L}_][\p{L}\p{N}_]*|\d+|::|\n|\S/gu;
const NEWLINE = /\n/;
const SEPARATOR = /^([\n,;.|/+*•·"'-]|and)$/i;
const CLOSERS: Readonly<Record<string, string>> = { '<': '>', '(': ')', '[': ']', '{': '}' };

export function readTypes(text: string): Type[] {
  return new TypeReader(text).list('', 0);
}

/** Any type that the compiler printed; `null` if reading would lose part of it besides its modules. */
export function readExactly(text: string): Type | null {
  try {
    const type = readType(text);
    return printType(type) === text.replace(/\b[a-z_]\w*::(?=\p{Lu})/gu, '') ? type : null;
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

/** For a type that the compiler printed of a generated program. */
export function readType(text: string): Type {
  return new TypeReader(text).type(0);
}

class TypeReader extends TokenReader {
  constructor(text: string) {
    super(text.replace(LIFETIME, '& '), TOKEN);
  }

  list(closer: string, depth: number): Type[] {
    checkNesting(depth);
    const types: Type[] = [];
    while (this.peek() !== closer && this.peek() !== '') {
      if (!this.skipDecoration()) types.push(...this.entry(depth));
    }
    this.expect(closer);
    return types;
  }

  /** One type, or those inside brackets that only group a list. */
  private entry(depth: number): readonly Type[] {
    const opener = this.peek();
    if (opener === '{' || opener === '<' || (opener === '[' && !this.opensArray())) {
      return this.list(CLOSERS[this.next()] ?? '', depth + 1);
    }
    return [this.type(depth)];
  }

  /** Separators, bullets, numbering such as `1.`, and labels such as `T =` or `3 instances:`. */
  private skipDecoration(): boolean {
    const [first, second, third] = [this.peek(), this.peek(1), this.peek(2)];
    let length = 0;
    if (SEPARATOR.test(first)) length = 1;
    else if (isNumber(first) && /^[.):]$/.test(second)) length = 2;
    else if (isNumber(first) && isName(second) && third === ':') length = 3;
    else if (isName(first) && /^[:=]$/.test(second)) length = 2;
    this.position += length;
    return length > 0;
  }

  /** Whether the `[` ahead closes with `; length]`. It is asked at most once per level of nesting. */
  private opensArray(): boolean {
    let depth = 0;
    for (let ahead = 0; this.peek(ahead) !== ''; ahead++) {
      if (this.peek(ahead) === '[') depth++;
      if (this.peek(ahead) === ']' && --depth === 0) {
        return isNumber(this.peek(ahead - 1)) && this.peek(ahead - 2) === ';';
      }
    }
    return false;
  }

  type(depth: number): Type {
    checkNesting(depth);
    this.skip(NEWLINE);
    if (this.accept('&')) {
      return named(this.accept('mut') ? MUTABLE_REFERENCE : REFERENCE, this.type(depth + 1));
    }
    if (this.accept('dyn')) return named(DYN, this.path(depth + 1));
    if (this.accept('(')) {
      const { types, endsInComma } = this.typesUntil(')', depth);
      return types.length === 1 && !endsInComma ? at(types, 0) : named(TUPLE, ...types);
    }
    return this.accept('[') ? this.sliceOrArray(depth) : this.path(depth);
  }

  private sliceOrArray(depth: number): Type {
    const element = this.type(depth + 1);
    const length = this.accept(';') && isNumber(this.peek()) ? this.next() : null;
    this.expect(']');
    return length === null ? named(SLICE, element) : named(ARRAY, element, named(length));
  }

  private path(depth: number): Type {
    let name = this.next();
    if (!isName(name)) throw unexpected(name, 'a type');
    while (this.accept('::') && isName(this.peek())) name = this.next();
    if (PRIMITIVE.test(name.toLowerCase())) return named(name.toLowerCase());
    name = LIBRARY_TYPES.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;

    if (!this.opensArguments()) {
      if (/^\p{Lu}/u.test(name)) return named(name);
      throw new Unreadable(`${quoted(name)} is not a Rust type.`);
    }
    const { types } = this.typesUntil(CLOSERS[this.next()] ?? '', depth);
    if (types.length === 0) throw new Unreadable(`${quoted(name)} needs a type in its brackets.`);
    if (this.peek() === '(' && this.peek(1) === ')' && this.isAttached()) this.position += 2;
    return named(name, ...types);
  }

  /** Round and square brackets count only if they touch the name: `Grams (u8, u8)` is two types. */
  private opensArguments(): boolean {
    return this.peek() === '<' || (/^[([]$/.test(this.peek()) && this.isAttached());
  }

  private typesUntil(closer: string, depth: number): { types: Type[]; endsInComma: boolean } {
    const types: Type[] = [];
    let endsInComma = false;
    for (this.skip(NEWLINE); !this.accept(closer); this.skip(NEWLINE)) {
      if (types.length > 0 && !endsInComma) throw unexpected(this.peek(), quoted(closer));
      if (isName(this.peek()) && this.peek(1) === '=') this.position += 2;
      types.push(
        isNumber(this.peek()) && closer === '>' ? named(this.next()) : this.type(depth + 1),
      );
      this.skip(NEWLINE);
      endsInComma = this.accept(',');
    }
    return { types, endsInComma };
  }
}

function isNumber(token: string): boolean {
  return /^\d/.test(token);
}
