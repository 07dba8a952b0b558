/**
 * A *standby* is a process that is waiting to become a program. Forking Node takes longer than most
 * programs run for, so the launcher forks while it is idle, and starts this in the new process.
 *
 * Its one argument names a file. A byte on stdin says that the file has been written; the standby
 * then deletes it and executes it. If stdin ends instead, or a step fails, nothing has run.
 */
import { at } from '../../support';
import { assemble } from '../assemble';
import { DataSegment } from '../data';
import { writeElf } from '../elf';
import { DATA_START, TEXT_START, WRITABLE_START } from '../layout';
import { immediate, memory, Routine, type MachineOperand } from '../machine';
import { r10, r8, rax, rbx, rbp, rdi, rdx, rsi, rsp } from '../registers';
import { DESCRIPTORS, EXIT_STATUS, RUNTIME } from './interface';
import { constant, syscall, type SYSCALLS } from './linux';

const SYSCALL_ARGUMENTS = [rdi, rsi, rdx, r10, r8];
/** The kernel leaves `argc` at the top of the stack, and `argv` after it. */
const PATH = memory(8, rsp, 16);

export function standbyExecutable(): Uint8Array {
  const data = new DataSegment(DATA_START);
  const code = new Routine(RUNTIME.start);
  const failed = code.label();
  const call = (name: keyof typeof SYSCALLS, ...args: MachineOperand[]): void => {
    args.forEach((argument, index) => code.emit('mov', at(SYSCALL_ARGUMENTS, index), argument));
    syscall(code, name);
  };
  const failUnlessPositive = (): void => {
    code.emit('test', rax, rax);
    code.emit('jle', failed);
  };
  const [file, argv] = [rbx, rbp];
  /** Both a string and a list. */
  const empty = immediate(data.words(0));

  call('read', immediate(DESCRIPTORS.stdin), immediate(WRITABLE_START), immediate(1));
  failUnlessPositive();
  call('open', PATH, constant('O_CLOEXEC'));
  failUnlessPositive();
  code.emit('mov', file, rax);
  call('unlink', PATH);
  code.emit('lea', argv, PATH);
  call('execveat', file, empty, argv, empty, constant('AT_EMPTY_PATH'));
  code.place(failed);
  call('exit_group', immediate(EXIT_STATUS.unconfined));

  const text = assemble(code, data).bytes;
  return writeElf({ text, data: data.bytes(), entry: TEXT_START, symbols: [] });
}
