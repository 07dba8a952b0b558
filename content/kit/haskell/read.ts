/** Reads Haskell types and dictionaries, as people type them or paste them from GHC's Core. */
import { Unreadable } from '../../question-type';
import { at } from '../lists';
import { checkNesting, isName, TokenReader, unexpected } from '../tokens';
import { named, type Type } from '../types';
import {
  isSameName,
  LIST,
  showTerm,
  STRING,
  tupleOf,
  UNIT,
  type Constraint,
  type Dictionary,
} from './types';

/** What newer GHCs call the constructors that are written as brackets. */
const NEWER_NAMES: Readonly<Record<string, string>> = {
  list: LIST,
  unit: UNIT,
  tuple2: '(,)',
  tuple3: '(,,)',
};
const NEWER_INSTANCE = /^(\$f.+)(list|unit|tuple2|tuple3)$/i;
const LIBRARY_TYPES = ['Bool', 'Char', 'Double', 'Either', 'Int', 'Integer', 'Maybe'];

const QUALIFIER = /(?<![\w$.])(?:[A-Z]\w*\.)+(?=[$A-Za-z])/g;
const UNIQUE = /(?<=[^$])(_[a-z][a-z\d]+)+$/i;
const QUOTED = /^(["'])(.*)\1$/;
const BARE_BRACKETS = /\[\s*\]|\([\s,]*\)/g;
const WITHOUT_DOLLAR = /^([fd]|p\d+)[A-Z]/;

const TYPE_TOKEN = /[\p{L}_][\p{L}\p{N}_]*|\[\]|\(,*\)|\S/gu;
/** A name runs on into brackets: `$fEq[]`, `$fEq(,)`, and the mistaken `$fEq[Int]`. */
const DICTIONARY_TOKEN =
  /\$?[\p{L}_](?:[\p{L}\p{N}_']|\[\]|\(,*\))*(?:\[+\p{L}[\p{L} ,()]*\]+)?|::|\S/gu;

export function readType(text: string): Type {
  return new TypeReader(plain(text), TYPE_TOKEN).whole();
}

/** For a constraint that the compiler printed. */
export function readConstraint(text: string): Constraint {
  const { name, args } = readType(text);
  return { class: name, type: at(args, 0) };
}

/** Whether an answer can spell a type that the compiler printed. A program's own `List` it cannot. */
export function canSpellType(text: string): boolean {
  return readsBack(text, readType);
}

export function canSpellDictionary(text: string): boolean {
  return readsBack(text, readDictionary);
}

function readsBack(text: string, read: (text: string) => Type): boolean {
  const bare = (spelling: string): string =>
    spelling.replaceAll('[Char]', 'String').replaceAll(' ', '');
  try {
    return bare(showTerm(read(text))) === bare(text);
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

/** Dictionaries side by side, as the arguments of a call are. */
export function readDictionaries(text: string): Dictionary[] {
  const joined = plain(text).replace(/ (?=\[\]|\(,*\))/g, '');
  return new DictionaryReader(joined, DICTIONARY_TOKEN).whole();
}

export function readDictionary(text: string): Dictionary {
  return applied(readDictionaries(text), 'a dictionary');
}

export function namesDictionary(text: string): boolean {
  return /\$\p{L}/u.test(text) || text.split(/\W+/).some((word) => WITHOUT_DOLLAR.test(word));
}

/** `$dEq`, from `$dEq_a1B2`. */
export function withoutUnique(name: string): string {
  return name.replace(UNIQUE, '');
}

/** The first term, applied to the others. */
export function applied([head, ...rest]: readonly Type[], wanted: string): Type {
  if (!head) throw new Unreadable(`Expected ${wanted}.`);
  return named(head.name, ...head.args, ...rest);
}

function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[.;]$/, '')
    .replace(QUOTED, '$2')
    .replace(QUALIFIER, '')
    .replace(BARE_BRACKETS, (brackets) => brackets.replaceAll(' ', ''));
}

class TypeReader extends TokenReader {
  whole(): Type {
    const type = this.type(0);
    if (this.peek() !== '') throw unexpected(this.peek(), 'the end of the type');
    return type;
  }

  private type(depth: number): Type {
    checkNesting(depth);
    const atoms = [this.atom(depth)];
    while (isName(this.peek()) || /^[([]/.test(this.peek())) atoms.push(this.atom(depth));
    return applied(atoms, 'a type');
  }

  private atom(depth: number): Type {
    const token = this.next();
    if (token === '[' || token === '(') {
      const parts = [this.type(depth + 1)];
      while (token === '(' && this.accept(',')) parts.push(this.type(depth + 1));
      this.expect(token === '(' ? ')' : ']');
      if (token === '[') return named(LIST, ...parts);
      return parts.length === 1 ? at(parts, 0) : tupleOf(parts);
    }
    if (!isName(token) && !/^[([]/.test(token)) throw unexpected(token, 'a type');
    if (isSameName(token, 'String')) return STRING;
    const known = LIBRARY_TYPES.find((name) => isSameName(name, token));
    return named(known ?? olderName(withoutUnique(token)));
  }
}

function olderName(name: string): string {
  return Object.entries(NEWER_NAMES).find(([newer]) => isSameName(newer, name))?.[1] ?? name;
}

class DictionaryReader extends TokenReader {
  whole(): Dictionary[] {
    const groups = this.groups(0);
    if (this.peek() !== '') throw unexpected(this.peek(), 'a dictionary');
    return groups.length === 1 ? at(groups, 0) : eachApplied(groups);
  }

  /** What stands between the commas, up to a closing bracket. */
  private groups(depth: number): Dictionary[][] {
    checkNesting(depth);
    const groups: Dictionary[][] = [[]];
    while (this.peek() !== '' && this.peek() !== ')') {
      if (this.accept(',')) groups.push([]);
      else at(groups, -1).push(...this.atoms(depth));
    }
    return groups;
  }

  private atoms(depth: number): Dictionary[] {
    const token = this.next();
    if (token === '@') this.skipType();
    if (token === '::') while (!['', ')', ','].includes(this.peek())) this.skipType();
    if (token === '@' || token === '::') return [];

    if (token === '(' || token === '$') {
      const inside = this.groups(depth + 1);
      if (token === '(') this.expect(')');
      // Brackets may hold nothing but a type argument: `(@a)`.
      return eachApplied(token === '(' ? inside.filter((group) => group.length > 0) : inside);
    }
    if (!isName(token.replace('$', ''))) throw unexpected(token, 'a dictionary');
    const name = WITHOUT_DOLLAR.test(token) ? `$${token}` : token;
    const [, stem, constructor] = NEWER_INSTANCE.exec(name) ?? [];
    return [named(stem && constructor ? stem + olderName(constructor) : name)];
  }

  private skipType(): void {
    let open = 0;
    do {
      const token = this.next();
      if (token === '') throw new Unreadable('A type argument is not finished.');
      if (token === '(' || token === '[') open++;
      if (token === ')' || token === ']') open--;
    } while (open > 0);
  }
}

function eachApplied(groups: readonly Dictionary[][]): Dictionary[] {
  return groups.map((group) => applied(group, 'a dictionary'));
}
