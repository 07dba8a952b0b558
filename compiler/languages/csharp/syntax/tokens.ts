/**
 * The grammar gives declarations and statements their shape, but within an expression it guesses
 * where C# has rules: it reads `(a) - b` as a cast, `f(a * b)` as declaring a pointer, `a + b?.c` as
 * `(a + b)?.c`, and `x is null || y` with `null || y` for the pattern. So types, patterns and
 * expressions are read again from the leaves of its tree.
 */
import { invalid } from '../../../diagnostics/diagnostic';
import { between, type Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { SyntaxNode } from '../../../syntax/tree';
import type { Name } from './ast';
import { isIdentifier, unexpected, type Reader } from './reader';

function isAtom({ type, children }: SyntaxNode): boolean {
  const isWhole = ['block', 'identifier', 'interpolated_string_expression'].includes(type);
  return isWhole || type.endsWith('_literal') || children.length === 0;
}

/** `>>` may close two lists of type arguments, so it is put together again where it is a shift. */
function split(node: SyntaxNode): SyntaxNode[] {
  if (!/^>>>?$/.test(node.text)) return [node];
  return Array.from(node.text, (text, index) => {
    const start = node.span.start + index;
    const span = { ...node.span, start, end: start + 1 };
    return new SyntaxNode({ ...node, text, span, offset: node.offset + index });
  });
}

export class Tokens {
  position = 0;
  private readonly leaves: SyntaxNode[] = [];

  constructor(
    readonly reader: Reader,
    nodes: readonly SyntaxNode[],
  ) {
    const waiting = nodes.toReversed();
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (isAtom(node)) this.leaves.push(...split(node));
      else for (const child of node.children.toReversed()) waiting.push(child);
    }
  }

  /** Reads all of them. */
  whole<T>(read: (tokens: Tokens) => T): T {
    const result = read(this);
    const extra = this.peek();
    return extra ? unexpected(extra) : result;
  }

  peek(ahead: number = 0): SyntaxNode | undefined {
    return this.leaves[this.position + ahead];
  }

  text(ahead: number = 0): string {
    return this.peek(ahead)?.text ?? '';
  }

  isName(ahead: number = 0): boolean {
    const token = this.peek(ahead);
    return token !== undefined && isIdentifier(token);
  }

  /** The next token; or at the end, the last, for an error to point at. */
  get here(): SyntaxNode {
    return this.peek() ?? at(this.leaves, this.leaves.length - 1);
  }

  next(): SyntaxNode {
    const token = this.peek() ?? invalid(this.here.span, 'syntax error: this ends too soon');
    this.position++;
    return token;
  }

  accept(text: string): boolean {
    const isThere = this.text() === text;
    if (isThere) this.position++;
    return isThere;
  }

  expect(text: string): void {
    if (!this.accept(text)) invalid(this.here.span, `syntax error: expected \`${text}\``);
  }

  name(): Name {
    return this.reader.name(this.next());
  }

  /** From `start` to the last token read. */
  since(start: Span): Span {
    return between(start, at(this.leaves, this.position - 1).span);
  }

  /** Items with commas between, up to `closer`. Only in braces or brackets may a comma come last. */
  list<T>(closer: string, read: () => T): T[] {
    const items: T[] = [];
    while (!this.accept(closer)) {
      if (items.length > 0) this.expect(',');
      if (closer === ')' || this.text() !== closer) items.push(read());
    }
    return items;
  }

  /** Goes back unless `read` succeeds. */
  attempt<T>(read: () => T | null): T | null {
    const { position } = this;
    const result = read();
    if (result === null) this.position = position;
    return result;
  }

  nested<T>(read: () => T): T {
    return this.reader.nested(this.here, read);
  }

  /** How far ahead the token after the closing parenthesis is, where the next token opens one. */
  pastParentheses(): number {
    let [ahead, depth] = [0, 0];
    do {
      const text = this.text(ahead++);
      depth += Number(text === '(') - Number(text === ')');
    } while (depth > 0 && this.peek(ahead));
    return ahead;
  }
}
