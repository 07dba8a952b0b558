/**
 * Closure conversion and lambda lifting. It leaves no `lambda`, `apply`, `delay` or `define`. It knows
 * nothing of evidence, and keeps every type as it is.
 *
 * The body of a `lambda` or a `delay` becomes a function of its own, and the expression becomes a
 * *closure*: a block of that function's address and of its *captures*, the outer locals that it uses.
 * The function takes the closure first, and reads the captures from it.
 *
 *     f(n) = fn(x) g(n, x)        f(n)               = block(&f.lambda1, n)
 *                                 f.lambda1(self, x) = g(self.1, x)
 *
 * A local function needs no closure, since it is only ever called: its captures become its first
 * parameters. Functions that are defined together all take the same ones.
 *
 * Memory is never freed, so three things are done to save it. A local that merely names another is
 * replaced, so that nothing is captured twice. A lambda without captures is static. And a `delay`
 * becomes `ready` where nobody could tell.
 */
import { after, nothing } from '../../core/build';
import type { FunctionDeclaration } from '../../core/declarations';
import type { Body, Expression, ExpressionOf, Local, Pattern } from '../../core/expressions';
import type { Type } from '../../core/types';
import { childrenOf, mapChildren, subpatternsOf } from '../../core/walk';
import { cached, present } from '../../support';
import {
  bind,
  blockOf,
  codeOf,
  constantBlock,
  functionOf,
  GENERATED,
  integer,
  localOf,
  setWord,
  sharing,
  use,
  wordOf,
} from './build';
import { isCheap } from './eagerness';
import { LEAST_CELL_WORDS } from './thunks';

const converted = new WeakSet<FunctionDeclaration>();

/** The functions that it lifts are reached through the body that it gives. */
export function convertClosures(declaration: FunctionDeclaration): Body {
  const body = present(declaration.body(), 'body');
  if (converted.has(declaration)) return body;
  return new Conversion(declaration).inScope(new Scope(null, body.parameters), body.value);
}

/** One function that is being written. */
class Scope {
  readonly bound: Set<Local>;
  /** The word of the closure that holds each. */
  readonly captures = new Map<Local, number>();

  /** If there is an `outer`, the first parameter is the closure. */
  constructor(
    readonly outer: Scope | null,
    readonly parameters: readonly Local[],
  ) {
    this.bound = new Set(parameters);
  }

  sees(local: Local): boolean {
    return this.bound.has(local) || this.outer?.sees(local) === true;
  }

  read(local: Local): Expression {
    if (this.bound.has(local)) return use(local);
    const self = present(this.outer && this.parameters[0], `binding of ${local.name}`);
    const index = cached(this.captures, local, () => 1 + this.captures.size);
    return wordOf(use(self), index, local.type);
  }
}

interface Lifted {
  readonly declaration: FunctionDeclaration;
  readonly captures: readonly Local[];
}

class Conversion {
  private scope = new Scope(null, []);
  private readonly replacements = new Map<Local, Expression>();
  private readonly lifted = new Map<FunctionDeclaration, Lifted>();
  /** The thunks that are sure to have their values by this point. */
  private readonly evaluated: Local[] = [];
  private readonly counts = { lambda: 0, thunk: 0 };

  constructor(private readonly owner: FunctionDeclaration) {}

  inScope(scope: Scope, node: Expression): Body {
    const outer = this.scope;
    this.scope = scope;
    const value = this.branch(node);
    this.scope = outer;
    return { parameters: scope.parameters, value };
  }

  /** For code that may be skipped, or left midway. */
  private branch(node: Expression): Expression {
    const { length } = this.evaluated;
    const result = this.convert(node);
    this.evaluated.length = length;
    return result;
  }

  private convert(node: Expression): Expression {
    switch (node.kind) {
      case 'local': {
        const meant = this.meaningOf(node);
        return meant.kind === 'local' ? this.scope.read(meant.local) : meant;
      }
      case 'let':
        return this.let(node.local, present(node.value, 'value'));
      case 'force': {
        const [thunk, meant] = [this.convert(node.thunk), this.meaningOf(node.thunk)];
        if (meant.kind === 'local') this.evaluated.push(meant.local);
        return { ...node, thunk };
      }
      case 'if': {
        const condition = this.convert(node.condition);
        return {
          ...node,
          condition,
          ifTrue: this.branch(node.ifTrue),
          ifFalse: this.branch(node.ifFalse),
        };
      }
      case 'match': {
        const subject = this.convert(node.subject);
        const arms = node.arms.map(({ pattern, guard, body }) => {
          this.bindPattern(pattern);
          return { pattern, guard: guard && this.branch(guard), body: this.branch(body) };
        });
        return { ...node, subject, arms };
      }
      case 'logical':
      case 'labelled':
        return mapChildren(node, (child) => this.branch(child));
      case 'lambda': {
        const { code, captures } = this.closure('lambda', node.type, [node.parameter], node.body);
        if (captures.length > 0) return blockOf([codeOf(code), ...captures], node.type);
        return constantBlock(`${code.name}.closure`, () => [codeOf(code)], node.type);
      }
      case 'apply':
        return sharing(this.convert(node.function), (closure) => {
          const args = [closure, this.convert(node.argument)];
          return {
            kind: 'callCode',
            code: wordOf(closure, 0),
            args,
            target: 'closure',
            type: node.type,
            span: node.span,
          };
        });
      case 'delay':
        return this.suspend(node.body, node.type);
      case 'define':
        return this.define(node);
      case 'call': {
        const args = node.args.map((arg) => this.convert(arg));
        const lifted = this.lifted.get(node.callee);
        if (!lifted) return { ...node, args };
        const captures = lifted.captures.map((local) => this.scope.read(local));
        return { ...node, callee: lifted.declaration, args: [...captures, ...args] };
      }
      default:
        return mapChildren(node, (child) => this.convert(child));
    }
  }

