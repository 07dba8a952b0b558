/** Reads a count: `1,024`, `seven`, or working such as `1 + 2 + 4` and `2^5 - 1 = 31`. */
import { Unreadable } from '../question-type';

const MAX_NESTING = 32;
const SMALL_NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const COMPOUND = new RegExp(
  `\\b(${TENS.join('|')})(?:[ -](${SMALL_NUMBERS.slice(1, 10).join('|')}))?\\b`,
  'g',
);
const GROUPED_DIGITS = /(?<!\d)\d{1,3}(?:[,_' ]\d{3})+(?!\d)/g;
const FILLER =
  /\b(there|are|is|it|has|in|all|total|exactly|answer|generic|instances?|instantiations?|copies|copy)\b|\.0*(?!\d)|[:!"']/g;

/** Lower-cases the text, and puts digits in place of number words and grouped digits. */
export function withPlainNumbers(text: string): string {
  return text
    .toLowerCase()
    .replace(GROUPED_DIGITS, (digits) => digits.replace(/\D/g, ''))
    .replace(COMPOUND, (_, tens: string, units: string | undefined) =>
      String(20 + 10 * TENS.indexOf(tens) + SMALL_NUMBERS.indexOf(units ?? 'zero')),
    )
    .replace(/[a-z]+/g, (word) => {
      const value = SMALL_NUMBERS.indexOf(word === 'none' ? 'zero' : word);
      return value < 0 ? word : String(value);
    });
}

export function readCount(text: string): number {
  const conclusion = withPlainNumbers(text).replace(FILLER, ' ').split('=').at(-1) ?? '';
  const count = new Arithmetic(conclusion).whole();
  if (!Number.isSafeInteger(count) || count < 0) throw notACount();
  return count;
}

function notACount(): Unreadable {
  return new Unreadable('Give one whole number, or a sum that comes to one, such as `3 + 2^4`.');
}

class Arithmetic {
  /** Last token first. */
  private readonly tokens: string[];

  constructor(text: string) {
    const plain = text
      .replaceAll('**', '^')
      .replace(/[×·x]/g, '*')
      .replace(/[[{]/g, '(')
      .replace(/[\]}]/g, ')');
    this.tokens = (plain.match(/\d+|\S/g) ?? []).reverse();
  }

  whole(): number {
    const value = this.sum(0);
    if (this.tokens.length > 0) throw notACount();
    return value;
  }

  private sum(depth: number): number {
    let value = this.product(depth);
    for (;;) {
      if (this.accept('+')) value += this.product(depth);
      else if (this.accept('-')) value -= this.product(depth);
      else return value;
    }
  }

  private product(depth: number): number {
    let value = this.power(depth);
    for (;;) {
      if (this.accept('*')) value *= this.power(depth);
      else if (this.accept('/')) value /= this.power(depth);
      else return value;
    }
  }

  private power(depth: number): number {
    if (depth > MAX_NESTING) throw notACount();
    const base = this.atom(depth);
    return this.accept('^') ? base ** this.power(depth + 1) : base;
  }

  private atom(depth: number): number {
    if (this.accept('(')) {
      const value = this.sum(depth + 1);
      if (!this.accept(')')) throw notACount();
      return value;
    }
    const token = this.tokens.pop() ?? '';
    if (!/^\d/.test(token)) throw notACount();
    return Number(token);
  }

  private accept(token: string): boolean {
    const matches = this.tokens.at(-1) === token;
    if (matches) this.tokens.pop();
    return matches;
  }
}
