/** What a language calls the things that a strategy makes of its functions. */
import type { ClosedWorld, Target } from '../core/closed-world';
import type { Type } from '../core/types';
import type { InstanceName, NamedProgram } from '../languages/language';
import type * as lir from '../lir/lir';
import type { Need } from '../strategies/needs';
import { helperOf } from '../strategies/sharing/helpers';
import type { Scheme } from '../strategies/specialise';
import { GENERATED } from '../strategies/words/build';
import { at } from '../support';

export class Names {
  constructor(
    readonly program: NamedProgram,
    readonly scheme: Scheme,
  ) {}

  isWritten({ function: declaration }: Target): boolean {
    return declaration.origin === 'program' && (this.program.isWritten?.(declaration) ?? true);
  }

  /** Whether it is part of a function that the program writes, as the code of a thunk is. */
  isPiece({ function: declaration }: Target): boolean {
    return declaration.origin === 'program' && this.program.isWritten?.(declaration) === false;
  }

  /** Where a function has only one body, that is named by its own type parameters. */
  nameOf(target: Target): InstanceName {
    const { strategy } = this.scheme;
    const isOnlyBody =
      strategy === 'erasure'
        ? target.function.span !== GENERATED
        : strategy === 'dictionary' && target.typeArgs.some(isStandIn);
    if (!isOnlyBody) return this.program.nameOf(target);
    const { typeParameters } = target.function.signature();
    return { ...this.program.nameOf({ ...target, typeArgs: typeParameters }), arguments: null };
  }

  labelOf(target: Target): string {
    const helper = helperOf(target.function);
    if (!helper) return this.nameOf(target).label;
    return `${this.labelOf({ ...target, function: helper.serves })} [${target.function.name}]`;
  }

  symbolOf(target: Target): Pick<lir.Function, 'name' | 'origin'> {
    const { origin } = helperOf(target.function)?.serves ?? target.function;
    return { name: this.labelOf(target), origin: origin === 'program' ? origin : 'prelude' };
  }

  /** With a `world`, the need is closed, and a class's method is named by its implementation. */
  describe(need: Need, world: ClosedWorld | null = null): string {
    const type = (index: number): string => this.program.printType(at(need.types, index));
    switch (need.kind) {
      case 'code':
        return this.labelOf(
          world?.targetOf(need.of, need.types) ?? { function: need.of, typeArgs: need.types },
        );
      case 'dictionary':
        return `dictionary of ${this.labelOf({ function: need.of, typeArgs: need.types })}`;
      case 'vtable':
        return `vtable of ${type(1)} as ${type(0)}`;
      case 'class':
        return `class of ${type(0)}`;
      case 'field':
        return `${type(0)}.${need.of.name}`;
      case 'selector':
        return `key of ${type(0)}.${need.of.name}<${need.types
          .slice(1)
          .map((_, i) => type(i + 1))
          .join(', ')}>`;
      case 'block':
        return need.of.name;
      case 'string':
        return JSON.stringify(need.of);
    }
  }
}

function isStandIn(type: Type): boolean {
  return type.kind === 'standIn';
}
