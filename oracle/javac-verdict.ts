import type { ErasureFacts } from '@specimen/compiler';

/** One line of `javap -c`: `invokevirtual`, with `Box.get:()Ljava/lang/Object;`. */
export interface BytecodeInstruction {
  /** From the method's line number table. */
  readonly line: number;
  readonly opcode: string;
  /** What javap says of a constant-pool operand, less the word `Method`, `Field` or `class`. */
  readonly operand: string | null;
}

export interface JavaRun {
  readonly stdout: string;
  /**
   * An uncaught exception is as `java` prints it, but with only the program's own frames, and
   * without the JVM's remarks on which module a class is in or which variable was null.
   */
  readonly stderr: string;
  readonly succeeded: boolean;
}

export type JavacVerdict =
  | { readonly kind: 'rejected'; readonly stderr: string }
  | {
      readonly kind: 'builds';
      readonly facts: ErasureFacts;
      /** By the keys of `facts.methods`. */
      readonly code: Readonly<Record<string, readonly BytecodeInstruction[]>>;
      /** `null` if there is no `main`. */
      readonly run: JavaRun | null;
    };
