/** What the readers of answers share. The empty string stands for the end of the text. */
import { Unreadable } from '../question-type';
import { quoted } from './prose';

const MAX_NESTING = 32;

interface Token {
  readonly text: string;
  /** Whether it touches the token before it. */
  readonly attached: boolean;
}

export class TokenReader {
  private readonly tokens: readonly Token[];
  protected position = 0;

  /** `pattern` is global, and matches one token. */
  constructor(text: string, pattern: RegExp) {
    this.tokens = Array.from(text.matchAll(pattern), ({ 0: token, index }) => ({
      text: token,
      attached: text[index - 1] !== ' ',
    }));
  }

  protected isAttached(): boolean {
    return this.tokens[this.position]?.attached ?? false;
  }

  protected peek(ahead = 0): string {
    return this.tokens[this.position + ahead]?.text ?? '';
  }

  protected next(): string {
    return this.tokens[this.position++]?.text ?? '';
  }

  protected accept(text: string): boolean {
    const matches = this.peek() === text;
    if (matches) this.position++;
    return matches;
  }

  protected expect(text: string): void {
    if (!this.accept(text)) throw unexpected(this.peek(), quoted(text));
  }

  /** Passes over every token that matches. */
  protected skip(pattern: RegExp): void {
    while (pattern.test(this.peek())) this.position++;
  }
}

export function isName(token: string): boolean {
  return /^[\p{L}_]/u.test(token);
}

export function checkNesting(depth: number): void {
  if (depth > MAX_NESTING) {
    throw new Unreadable(`Brackets are nested more than ${MAX_NESTING} deep.`);
  }
}

export function unexpected(token: string, wanted: string): Unreadable {
  const found = token.trim() === '' ? 'the line ends' : `there is ${quoted(token)}`;
  return new Unreadable(`Expected ${wanted}, but ${found}.`);
}

/** Adds the hint to whatever makes the answer unreadable. */
export function withHint<Answer>(hint: string, read: () => Answer): Answer {
  try {
    return read();
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`${error.message} ${hint}`) : error;
  }
}
