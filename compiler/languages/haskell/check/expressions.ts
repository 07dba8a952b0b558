/** Checks an expression against the type that its context expects, which may still be unknown. */
import type { Expression } from '../../../core/expressions';
import { BOOL, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { between, type Span } from '../../../diagnostics/source';
import { at } from '../../../support';
import { resolveScheme } from '../entities/types';
import { settled, unify } from '../infer/unification';
import type * as ast from '../syntax/ast';
import { groupChain } from '../syntax/fixity';
import { applied, clause, use } from '../syntax/shorthands';
import { callLibrary, checkApplication } from './applications';
import { checkLocalBindings } from './bindings';
import { after } from './build';
import { checkCase, checkClauses } from './clauses';
import { fixityOf, listOf, unknown, type Context, type Emit } from './context';
import { checkLiteral } from './literals';
import { expandRecord } from './records';
import { expandComprehension, expandDo } from './statements';

export function check(cx: Context, node: ast.Expression, expected: Type): Emit {
  const { span } = node;
  switch (node.kind) {
    case 'name':
    case 'apply':
      return checkApplication(cx, node, expected);
    case 'literal':
      return checkLiteral(cx, node, expected);
    case 'hole':
      return invalid(span, "a section's operator must bind more loosely than those of its operand");
    case 'parenthesised':
      return check(cx, node.inner, expected);
    case 'chain':
      return check(cx, groupOperators(cx, node), expected);
    case 'list':
      return checkList(cx, node, expected);
    case 'lambda': {
      const code = checkClauses(cx, node.clauses, expected, 'a lambda');
      return () => code([]);
    }
    case 'case':
      return checkCase(cx, node, expected);
    case 'let': {
      const { inner, emit } = checkLocalBindings(cx, node.bindings);
      const body = check(inner, node.body, expected);
      return () => after(emit(), body());
    }
    case 'if': {
      const test = check(cx, node.condition, BOOL);
      const [first, second] = [check(cx, node.ifTrue, expected), check(cx, node.ifFalse, expected)];
      // GHC's Core has `False` first, and sites are noted in its order.
      return () => ({
        kind: 'if',
        condition: test(),
        ifFalse: second(),
        ifTrue: first(),
        type: settled(expected),
        span,
      });
    }
    case 'do':
      return check(cx, expandDo(cx, node), expected);
    case 'comprehension':
      return check(cx, expandComprehension(node), expected);
    case 'record':
      return check(cx, expandRecord(cx, node), expected);
    case 'annotated':
      return checkAnnotated(cx, node, expected);
  }
}

function groupOperators(cx: Context, { links, span }: ast.ExpressionOf<'chain'>): ast.Expression {
  const whole = groupChain(links, {
    fixityOf: (name) => fixityOf(cx, name),
    join(name, operands) {
      const last = at(operands, operands.length - 1);
      if (operands.length === 1) {
        return applied(use(name), operands, between(name.span, last.span), 'negation');
      }
      return applied(use(name), operands, between(at(operands, 0).span, last.span), 'infix');
    },
  });
  const hole = links.find((link) => link.kind === 'operand' && link.operand.kind === 'hole');
  if (hole?.kind !== 'operand') return whole;
  return whole.kind === 'apply' && whole.args.includes(hole.operand)
    ? { ...whole, span }
    : hole.operand;
}

/** A longer list is joined from halves, since each `:` is a level of nesting to every later pass. */
const LONGEST_CHAIN = 64;

function checkList(
  cx: Context,
  { elements, span }: ast.ExpressionOf<'list'>,
  expected: Type,
): Emit {
  const element = unknown(cx);
  unify(expected, listOf(cx, element), span);
  const emits = elements.map((one) => check(cx, one, element));
  return () => {
    const typeArgs = [settled(element)];
    const join = (values: readonly Expression[]): Expression => {
      if (values.length > LONGEST_CHAIN) {
        const middle = values.length >> 1;
        const halves = [values.slice(0, middle), values.slice(middle)].map(join);
        return callLibrary(cx, '++', typeArgs, halves, span);
      }
      return values.reduceRight(
        (rest, first) => callLibrary(cx, ':', typeArgs, [first, rest], span),
        callLibrary(cx, '[]', typeArgs, [], span),
      );
    };
    return join(emits.map((emit) => emit()));
  };
}

/** With variables in its type, `e :: t` is `let { v :: t; v = e } in v`. */
function checkAnnotated(
  cx: Context,
  { inner, scheme, span }: ast.ExpressionOf<'annotated'>,
  expected: Type,
): Emit {
  const module = cx.isGenerated ? cx.module.library : cx.module;
  const { variables, context, type } = resolveScheme(
    module,
    cx.typeVariables,
    scheme,
    cx.level + 1,
  );
  if (variables.length + context.length > 0) {
    return check(cx, withSignature(scheme, [clause([], inner)], span), expected);
  }
  unify(expected, type, span);
  return check(cx, inner, type);
}

export function withSignature(
  scheme: ast.Scheme,
  clauses: readonly ast.Clause[],
  span: Span,
): ast.Expression {
  const name = { text: 'annotated value', span };
  const binding = { kind: 'function', name, clauses, span } as const;
  return {
    kind: 'let',
    bindings: { bindings: [binding], signatures: [{ name, scheme }], fixities: [] },
    body: use(name),
    span,
  };
}
