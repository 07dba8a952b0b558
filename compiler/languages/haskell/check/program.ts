/** Checks all the code of a program. Types are settled only at the very end, when defaulting is done. */
import type { FunctionDeclaration } from '../../../core/declarations';
import { UNIT } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { nothing } from '../../../core/build';
import { ClassItem } from '../entities/classes';
import { Definition } from '../entities/definition';
import { WrittenInstance } from '../entities/instances';
import type { Module } from '../entities/module';
import { monomorphic } from '../entities/variable';
import { solveTheRest } from '../infer/generalisation';
import { shallow } from '../infer/unification';
import { emptyUsage, type Usage } from '../report/usage';
import type * as ast from '../syntax/ast';
import { libraryCall, use } from '../syntax/shorthands';
import { checkTopLevel } from './bindings';
import { after } from './build';
import { topLevel, unknown, type Context } from './context';
import { check } from './expressions';
import { checkImplementation, type Implementation } from './implementations';

export interface CheckedMethod extends Implementation {
  readonly definition: Definition;
  readonly usage: Usage;
}

export interface CheckedModule {
  readonly module: Module;
  readonly usages: ReadonlyMap<ast.Binding, Usage>;
  /** Methods, defaults and selectors. */
  readonly methods: readonly CheckedMethod[];
  /** Those that are no methods. */
  readonly functions: readonly FunctionDeclaration[];
  readonly entry: FunctionDeclaration | null;
}

export function checkProgram(module: Module): CheckedModule {
  const cx = topLevel(module);
  const usages = new Map<ast.Binding, Usage>();
  const definitions = checkTopLevel(cx, usages);

  const classes = [...module.types.values()].filter((item) => item instanceof ClassItem);
  for (const owner of classes) owner.methods();
  for (const instance of module.instances().filter((one) => one instanceof WrittenInstance)) {
    for (const method of instance.predicate.class.members.values()) instance.definitionOf(method);
  }
  const methods = module.unchecked.map(([definition, implementation]): CheckedMethod => {
    const usage = emptyUsage();
    definition.code = checkImplementation({ ...cx, usage }, definition, implementation);
    return { ...implementation, definition, usage };
  });
  const entry = checkMain(cx);
  solveTheRest(module, cx.wanted);

  for (const one of [...definitions, ...methods.map(({ definition }) => definition)]) {
    one.declaration().body();
  }
  const selectors = [...module.fields.keys()].filter((one) => one instanceof Definition);
  const functions = [...selectors, ...definitions.toSorted((a, b) => a.span.start - b.span.start)];
  return {
    module,
    usages,
    methods,
    functions: functions.map((one) => one.declaration()),
    entry: entry?.declaration() ?? null,
  };
}

/** A module other than `Main` is run too, as `runghc` would, if it has a `main` that is an action. */
function checkMain(cx: Context): Definition | null {
  const { module } = cx;
  const { name, exports, source } = module.syntax;
  const main = module.definitions.get('main');
  if (name === 'Main') {
    const start = { source, start: 0, end: 0 };
    if (!main) {
      invalid(
        start,
        'the action `main` is not defined in module `Main`; a library needs a header such as `module Shapes where`',
      );
    }
    if (exports?.every((item) => item.name.text !== 'main')) {
      invalid(main.span, '`main` is not exported by module `Main`');
    }
  }
  const type = main && shallow(main.scheme().type);
  if (
    !main ||
    (name !== 'Main' && !(type?.kind === 'data' && type.data === module.libraryData('IO')))
  ) {
    return null;
  }

  const { span } = main;
  const run = check(
    cx,
    libraryCall('runMain', [use({ text: 'main', span, home: 'module' })], span),
    unknown(cx),
  );
  const entry = new Definition(':main', span, 0, { origin: 'derived', isLocal: false });
  entry.declare(monomorphic(UNIT));
  entry.writeWith(() => after([run()], nothing(span)));
  return entry;
}
