/**
 * Many thunks and lambdas do nothing but call one function. All those of one function can share their
 * code, if they capture its arguments: so a string literal, for one, needs no code of its own.
 *
 *     delay f(a, b)       block(&f.delayed, a, b)     f.delayed(self)    = f(self.1, self.2)
 *     fn(x) f(a, x)       block(&f.partial, a)        f.partial(self, x) = f(self.1, x)
 */
import type { FunctionDeclaration } from '../../core/declarations';
import type { Body, Expression, ExpressionOf } from '../../core/expressions';
import { sideTable } from '../../side-table';
import { cached } from '../../support';
import { callOf, functionOf, genericCodeOf, localOf, use, wordOf } from './build';
import { noteLifted } from './lifted';

type Call = ExpressionOf<'call'>;
type Code = ExpressionOf<'code'>;
type Role = 'thunk' | 'lambda';

const SUFFIXES = { thunk: 'delayed', lambda: 'partial' };
const made = {
  thunk: sideTable<FunctionDeclaration, Code>(),
  lambda: sideTable<FunctionDeclaration, Code>(),
};

/** `held` is how many arguments the closure holds, which the callee and the role settle. */
export function pendingCode(role: Role, callee: FunctionDeclaration, held: number): Code {
  function write(): Body {
    const self = localOf('self');
    const given = role === 'lambda' ? [localOf('argument')] : [];
    const captures = Array.from({ length: held }, (_, index) => wordOf(use(self), 1 + index));
    return {
      parameters: [self, ...given],
      value: callOf(callee, [...captures, ...given.map(use)]),
    };
  }
  return cached(made[role], callee, () => {
    const declaration = functionOf(`${callee.name}.${SUFFIXES[role]}`, callee, write);
    noteLifted(declaration, role, callee);
    return genericCodeOf(declaration, []);
  });
}

/** Whether it is the same word wherever it is evaluated. */
export function isFixed(node: Expression): boolean {
  if (node.kind === 'ready') return node.value.kind === 'literal' || node.value.kind === 'text';
  return node.kind === 'global' || node.kind === 'static';
}

/** Whether it takes neither work nor memory. */
export function isAtom(node: Expression): boolean {
  return node.kind === 'local' || isFixed(node);
}

/** The call that is all its body, if that takes atoms and then the parameter. */
export function partialCallIn({ parameter, body }: ExpressionOf<'lambda'>): Call | null {
  if (body.kind !== 'call') return null;
  const isParameter = (arg: Expression): boolean => arg.kind === 'local' && arg.local === parameter;
  const position = body.args.findIndex(isParameter);
  return position >= 0 && position === body.args.length - 1 && body.args.every(isAtom)
    ? body
    : null;
}