  private meaningOf(node: Expression): Expression {
    return (node.kind === 'local' && this.replacements.get(node.local)) || node;
  }

  private let(local: Local, value: Expression): Expression {
    const isConstant =
      value.kind === 'global' || (value.kind === 'ready' && value.value.kind === 'literal');
    if (isConstant || value.kind === 'local') {
      this.replacements.set(local, this.meaningOf(value));
      return nothing(GENERATED);
    }
    const result = this.convert(value);
    this.scope.bound.add(local);
    if (result.kind === 'ready') this.evaluated.push(local);
    return bind(local, result);
  }

  private bindPattern(pattern: Pattern): void {
    if (pattern.kind === 'bind') this.scope.bound.add(pattern.local);
    for (const part of subpatternsOf(pattern)) this.bindPattern(part);
  }

  private suspend(body: Expression, type: Type): Expression {
    const hasValue = (thunk: Expression): boolean => {
      const meant = this.meaningOf(thunk);
      return meant.kind === 'local'
        ? this.evaluated.includes(meant.local)
        : meant !== thunk && meant.kind === 'ready';
    };
    if (body.kind === 'force' && body.thunk.kind === 'local') return this.convert(body.thunk);
    if (isCheap(body, hasValue)) {
      return { kind: 'ready', value: this.convert(body), type, span: body.span };
    }
    const { code, captures } = this.closure('thunk', type, [], body);
    return cellOf(code, captures, type);
  }

  private closure(
    kind: 'lambda' | 'thunk',
    type: Type,
    parameters: readonly Local[],
    body: Expression,
  ): { code: FunctionDeclaration; captures: Expression[] } {
    const name = `${kind}${++this.counts[kind]}`;
    const scope = new Scope(this.scope, [localOf('self', type), ...parameters]);
    const written = this.inScope(scope, body);
    return {
      code: this.declare(name, () => written),
      captures: [...scope.captures.keys()].map((local) => this.scope.read(local)),
    };
  }

  private declare(name: string, body: () => Body): FunctionDeclaration {
    const declaration = functionOf(`${this.owner.name}.${name}`, this.owner, body);
    converted.add(declaration);
    return declaration;
  }

  /** Thunks that refer to one another get their cells first, and their captures afterwards. */
  private define({ functions, thunks, span }: ExpressionOf<'define'>): Expression {
    const [only] = thunks;
    if (
      only &&
      thunks.length + functions.length === 1 &&
      !this.localsIn([only.body]).has(only.local)
    ) {
      return this.let(only.local, { kind: 'delay', body: only.body, type: only.local.type, span });
    }

    for (const { local } of thunks) this.scope.bound.add(local);
    this.lift(functions);
    const cells = thunks.map(({ local, body }) => ({
      local,
      ...this.closure('thunk', local.type, [], body),
    }));
    const made = cells.map(({ local, code, captures }) =>
      bind(
        local,
        cellOf(
          code,
          captures.map(() => integer(0)),
          local.type,
        ),
      ),
    );
    const filled = cells.flatMap(({ local, captures }) =>
      captures.map((one, index) => setWord(use(local), 1 + index, one)),
    );
    return after([...made, ...filled], nothing(span));
  }

  private lift(functions: readonly FunctionDeclaration[]): void {
    const captures = [...this.localsIn(functions.map(valueOf))].filter((local) =>
      this.scope.sees(local),
    );
    const bodies = new Map<FunctionDeclaration, Body>();
    for (const one of functions) {
      const declaration = this.declare(one.name, () => present(bodies.get(one), 'body'));
      this.lifted.set(one, { declaration, captures });
    }
    for (const one of functions) {
      const { parameters, value } = present(one.body(), 'body');
      bodies.set(one, this.inScope(new Scope(null, [...captures, ...parameters]), value));
    }
  }

  /** Those that the expressions read, or pass to a function that has been lifted. */
  private localsIn(roots: readonly Expression[]): Set<Local> {
    const found = new Set<Local>();
    const nodes = [...roots];
    for (const node of nodes) {
      const meant = this.meaningOf(node);
      if (meant.kind === 'local') found.add(meant.local);
      if (node.kind === 'call') {
        this.lifted.get(node.callee)?.captures.forEach((one) => found.add(one));
      }
      if (node.kind === 'define') nodes.push(...node.functions.map(valueOf));
      nodes.push(...childrenOf(node));
    }
    return found;
  }
}

function valueOf(declaration: FunctionDeclaration): Expression {
  return present(declaration.body(), 'body').value;
}

function cellOf(
  code: FunctionDeclaration,
  captures: readonly Expression[],
  type: Type,
): Expression {
  const words = [codeOf(code), ...captures];
  while (words.length < LEAST_CELL_WORDS) words.push(integer(0));
  return blockOf(words, type);
}
