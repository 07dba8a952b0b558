/**
 * Reads Java types and method signatures as people type them, and as `javap` prints them.
 *
 *     signature = [Owner ":"] modifiers [result] [[Owner "."] name] "(" parameters ")"
 *                 [("->" | ":") result] ["in" Owner] [body]
 *     type      = {package "."} Name ["<" arguments ">"] {"[]" | "..."} ["&" type]
 *
 * A descriptor is first rewritten as `(parameters) -> result`. The parser never goes back.
 */
import { Unreadable } from '../../question-type';
import { at } from '../lists';
import { capitalised, quoted } from '../prose';
import { checkNesting, TokenReader, unexpected } from '../tokens';
import { isPrimitive, typeNamed, typeOfDescriptor, unnested, type Signature } from './types';

const TOKEN = /[A-Za-z_][\w$]*|\d+[.)]|\.\.\.|[-=]>|::|\n|\S/g;
const NAME = /^[A-Za-z_]/;
const FIELD_DESCRIPTOR = /\[*(?:[BCDFIJSZ]|L[\w$./]+;)/g;
const DESCRIBED_TYPE = /\[*(?:L[^;]+;|[A-Z])/g;
const METHOD_DESCRIPTOR = new RegExp(
  String.raw`\(((?: *${FIELD_DESCRIPTOR.source})*) *\)` +
    String.raw`(?: *(\[*(?:[BCDFIJSVZ]\b|L[\w$./]+;))|(\[*L[\w$./]+))`,
  'g',
);
const OUTER_OF_HEADING = /(?<![\w$])[A-Z]\w*\.(?=[A-Z]\w* ?:)/g;
const SEPARATOR = /^([\n,;.|+*•·"'{}[\]-]|and|\d+[.)])$/i;
const FILLER =
  /^(public|protected|private|static|final|abstract|default|synthetic|volatile|bridge|class|in|gets|has|descriptor)$/i;
const ARROW = /^([-=]>|→|:)$/;
const NEWLINE = /\n/;

export function readSignatures(text: string): Signature[] {
  const plain = text.replace(METHOD_DESCRIPTOR, inSourceForm).replace(OUTER_OF_HEADING, '');
  return new SignatureReader(plain).signatures();
}

/** For a descriptor that a compiler gave. */
export function signatureOf(owner: string | null, name: string, descriptor: string): Signature {
  const types = (descriptor.match(DESCRIBED_TYPE) ?? []).map(typeOfDescriptor).map(unnested);
  return {
    owner: owner && unnested(owner),
    name,
    parameters: types.slice(0, -1),
    result: at(types, -1),
  };
}

function inSourceForm(_: string, parameters: string, result?: string, unended?: string): string {
  const types = (parameters.match(FIELD_DESCRIPTOR) ?? []).map(typeOfDescriptor);
  return `(${types.join(', ')}) -> ${typeOfDescriptor(result ?? unended ?? '')};`;
}

export class JavaTypeReader extends TokenReader {
  constructor(text: string) {
    super(text, TOKEN);
  }

  protected type(depth = 0): string {
    checkNesting(depth);
    return this.typeFrom(this.path(), depth);
  }

  protected path(): string[] {
    const names = [this.name()];
    while (/^([./#]|::)$/.test(this.peek()) && this.isAttached() && NAME.test(this.peek(1))) {
      this.position++;
      if (!this.isAttached()) break;
      names.push(this.name());
    }
    return names;
  }

  protected typeFrom(path: readonly string[], depth: number): string {
    let type = typeNamed(at(path, -1));
    if (this.accept('<')) type += `<${this.listUntil('>', () => this.argument(depth)).join(', ')}>`;
    type += this.dimensions();
    return this.accept('&') ? `${type} & ${this.type(depth + 1)}` : type;
  }

  protected dimensions(): string {
    let dimensions = '';
    while (this.peek() === '...' || (this.peek() === '[' && this.peek(1) === ']')) {
      this.position += this.peek() === '[' ? 2 : 1;
      dimensions += '[]';
    }
    return dimensions;
  }

  protected listUntil(closer: string, item: () => string): string[] {
    const items: string[] = [];
    for (this.skip(NEWLINE); !this.accept(closer); this.skip(NEWLINE)) {
      if (items.length > 0 && !this.accept(',')) throw unexpected(this.peek(), quoted(closer));
      this.skip(NEWLINE);
      items.push(item());
    }
    return items;
  }

  /** A type argument, or the declaration of a type variable. */
  protected argument(depth: number): string {
    const head = this.accept('?') ? '?' : this.type(depth + 1);
    if (!/^(extends|super)$/.test(this.peek())) return head;
    return `${head} ${this.next()} ${this.type(depth + 1)}`;
  }

  private name(): string {
    if (!NAME.test(this.peek())) throw unexpected(this.peek(), 'a type');
    return this.next();
  }
}

/** What stands before the brackets. Only the rest can tell whether it is a type or a name. */
interface Word {
  readonly path: readonly string[];
  readonly type: string;
}

class SignatureReader extends JavaTypeReader {
  /** A class that is named with a colon owns every signature until the next such. */
  private heading: string | null = null;

  signatures(): Signature[] {
    const signatures: Signature[] = [];
    for (this.skip(SEPARATOR); this.peek() !== ''; this.skip(SEPARATOR)) {
      if (!this.acceptHeading()) signatures.push(this.signature());
    }
    return signatures;
  }

  /** `Kennel:`, `in Kennel:` or `Kennel: none`. */
  private acceptHeading(): boolean {
    this.skip(FILLER);
    this.accept(':');
    // javap writes a colon between a method's name and its descriptor.
    const isMethod = /^[a-z]/.test(this.peek()) && this.peek(2) === '(';
    if (!NAME.test(this.peek()) || this.peek(1) !== ':' || isMethod) return false;
    this.heading = capitalised(this.next());
    this.position += /^none$/i.test(this.peek(1)) ? 2 : 1;
    return true;
  }

  private signature(): Signature {
    const words = this.words();
    const parameters = this.listUntil(')', () => this.parameter());
    const trailing = this.acceptArrow() ? this.type() : null;
    const stated = this.accept('in') ? this.ownerName() : null;
    this.skipBody();

    const isNamed = words.length > 1 || trailing !== null || looksLikeMethod(words[0]);
    const path = (isNamed && words.pop()?.path) || [];
    const result = trailing ?? words.pop()?.type;
    if (!result) throw new Unreadable('Give the result type too.');
    if (words.length > 1) throw unexpected(at(words, 1).type, 'one signature');
    const owner = path.at(-2) ?? words[0]?.type ?? stated ?? this.heading;
    return { owner: owner && capitalised(owner), name: path.at(-1) ?? null, parameters, result };
  }

  /** Up to the opening bracket, which it passes. */
  private words(): Word[] {
    const words: Word[] = [];
    for (this.skip(FILLER); !this.accept('('); this.skip(FILLER)) {
      if (this.accept('<')) {
        this.listUntil('>', () => this.argument(0));
      } else if (words.length > 0 && !NAME.test(this.peek())) {
        throw unexpected(this.peek(), 'the parameters in brackets');
      } else {
        const path = this.path();
        words.push({ path, type: this.typeFrom(path, 0) });
        if (this.peek(1) === '(') this.accept(':');
      }
    }
    return words;
  }

  private parameter(): string {
    this.accept('final');
    const type = this.type();
    if (!NAME.test(this.peek())) return type;
    this.next();
    return type + this.dimensions();
  }

  private acceptArrow(): boolean {
    const matches = ARROW.test(this.peek());
    if (matches) this.position++;
    return matches;
  }

  private ownerName(): string {
    this.accept('class');
    return this.type();
  }

  private skipBody(): void {
    if (this.accept('{')) this.skip(/^[^}]/);
  }
}

function looksLikeMethod(word: Word | undefined): boolean {
  const last = word?.path.at(-1) ?? '';
  return /^[a-z]/.test(last) && !isPrimitive(last);
}
