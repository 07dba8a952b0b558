/**
 * The type of a closure: a record of what it captures, generic in all that the function around it is.
 * Its body becomes a method that has that function's constraints, so the evidence in it stands as it is.
 */
import type { DataDeclaration, FunctionDeclaration, Variant } from '../../../core/declarations';
import type { Expression } from '../../../core/expressions';
import { dataType, tuple, type DataType, type Type, type TypeVariable } from '../../../core/types';
import type { Span } from '../../../diagnostics/source';
import { lazy } from '../../../support';
import type { FunctionItem } from '../items/items';
import { functionPath, instanceLabel, listedName, type Print } from '../items/naming';
import { Callable, type CallKind } from './callable';
import { reveal } from './opaque';
import { SyntheticFunction, type CallSignature } from './provider';

/** What is known of a closure once the function around it is inferred. */
export interface ClosureCode {
  readonly kind: CallKind;
  /** Each field, as the function around it computes it. */
  readonly captures: readonly { readonly name: string; readonly value: Expression }[];
  readonly write: (self: Expression, args: readonly Expression[]) => Expression;
}

interface ClosureDefinition {
  readonly span: Span;
  readonly owner: FunctionItem;
  /** What follows the owner's name: `::{closure#1}::{closure#0}`. */
  readonly suffix: string;
  readonly signature: () => CallSignature;
  /** Whether it names a variable from outside, even one that it need not capture. */
  readonly mentionsVariables: boolean;
  readonly code: () => ClosureCode;
}

export class Closure implements DataDeclaration {
  readonly id: string;
  readonly name: string;
  readonly form = 'record';
  readonly inPrelude: boolean;
  readonly parameters: readonly TypeVariable[];
  readonly type: DataType;
  readonly callable: Callable;

  constructor(readonly definition: ClosureDefinition) {
    const { owner, suffix, span, signature, code } = definition;
    const { crate } = owner.scope;
    this.id = crate.newId(owner.scope, { text: owner.syntax.name.text + suffix, span });
    this.name = owner.name + suffix;
    this.inPrelude = crate.isLibrary;
    this.parameters = owner.generics.all;
    this.type = dataType(this, this.parameters);
    this.callable = new Callable(
      { ...owner.home, span },
      {
        type: this.type,
        signature,
        invoke: (self, args): Expression => code().write(self, args),
        closure: {
          kind: (): CallKind => code().kind,
          capturedTypes: (): Type[] => this.capturedTypes(),
          naming: {
            name: listedName(owner) + suffix,
            label: (args): string => instanceLabel(owner, args) + suffix,
            origin: owner.origin,
          },
        },
      },
    );
    crate.provide(this.id, () => this.callable);
    crate.closures.push(this);
  }

  capturedTypes(): Type[] {
    return this.definition.code().captures.map(({ value }) => value.type);
  }

  readonly variants = lazy((): Variant[] => {
    const { captures } = this.definition.code();
    const fields = captures.map(({ name, value }) => ({ name, type: reveal(value.type) }));
    return [{ name: this.name, tag: 0n, fields }];
  });

  spell(args: readonly Type[], print: Print): string {
    return functionPath(this.definition.owner, args, print) + this.definition.suffix;
  }

  /** What a pointer to it points at. It captures nothing. */
  readonly target = lazy((): FunctionDeclaration => {
    const { owner, suffix, span, signature } = this.definition;
    return new SyntheticFunction(this.callable.home, {
      label: (args) => `${instanceLabel(owner, args)}${suffix}::{shim}`,
      signature: signature(),
      write: (fields): Expression => {
        const types = tuple(fields.map((field) => field.type));
        return this.callable.callOn(
          { kind: 'construct', variant: 0, fields: [], type: this.type, span },
          { kind: 'construct', variant: 0, fields, type: types, span },
        );
      },
    });
  });
}
