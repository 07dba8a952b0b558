/**
 * Reading a place gives a value of its own, which for a block takes a copy. This finds the reads that
 * can take the block itself: the last ones of a local that is never borrowed. It goes through a body
 * backwards, with the locals that are mentioned later.
 */
import type { Expression, Local, Pattern } from '../../../core/expressions';
import { childrenOf, descendantsOf, subpatternsOf } from '../../../core/walk';

export function lastReads(root: Expression, borrowed: ReadonlySet<Local>): Set<Expression> {
  const last = new Set<Expression>();
  const later = new Set(borrowed);
  /** What `later` has gained, in order. */
  const trail: Local[] = [];

  function mention(local: Local): void {
    if (later.has(local)) return;
    later.add(local);
    trail.push(local);
  }

  function alternatives(branches: readonly Expression[]): void {
    const start = trail.length;
    const gained = branches.flatMap((branch) => {
      visit(branch);
      const locals = trail.splice(start);
      for (const local of locals) later.delete(local);
      return locals;
    });
    gained.forEach(mention);
  }

  /** Of code that may run again, or before other code reads the same value. */
  function repeated(node: Expression): void {
    const nodes = descendantsOf(node);
    const own = new Set(nodes.flatMap(declaredBy));
    for (const one of nodes) if (one.kind === 'local' && !own.has(one.local)) mention(one.local);
    visit(node);
  }

  function visit(node: Expression): void {
    switch (node.kind) {
      case 'local':
        if (later.has(node.local)) last.delete(node);
        else last.add(node);
        return mention(node.local);
      case 'if':
        alternatives([node.ifTrue, node.ifFalse]);
        return visit(node.condition);
      case 'match':
        alternatives(node.arms.map(({ body }) => body));
        // A guard runs before the next arm looks at the subject.
        for (const { guard } of node.arms) if (guard) repeated(guard);
        return visit(node.subject);
      case 'loop':
        return repeated(node.body);
      case 'index':
        // The element is read only once the index is known.
        visit(node.base);
        return visit(node.index);
      default:
        return childrenOf(node).toReversed().forEach(visit);
    }
  }

  visit(root);
  return last;
}

function declaredBy(node: Expression): Local[] {
  if (node.kind === 'let') return [node.local];
  return node.kind === 'match' ? node.arms.flatMap(({ pattern }) => boundBy(pattern)) : [];
}

function boundBy(pattern: Pattern): Local[] {
  const inner = subpatternsOf(pattern).flatMap(boundBy);
  return pattern.kind === 'bind' ? [pattern.local, ...inner] : inner;
}
