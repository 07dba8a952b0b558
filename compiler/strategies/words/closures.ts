/**
 * Closure conversion and lambda lifting. It leaves no `lambda`, `apply`, `delay` or `define`. It knows
 * nothing of evidence, and keeps every expression's type as it is.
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
 * If generics are kept, a new function captures type variables too: its type parameters are those of
 * the code around it that it passes on. A variable that belongs to no function, as that of a polymorphic
 * local thunk, has no constraint and so cannot matter. It becomes the unit.
 *
 * Memory is never freed, so three things are done to save it. A local that merely names another is
 * replaced, so that nothing is captured twice. A lambda without captures is static. And a `delay`
 * becomes `ready` where nobody could tell. To save code, a closure that is only a call may share its
 * function with others: see `pending-calls.ts`.
 */
import { after, nothing } from '../../core/build';
import type { FunctionDeclaration } from '../../core/declarations';
import type { Body, Expression, ExpressionOf, Local, Pattern } from '../../core/expressions';
import { someSubterm, type Type, type TypeVariable } from '../../core/types';
import { childrenOf, mapChildren, subpatternsOf } from '../../core/walk';
import { copyWith, present } from '../../support';
import {
  bind,
  blockOf,
  constantBlock,
  functionOf,
  GENERATED,
  genericCodeOf,
  integer,
  isConstant,
  localOf,
  setWord,
  sharing,
  use,
  wordOf,
} from './build';
import { isCheap } from './eagerness';
import { noteLifted, type Role } from './lifted';
import { isAtom, isFixed, partialCallIn, pendingCode } from './pending-calls';
import { Scope } from './scope';
import { cellOf } from './thunks';

export interface ClosureOptions {
  /** If not, no type argument is left. */
  readonly keepsGenerics: boolean;
  /** The words that precede a function's code. A thunk has none. */
  readonly header: readonly Expression[];
  /** Only where a call needs no type argument and no cast, and a closure no header. */
  readonly sharesCalls: boolean;
}

/** The functions that it lifts are reached through the body that it gives. */
export function convertClosures(
  owner: FunctionDeclaration,
  body: Body,
  options: ClosureOptions,
): Body {
  const conversion = new Conversion(owner, options);
  const scope = new Scope(null, body.parameters, conversion.typeParametersOf(owner));
  return conversion.inScope(scope, body.value);
}

interface Lifted {
  readonly declaration: FunctionDeclaration;
  readonly captures: readonly Local[];
  readonly typeCaptures: readonly TypeVariable[];
}

interface Closure {
  readonly code: ExpressionOf<'code'>;
  readonly captures: readonly Expression[];
}

class Conversion {
  private scope = new Scope(null, [], []);
  private readonly replacements = new Map<Local, Expression>();
  private readonly lifted = new Map<FunctionDeclaration, Lifted>();
  /** The thunks that are sure to have their values by this point. */
  private readonly evaluated: Local[] = [];
  private readonly counts = { lambda: 0, thunk: 0 };

  constructor(
    private readonly owner: FunctionDeclaration,
    private readonly options: ClosureOptions,
  ) {}

