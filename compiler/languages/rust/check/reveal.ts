/** Moves and casts are checked against opaque types. Only after that does Core get the hidden ones. */
import type { Expression, Local, Pattern } from '../../../core/expressions';
import type { Type } from '../../../core/types';
import { mapChildren } from '../../../core/walk';
import { cached } from '../../../support';
import { reveal } from '../synthetic/opaque';
import type { BodyContext } from './context';

/** Evidence is revealed from the start. */
export function revealIn(cx: BodyContext, root: Expression): Expression {
  if (cx.crate.opaques.length === 0) return root;
  const types = new Map<Type, Type>();
  const locals = new Map<Local, Local>();

  const inType = (type: Type): Type =>
    cached(types, type, () => (reveal(type) === type ? type : cx.solver.revealed(type, root.span)));
  const inLocal = (local: Local): Local =>
    cached(locals, local, () => {
      const type = inType(local.type);
      return type === local.type ? local : { ...local, type };
    });

  function inPattern(written: Pattern): Pattern {
    const pattern = { ...written, type: inType(written.type) };
    switch (pattern.kind) {
      case 'bind':
        return { ...pattern, local: inLocal(pattern.local), inner: inPattern(pattern.inner) };
      case 'dereference':
        return { ...pattern, inner: inPattern(pattern.inner) };
      case 'construct':
        return { ...pattern, fields: pattern.fields.map(inPattern) };
      case 'or':
        return { ...pattern, alternatives: pattern.alternatives.map(inPattern) };
      case 'elements': {
        const [before, after] = [pattern.before.map(inPattern), pattern.after.map(inPattern)];
        return { ...pattern, before, after, rest: pattern.rest && inPattern(pattern.rest) };
      }
      default:
        return pattern;
    }
  }

  function inExpression(written: Expression): Expression {
    const node = { ...mapChildren(written, inExpression), type: inType(written.type) };
    switch (node.kind) {
      case 'local':
      case 'let':
        return { ...node, local: inLocal(node.local) };
      case 'call':
      case 'pointerTo':
        return { ...node, typeArgs: node.typeArgs.map(inType) };
      case 'measure':
        return { ...node, argument: inType(node.argument) };
      case 'match':
        return {
          ...node,
          arms: node.arms.map((arm) => ({ ...arm, pattern: inPattern(arm.pattern) })),
        };
      default:
        return node;
    }
  }
  return inExpression(root);
}
