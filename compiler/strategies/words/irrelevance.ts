/**
 * Keeps shared bodies from needing dictionaries for nothing.
 *
 * A type parameter that no constraint mentions cannot decide which instance is used, so all that
 * matters of its argument is the shape. If the argument is not a mere variable, its head settles that,
 * and the variables inside it can be *blanked*:
 *
 *     depth (Nest inner) = 1 + depth @[a] inner        depth (Nest inner) = 1 + depth @[Any] inner
 *
 * The call is then direct, and such recursion needs two instantiations however deep it goes. Blanking
 * loses the name of an instantiation, so it is done only in calls of the library and in recursive ones.
 */
import type { FunctionDeclaration } from '../../core/declarations';
import type { ExpressionOf } from '../../core/expressions';
import { mapArguments, someSubterm, UNIT, type Type } from '../../core/types';
import { descendantsOf } from '../../core/walk';
import { sideTable } from '../../side-table';
import { cached, reachable, zip } from '../../support';

type Call = ExpressionOf<'call'>;

const calleesByFunction = sideTable<FunctionDeclaration, readonly FunctionDeclaration[]>();

/** `caller` is the innermost function, local or not, that has the call. */
export function relevantTypeArgs(call: Call, caller: FunctionDeclaration): readonly Type[] {
  const { typeParameters, constraints } = call.callee.signature();
  const typeArgs = zip(typeParameters, call.typeArgs).map(([parameter, type]) => {
    const mentions = (arg: Type): boolean => someSubterm(arg, (part) => part === parameter);
    const isRelevant = constraints.some(({ args }) => args.some(mentions));
    return isRelevant || type.kind === 'variable' ? type : blanked(type);
  });
  if (typeArgs.every((type, index) => type === call.typeArgs[index])) return call.typeArgs;

  const target = targetOf(call);
  const isRecursive = (): boolean => reachable([target], calleesOf).has(caller);
  return target.origin === 'prelude' || isRecursive() ? typeArgs : call.typeArgs;
}

function blanked(type: Type): Type {
  return type.kind === 'variable' ? UNIT : mapArguments(type, blanked);
}

/** As far as the evidence shows. */
function targetOf({ callee, evidence: [first] }: Call): FunctionDeclaration {
  const written = callee.methodOf && first?.kind === 'instance' && first.instance.method(callee);
  return written || callee;
}

/** Those of the program. */
function calleesOf(declaration: FunctionDeclaration): readonly FunctionDeclaration[] {
  return cached(calleesByFunction, declaration, () => {
    const body = declaration.body();
    return (body ? descendantsOf(body.value) : [])
      .flatMap((node) => (node.kind === 'call' ? [targetOf(node)] : []))
      .filter(({ origin }) => origin !== 'prelude');
  });
}
