/** The true limits of dispatch by class. */
import type { InstanceDeclaration } from '../../core/declarations';
import { Diagnostic, type Note } from '../../diagnostics/diagnostic';
import type { ClassModel, Dispatch } from './model';

/** `problem` completes a sentence about the method. */
export function refusal({ method, site }: Dispatch, problem: string, reason: string): Diagnostic {
  const route: Note[] =
    site.callee === method
      ? []
      : [{ message: `\`${site.callee.name}\` calls \`${method.name}\``, span: null }];
  return new Diagnostic(
    'inexpressible',
    `under erasure, \`${method.name}\` ${problem}`,
    site.span,
    [...route, { message: reason, span: null }],
  );
}

export function noReceiver(dispatch: Dispatch): Diagnostic {
  return refusal(
    dispatch,
    'has no value to dispatch on',
    `generic code does not know the type here, and finds an instance of \`${dispatch.method.methodOf?.name}\` ` +
      'only through the class of an argument of that type',
  );
}

export function sameClass(
  dispatch: Dispatch,
  instances: readonly InstanceDeclaration[],
  model: ClassModel,
): Diagnostic {
  const names = instances.map(({ head }) => `\`${model.printConstraint(head)}\``).join(' and ');
  return refusal(
    dispatch,
    `cannot choose between ${names}`,
    "both can reach this call, and a value's class, which has no type arguments, does not tell them apart",
  );
}
