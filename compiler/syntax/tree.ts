import { invalid, pastLimit } from '../diagnostics/diagnostic';
import type { Span } from '../diagnostics/source';
import { LIMITS } from '../limits';
import { at } from '../support';

/** What the grammars call a name. */
const NAME = /identifier$|^(variable|name|constructor|(constructor_)?operator|module_id)$/;

interface NodeData {
  readonly type: string;
  readonly field: string | null;
  readonly isNamed: boolean;
  readonly text: string;
  readonly span: Span;
  /** Where `text` starts in the text that was parsed. */
  readonly offset: number;
  readonly parent: SyntaxNode | null;
}

/** A node of a grammar's concrete tree, less its comments. */
export class SyntaxNode implements NodeData {
  readonly type: string;
  readonly field: string | null;
  readonly isNamed: boolean;
  readonly text: string;
  readonly span: Span;
  readonly offset: number;
  readonly parent: SyntaxNode | null;
  readonly children: SyntaxNode[] = [];
  /** Its next sibling. */
  next: SyntaxNode | null = null;
  /** Whether it or any of its descendants is an error. */
  hasError: boolean;

  constructor(data: NodeData) {
    // A name is copied into the symbol of every instance that mentions it.
    if (data.text.length > LIMITS.nameLength && NAME.test(data.type)) {
      pastLimit(data.span, `this name is longer than the limit of ${LIMITS.nameLength} characters`);
    }
    this.type = data.type;
    this.field = data.field;
    this.isNamed = data.isNamed;
    this.text = data.text;
    this.span = data.span;
    this.offset = data.offset;
    this.parent = data.parent;
    this.hasError = this.isError;
  }

  get isError(): boolean {
    return this.type === 'MISSING' || this.type === 'ERROR';
  }

  /** While the tree is being built. */
  add(child: SyntaxNode): void {
    const last = this.children.at(-1);
    if (last) last.next = child;
    this.children.push(child);
    if (!child.hasError) return;
    for (let above = child.parent; above && !above.hasError; above = above.parent) {
      above.hasError = true;
    }
  }

  /** The children that are not punctuation or keywords. */
  get parts(): SyntaxNode[] {
    return this.children.filter((child) => child.isNamed);
  }

  part(index: number): SyntaxNode {
    return this.parts.at(index) ?? invalid(this.span, 'syntax error');
  }

  optional(field: string): SyntaxNode | undefined {
    return this.children.find((child) => child.field === field);
  }

  required(field: string): SyntaxNode {
    return this.optional(field) ?? invalid(this.span, `syntax error: expected a ${field}`);
  }

  ofType(type: string): SyntaxNode | undefined {
    return this.children.find((child) => child.type === type);
  }

  has(type: string): boolean {
    return this.ofType(type) !== undefined;
  }

  /** In source order, without recursion. */
  descendants(): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    const waiting: SyntaxNode[] = [this];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      found.push(node);
      const { children } = node;
      for (let index = children.length - 1; index >= 0; index--) waiting.push(at(children, index));
    }
    return found;
  }
}

export function firstSyntaxError(root: SyntaxNode): SyntaxNode | null {
  let node: SyntaxNode | undefined = root;
  while (node && !node.isError) node = node.children.find((child) => child.hasError);
  return node ?? null;
}

/** A grammar recovers from errors; a compiler must not. */
export function rejectSyntaxErrors(root: SyntaxNode): void {
  const node = firstSyntaxError(root);
  if (!node) return;
  if (node.type === 'ERROR') invalid(node.span, 'syntax error');
  const what = node.isNamed ? 'a name or a value' : `\`${node.text}\``;
  invalid(node.span, `syntax error: expected ${what}`);
}
