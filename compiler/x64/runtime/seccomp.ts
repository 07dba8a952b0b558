import { DESCRIPTORS } from './interface';
import { SYSCALLS } from './linux';

const LOAD_WORD = 0x20;
const JUMP_IF_EQUAL = 0x15;
const RETURN = 0x06;

/** Offsets into `struct seccomp_data`. */
const FIELD = { number: 0, architecture: 4, firstArgument: 16 };
const AUDIT_ARCH_X86_64 = 0xc000_003e;
const SECCOMP_RET_KILL_PROCESS = 0x8000_0000;
const SECCOMP_RET_ALLOW = 0x7fff_0000;

type Target = 'next' | 'kill' | 'allow';
type Rule = readonly [opcode: number, operand: number, ifEqual?: Target, otherwise?: Target];

/** The architecture comes first: through `int 0x80`, the same numbers mean other calls. */
const RULES: readonly Rule[] = [
  [LOAD_WORD, FIELD.architecture],
  [JUMP_IF_EQUAL, AUDIT_ARCH_X86_64, 'next', 'kill'],
  [LOAD_WORD, FIELD.number],
  [JUMP_IF_EQUAL, SYSCALLS.exit_group, 'allow', 'next'],
  [JUMP_IF_EQUAL, SYSCALLS.write, 'next', 'kill'],
  [LOAD_WORD, FIELD.firstArgument],
  [JUMP_IF_EQUAL, DESCRIPTORS.stdout, 'allow', 'next'],
  [JUMP_IF_EQUAL, DESCRIPTORS.stderr, 'allow', 'kill'],
  [RETURN, SECCOMP_RET_KILL_PROCESS],
  [RETURN, SECCOMP_RET_ALLOW],
];

/** A classic BPF program that allows only exit, and `write` to stdout and stderr. */
export const SECCOMP_FILTER: readonly bigint[] = RULES.map((rule, index) => {
  const [opcode, operand, ifEqual = 'next', otherwise = 'next'] = rule;
  const skip = { next: 0, kill: RULES.length - index - 3, allow: RULES.length - index - 2 };
  return (
    BigInt(opcode | (skip[ifEqual] << 16) | (skip[otherwise] << 24)) | (BigInt(operand) << 32n)
  );
});
