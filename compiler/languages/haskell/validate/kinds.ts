/** Kinds, inferred as types are: `*` is a constant, and what nothing constrains becomes `*`. */
import { functionType, int, type Type } from '../../../core/types';
import { invalid } from '../../../diagnostics/diagnostic';
import { cached, present } from '../../../support';
import { ClassItem } from '../entities/classes';
import type { Module, TypeItem } from '../entities/module';
import { resolveClass } from '../entities/types';
import { shallow, tryToUnify, Unknown, unknownsOf } from '../infer/unification';
import type * as ast from '../syntax/ast';

type Kinds = Map<TypeItem, Type>;

const STAR = int('*', 8, false);

function showKind(kind: Type): string {
  const top = shallow(kind);
  const [from, to] = top.kind === 'function' ? top.args : [];
  if (!from || !to) return '*';
  return `${shallow(from).kind === 'function' ? `(${showKind(from)})` : '*'} -> ${showKind(to)}`;
}

function arrows(parameters: readonly Type[], result: Type): Type {
  return parameters.reduceRight((to, from) => functionType(from, to), result);
}

function readKind(syntax: ast.Type): Type {
  if (syntax.kind === 'constructor' && syntax.name.text === '*') return STAR;
  const isArrow =
    syntax.kind === 'apply' && syntax.head.kind === 'constructor' && syntax.head.name.text === '->';
  return isArrow
    ? syntax.args.map(readKind).reduceRight((to, from) => functionType(from, to))
    : invalid(syntax.span, 'this is not a kind');
}

/** The kinds of the variables of one declaration or signature. */
class KindChecker {
  constructor(
    private readonly module: Module,
    private readonly own: Kinds,
    private readonly variables: Map<string, Type> = new Map(),
  ) {}

  bind(binders: readonly ast.Binder[]): Type[] {
    return binders.map(({ name, kind }, index) => {
      if (binders.slice(0, index).some((one) => one.name.text === name.text)) {
        invalid(name.span, `conflicting definitions for \`${name.text}\``);
      }
      const fresh = kind ? readKind(kind) : new Unknown(0);
      this.variables.set(name.text, fresh);
      return fresh;
    });
  }

  check(syntax: ast.Type, expected: Type): void {
    const kinds = syntax.kind === 'apply' ? syntax.args.map(() => new Unknown(0)) : [];
    if (syntax.kind === 'apply') {
      this.check(syntax.head, arrows(kinds, expected));
      syntax.args.forEach((arg, index) => this.check(arg, present(kinds[index], 'kind')));
      return;
    }
    const { name } = syntax;
    const item = syntax.kind === 'constructor' ? this.module.findType(name) : null;
    if (item instanceof ClassItem) {
      invalid(name.span, `expected a type, but \`${name.text}\` is a class`);
    }
    const actual = item
      ? this.kindOf(item)
      : cached(this.variables, name.text, () => new Unknown(0));
    if (tryToUnify(expected, actual) === null) return;
    invalid(
      name.span,
      `expected kind \`${showKind(expected)}\`, but \`${name.text}\` has kind \`${showKind(actual)}\``,
    );
  }

  checkAssertions(assertions: readonly ast.Assertion[]): void {
    for (const one of assertions) {
      this.check(one.type, this.kindOf(resolveClass(this.module, one.class)));
    }
  }

  checkScheme({ binders, context, type }: ast.Scheme): void {
    const inner = new KindChecker(this.module, this.own, new Map(this.variables));
    inner.bind(binders ?? []);
    inner.checkAssertions(context.assertions);
    inner.check(type, STAR);
  }

  /** For a class, that of its parameter. */
  private kindOf(item: TypeItem): Type {
    const known =
      this.own.get(item) ??
      (item.module === this.module ? undefined : item.module.kinds().get(item));
    return (
      known ??
      arrows(
        item.syntax.binders.map(() => STAR),
        STAR,
      )
    );
  }
}

export function inferKinds(module: Module): Kinds {
  const kinds: Kinds = new Map();
  for (const { members } of module.typeGroups()) {
    const checks = members.map((item) => {
      const { syntax } = item;
      const checker = new KindChecker(module, kinds);
      const parameters = checker.bind(syntax.binders);
      const result = syntax.kind === 'synonym' ? new Unknown(0) : STAR;
      kinds.set(
        item,
        syntax.kind === 'class' ? present(parameters[0], 'parameter') : arrows(parameters, result),
      );
      return (): void => checkDeclaration(checker, syntax, result);
    });
    for (const check of checks) check();
    for (const open of unknownsOf(members.flatMap((item) => kinds.get(item) ?? []))) {
      open.solution = STAR;
    }
  }
  return kinds;
}

function checkDeclaration(checker: KindChecker, syntax: ast.TypeDeclaration, result: Type): void {
  if (syntax.kind === 'synonym') return checker.check(syntax.type, result);
  if (syntax.kind === 'data') {
    for (const { type } of syntax.constructors.flatMap(({ fields }) => fields)) {
      checker.check(type, STAR);
    }
    return;
  }
  checker.checkAssertions(syntax.context.assertions);
  for (const { scheme } of syntax.body.signatures) checker.checkScheme(scheme);
}

export function checkSchemeKinds(module: Module, scheme: ast.Scheme): void {
  new KindChecker(module, module.kinds()).checkScheme(scheme);
}

export function checkInstanceKinds(module: Module, { head, context }: ast.Instance): void {
  new KindChecker(module, module.kinds()).checkAssertions([head, ...context.assertions]);
}
