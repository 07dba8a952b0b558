import type { FunctionDeclaration } from '../../core/declarations';
import { sameType, UNIT } from '../../core/types';
import { invalid, unsupported } from '../../diagnostics/diagnostic';
import { at } from '../../support';
import { Solver } from './infer/solver';
import type { Crate } from './items/crate';
import type { FunctionItem } from './items/items';
import { callSibling, SyntheticFunction } from './synthetic/provider';

/** The function that a run starts in, if there is one. */
export function entryOf(crate: Crate): FunctionDeclaration | null {
  const definition = crate.root.member('value', 'main')?.definition;
  if (definition?.kind !== 'function' || definition.item.isConstant) return null;
  const { item } = definition;
  const { parameters, result } = item.declaredSignature();
  if (item.generics.all.length + parameters.length > 0) {
    invalid(item.syntax.name.span, '`main` takes no arguments and no generic parameters');
  }
  return sameType(result, UNIT) ? item : reporting(item);
}

/** Runs a `main` that returns a `Result`, and reports its error. */
function reporting(main: FunctionItem): FunctionDeclaration {
  const { crate } = main.scope;
  const { span } = main.syntax.name;
  const { result } = main.signature();
  const isResult =
    result.kind === 'data' &&
    result.head === 'std::result::Result' &&
    sameType(at(result.args, 0), UNIT);
  if (!isResult) unsupported(span, 'a `main` that returns anything but a `Result<(), E>`');

  const typeArgs = result.args.slice(1);
  const solver = new Solver(crate, [], span);
  const evidence = [
    solver.prove({ class: crate.libraryTrait('fmt::Debug'), args: typeArgs, equalities: [] }, span),
  ];
  const callee = crate.libraryFunction('panic::report');
  return new SyntheticFunction(main.home, {
    label: () => '{start}',
    signature: { parameters: [], result: UNIT },
    write: () => ({
      kind: 'call',
      callee,
      typeArgs,
      evidence,
      args: [callSibling(main, [], span)],
      type: UNIT,
      span,
    }),
  });
}