  typeParametersOf(declaration: FunctionDeclaration): readonly TypeVariable[] {
    return this.options.keepsGenerics ? declaration.signature().typeParameters : [];
  }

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
        return copyWith(node, { thunk });
      }
      case 'if': {
        const condition = this.convert(node.condition);
        const [ifTrue, ifFalse] = [this.branch(node.ifTrue), this.branch(node.ifFalse)];
        return copyWith(node, { condition, ifTrue, ifFalse });
      }
      case 'match': {
        const subject = this.convert(node.subject);
        const arms = node.arms.map(({ pattern, guard, body }) => {
          this.bindPattern(pattern);
          return { pattern, guard: guard && this.branch(guard), body: this.branch(body) };
        });
        return copyWith(node, { subject, arms });
      }
      case 'logical':
      case 'labelled':
        return mapChildren(node, (child) => this.branch(child));
      case 'lambda':
        return this.lambda(node);
      case 'apply':
        return sharing(this.convert(node.function), (closure) => {
          const args = [closure, this.convert(node.argument)];
          return {
            kind: 'callCode',
            code: wordOf(closure, this.options.header.length),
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
      case 'call':
        return this.call(node);
      case 'global':
        return copyWith(node, { typeArgs: this.passing(node.typeArgs ?? []) });
      default:
        return mapChildren(node, (child) => this.convert(child));
    }
  }

  private call(node: ExpressionOf<'call'>): ExpressionOf<'call'> {
    const args = node.args.map((arg) => this.convert(arg));
    const lifted = this.lifted.get(node.callee);
    if (!lifted) return copyWith(node, { typeArgs: this.passing(node.typeArgs), args });
    const typeArgs = this.passing([...lifted.typeCaptures, ...node.typeArgs]);
    const captures = lifted.captures.map((local) => this.scope.read(local));
    return copyWith(node, { callee: lifted.declaration, typeArgs, args: [...captures, ...args] });
  }

  private lambda(node: ExpressionOf<'lambda'>): Expression {
    const partial = this.options.sharesCalls && partialCallIn(node);
    const { code, captures } = partial
      ? this.partial(partial)
      : this.closure('lambda', node.type, [node.parameter], node.body);
    const words = [...this.options.header, code, ...captures];
    if (!captures.every(isFixed) || !isConstant(code)) return blockOf(words, node.type);
    return constantBlock(`${code.of.name}.closure`, () => words, node.type);
  }

  private partial(whole: ExpressionOf<'call'>): Closure {
    const { callee, args } = this.call(copyWith(whole, { args: whole.args.slice(0, -1) }));
    return { code: pendingCode('lambda', callee, args.length), captures: args };
  }

  private passing(typeArgs: readonly Type[]): Type[] {
    return this.options.keepsGenerics ? typeArgs.map((type) => this.scope.pass(type)) : [];
  }

  private meaningOf(node: Expression): Expression {
    return (node.kind === 'local' && this.replacements.get(node.local)) || node;
  }

  private let(local: Local, value: Expression): Expression {
    const isLiteral = value.kind === 'ready' && value.value.kind === 'literal';
    if (isLiteral || value.kind === 'global' || value.kind === 'local') {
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
    // The library's loops are not to make thunks that may never be needed.
    const isEarly = (arg: Expression): boolean =>
      this.owner.origin === 'prelude' ? isAtom(arg) : isCheap(arg, hasValue);
    if (this.options.sharesCalls && body.kind === 'call' && body.args.every(isEarly)) {
      const { callee, args } = this.call(body);
      return cellOf(pendingCode('thunk', callee, args.length), args, type);
    }
    const { code, captures } = this.closure('thunk', type, [], body);
    return cellOf(code, captures, type);
  }

  private closure(
    kind: 'lambda' | 'thunk',
    type: Type,
    parameters: readonly Local[],
    body: Expression,
  ): Closure {
    const name = `${kind}${++this.counts[kind]}`;
    const inputs = [localOf('self', type), ...parameters];
    const firstCapture = 1 + (kind === 'lambda' ? this.options.header.length : 0);
    const scope = new Scope(this.scope, inputs, this.scope.typeVariables, firstCapture);
    const written = this.inScope(scope, body);
    const typeCaptures = scope.typeVariables.filter((one) => scope.passed.has(one));
    const declaration = this.declare(name, kind, typeCaptures, () => written);
    return {
      code: copyWith(genericCodeOf(declaration, this.passing(typeCaptures)), { span: body.span }),
      captures: [...scope.captures.keys()].map((local) => this.scope.read(local)),
    };
  }

  private declare(
    name: string,
    role: Role,
    typeParameters: readonly TypeVariable[],
    body: () => Body,
  ): FunctionDeclaration {
    const { owner } = this;
    const declaration = functionOf(`${owner.name}.${name}`, owner, body, typeParameters);
    noteLifted(declaration, role, owner);
    return declaration;
  }

  /** Thunks that refer to one another get their cells first, and their captures afterwards. */
  private define({ functions, thunks, span }: ExpressionOf<'define'>): Expression {
    const [only] = thunks;
    if (
      only &&
      thunks.length + functions.length === 1 &&
      !this.usedIn([only.body]).locals.has(only.local)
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
    const { locals, types } = this.usedIn(functions.map(valueOf));
    const captures = [...locals].filter((local) => this.scope.sees(local));
    const typeCaptures = this.scope.typeVariables.filter((variable) =>
      types.some((type) => someSubterm(type, (part) => part === variable)),
    );
    const typeParametersOf = (one: FunctionDeclaration): TypeVariable[] => [
      ...typeCaptures,
      ...this.typeParametersOf(one),
    ];
    const bodies = new Map<FunctionDeclaration, Body>();
    for (const one of functions) {
      const declaration = this.declare(one.name, 'local', typeParametersOf(one), () =>
        present(bodies.get(one), 'body'),
      );
      this.lifted.set(one, { declaration, captures, typeCaptures });
    }
    for (const one of functions) {
      const { parameters, value } = present(one.body(), 'body');
      const scope = new Scope(null, [...captures, ...parameters], typeParametersOf(one));
      bodies.set(one, this.inScope(scope, value));
    }
  }

  /** What the expressions read and pass on, to a function that has been lifted too. */
  private usedIn(roots: readonly Expression[]): { locals: Set<Local>; types: Type[] } {
    const locals = new Set<Local>();
    const types: Type[] = [];
    const nodes = [...roots];
    for (const node of nodes) {
      const meant = this.meaningOf(node);
      if (meant.kind === 'local') locals.add(meant.local);
      if (node.kind === 'call' || node.kind === 'global') types.push(...(node.typeArgs ?? []));
      const lifted = node.kind === 'call' ? this.lifted.get(node.callee) : undefined;
      for (const one of lifted?.captures ?? []) locals.add(one);
      types.push(...(lifted?.typeCaptures ?? []));
      if (node.kind === 'define') nodes.push(...node.functions.map(valueOf));
      nodes.push(...childrenOf(node));
    }
    return { locals, types };
  }
}

function valueOf(declaration: FunctionDeclaration): Expression {
  return present(declaration.body(), 'body').value;
}
