/** `do` blocks and list comprehensions, as the plainer expressions that they stand for. */
import { lineOf } from '../../../diagnostics/source';
import type * as ast from '../syntax/ast';
import {
  applied,
  clause,
  lambda,
  libraryCall,
  libraryName,
  text,
  use,
  wildcard,
} from '../syntax/shorthands';
import type { Context } from './context';
import { canFail } from './patterns';

export function expandDo(
  cx: Context,
  { statements, last }: ast.ExpressionOf<'do'>,
): ast.Expression {
  return statements.reduceRight((rest, statement): ast.Expression => {
    const { span } = statement;
    const call = (name: string, ...args: ast.Expression[]): ast.Expression =>
      applied(use(libraryName(name, span)), args, span, 'statement');
    if (statement.kind === 'let') {
      return { kind: 'let', bindings: statement.bindings, body: rest, span };
    }
    if (statement.kind === 'plain') return call('>>', statement.value, rest);

    const clauses = [clause([statement.pattern], rest)];
    if (canFail(cx, statement.pattern)) {
      const message = `Pattern match failure in do expression at line ${lineOf(span)}`;
      clauses.push(clause([wildcard(span)], call('fail', text(message, span))));
    }
    return call('>>=', statement.value, lambda(clauses, span));
  }, last);
}

/** A comprehension is over lists alone, and so takes no dictionary. */
export function expandComprehension({
  statements,
  last,
  span,
}: ast.ExpressionOf<'comprehension'>): ast.Expression {
  const empty: ast.Expression = { kind: 'list', elements: [], span };
  return statements.reduceRight<ast.Expression>(
    (rest, statement) => {
      if (statement.kind === 'let') {
        return { kind: 'let', bindings: statement.bindings, body: rest, span };
      }
      const { value } = statement;
      if (statement.kind === 'plain') {
        return { kind: 'if', condition: value, ifTrue: rest, ifFalse: empty, span };
      }
      const each = lambda(
        [clause([statement.pattern], rest), clause([wildcard(span)], empty)],
        span,
      );
      // Flipped, so that the list is checked first, as it is by GHC.
      return libraryCall('flip', [use(libraryName('concatMapList', span)), value, each], span);
    },
    { kind: 'list', elements: [last], span },
  );
}
