/** What dispatch by class must be told about the way that values are represented. */
import type { Constraint, FunctionDeclaration, InstanceDeclaration } from '../../core/declarations';
import type { Expression } from '../../core/expressions';
import type { Type } from '../../core/types';
import type { StaticBlock } from '../../core/word-expressions';
import type { Span } from '../../diagnostics/source';

/**
 * What a value knows of its own type: the head, without the arguments. Its one word gets the address
 * of its method table when the program starts, so one class can serve every program.
 */
export type RuntimeClass = StaticBlock;

export function runtimeClass(name: string): RuntimeClass {
  return { kind: 'variable', name: `${name}.class`, length: 1 };
}

/** A call that the program writes. It answers for what the library then does on its behalf. */
export interface Site {
  readonly span: Span;
  readonly callee: FunctionDeclaration;
}

export interface Dispatch {
  readonly method: FunctionDeclaration;
  readonly site: Site;
}

/** The value among a method's arguments that is of its class's type. */
export interface Receiver {
  /** If so, it is inside an argument that can also be empty, such as a list. */
  readonly mayBeAbsent: boolean;
  /** The address of its class. `args` may be mentioned many times. */
  classIn(args: readonly Expression[], dispatch: Dispatch): Expression;
}

export interface ClassModel {
  /** Whether the instance is not the prelude's. */
  isOwn(instance: InstanceDeclaration): boolean;
  /** Of an instance's first argument. `null` if its values can have any class. */
  classOf(type: Type): RuntimeClass | null;
  receiverOf(method: FunctionDeclaration): Receiver | null;
  printConstraint(constraint: Constraint): string;
}
