import type { Expression } from '../../../core/expressions';
import { functionType, type Type } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { at, copyWith } from '../../../support';
import { Definition } from '../entities/definition';
import type { Module } from '../entities/module';
import type { TypeScope } from '../entities/types';
import type { Variable } from '../entities/variable';
import type { Givens, Wanted } from '../infer/entailment';
import { shallow, unify, Unknown } from '../infer/unification';
import type { Usage } from '../report/usage';
import type * as ast from '../syntax/ast';
import { DEFAULT_FIXITY } from '../syntax/fixity';
import { isConstructorName } from '../syntax/shorthands';
import { LateEqualities } from './late-equalities';
import { ParameterUses } from './parameter-uses';

/** Checking an expression gives this. It writes the Core, once inference is over. */
export type Emit = () => Expression;

interface Scope {
  readonly variables: ReadonlyMap<string, Variable>;
  readonly outer: Scope | null;
}

/** Where an expression stands. */
export interface Context {
  readonly module: Module;
  readonly scope: Scope | null;
  readonly typeVariables: TypeScope;
  readonly level: number;
  readonly givens: Givens | null;
  /** The constraints that have arisen, for the innermost binding that is being inferred. */
  readonly wanted: Wanted[];
  /** What is noted of the top-level binding, for the analysis. */
  readonly usage: Usage | null;
  /** In derived code, a variable means the library's, and a constructor the module's own. */
  readonly isGenerated: boolean;
  readonly parameters: ParameterUses;
  readonly late: LateEqualities;
}

export function topLevel(module: Module): Context {
  return {
    module,
    scope: null,
    typeVariables: new Map(),
    level: 0,
    givens: null,
    wanted: [],
    usage: null,
    isGenerated: false,
    parameters: new ParameterUses(),
    late: new LateEqualities(),
  };
}

export function withScope(cx: Context, variables: ReadonlyMap<string, Variable>): Context {
  return variables.size === 0 ? cx : copyWith(cx, { scope: { variables, outer: cx.scope } });
}

function findLocal(cx: Context, { text, qualifier, home }: ast.Name): Variable | undefined {
  for (let scope = qualifier || home ? null : cx.scope; scope; scope = scope.outer) {
    const found = scope.variables.get(text);
    if (found) return found;
  }
  return undefined;
}

function asGlobal(cx: Context, name: ast.Name): ast.Name {
  if (!cx.isGenerated || name.home) return name;
  return copyWith(name, { home: isConstructorName(name.text) ? 'module' : 'library' });
}

export function lookUp(cx: Context, name: ast.Name): Variable {
  const found = findLocal(cx, name) ?? cx.module.findValue(asGlobal(cx, name));
  return (found instanceof Definition && found.recursive) || found;
}

export function fixityOf(cx: Context, name: ast.Name): ast.Fixity {
  return findLocal(cx, name) ? DEFAULT_FIXITY : cx.module.fixityOf(asGlobal(cx, name));
}

export function unknown(cx: Context): Type {
  return new Unknown(cx.level);
}

export function listOf(cx: Context, element: Type): Type {
  return cx.module.libraryData('[]').applyTo([element]);
}

/** Takes `count` parameters off a type that must be a function of that many. */
export function takeParameters(
  cx: Context,
  type: Type,
  count: number,
  span: Span,
): { parameters: Type[]; result: Type } {
  const parameters = [];
  let result = type;
  while (parameters.length < count) {
    let arrow = shallow(result);
    if (arrow.kind !== 'function') {
      arrow = functionType(unknown(cx), unknown(cx));
      unify(result, arrow, span);
      cx.parameters.declare(cx, at(arrow.args, 0));
    }
    parameters.push(at(arrow.args, 0));
    result = at(arrow.args, 1);
  }
  return { parameters, result };
}
