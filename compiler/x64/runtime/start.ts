/** The start stub. It confines the process, and only then runs the program. */
import { LIMITS } from '../../limits';
import type { DataSegment } from '../data';
import { SIGNAL_STACK, SIGNAL_STACK_BYTES, STACK_TOP } from '../layout';
import { immediate, Routine, type Callee, type Immediate } from '../machine';
import { edi, edx, esi, r10, r8, rax, rsp, sized } from '../registers';
import { EXIT_STATUS, RUNTIME } from './interface';
import { constant, CONSTANTS, syscall, type SYSCALLS } from './linux';
import { SECCOMP_FILTER } from './seccomp';

/** The addresses of the routines that end the run on a signal. */
export interface SignalHandlers {
  readonly timeLimit: number;
  readonly invalidAccess: number;
}

const SYSCALL_ARGUMENTS = [edi, esi, edx, sized(r10, 4), sized(r8, 4)];
const ZERO = immediate(0);
const ALL_SIGNALS = -1n;
const SIGNAL_SET_BYTES = immediate(8);

export function startStub(
  main: Callee | null,
  handlers: SignalHandlers,
  data: DataSegment,
): Routine {
  const code = new Routine(RUNTIME.start);
  const unconfined = code.label('unconfined');
  const record = (note: string, ...words: (number | bigint)[]): Immediate =>
    immediate(data.words(...words), note);
  const demand = (name: keyof typeof SYSCALLS, ...args: Immediate[]): void => {
    SYSCALL_ARGUMENTS.forEach((register, index) => {
      const argument = args[index];
      if (argument) code.emit('mov', register, argument);
    });
    syscall(code, name);
    code.emit('test', rax, rax);
    code.emit('jne', unconfined);
  };
  const exit = (status: keyof typeof EXIT_STATUS, message: string): void => {
    const [address, length] = data.text(message);
    if (message) code.emit('mov', edi, address);
    code.emit('mov', esi, length);
    code.emit('mov', edx, immediate(EXIT_STATUS[status]));
    code.emit('jmp', RUNTIME.exit);
  };

  code.emit('mov', rsp, immediate(STACK_TOP, 'the top of the stack'));
  demand('prctl', constant('PR_SET_PDEATHSIG'), constant('SIGKILL'));

  // A handler never returns, but the kernel insists on being told where it would.
  const flags = CONSTANTS.SA_ONSTACK | CONSTANTS.SA_RESTORER;
  const onTime = record('stop at the time limit', handlers.timeLimit, flags, 0, ALL_SIGNALS);
  const onFault = record('stop at a bad access', handlers.invalidAccess, flags, 0, ALL_SIGNALS);
  demand('sigaltstack', record('a stack for signals', SIGNAL_STACK, 0, SIGNAL_STACK_BYTES), ZERO);
  demand('rt_sigaction', constant('SIGXCPU'), onTime, ZERO, SIGNAL_SET_BYTES);
  for (const signal of ['SIGSEGV', 'SIGBUS', 'SIGILL'] as const) {
    demand('rt_sigaction', constant(signal), onFault, ZERO, SIGNAL_SET_BYTES);
  }

  const seconds = LIMITS.runSeconds;
  demand('setrlimit', constant('RLIMIT_CPU'), record(`${seconds} s`, seconds, seconds + 1));
  const none = record('none', 0, 0);
  for (const resource of ['RLIMIT_CORE', 'RLIMIT_NOFILE', 'RLIMIT_NPROC'] as const) {
    demand('setrlimit', constant(resource), none);
  }

  if (main === RUNTIME.repeat) code.emit('call', RUNTIME.calibrate);

  const filter = record(
    'only write and exit',
    SECCOMP_FILTER.length,
    data.words(...SECCOMP_FILTER),
  );
  demand('prctl', constant('PR_SET_NO_NEW_PRIVS'), immediate(1), ZERO, ZERO, ZERO);
  demand('prctl', constant('PR_SET_SECCOMP'), constant('SECCOMP_MODE_FILTER'), filter);

  if (main) {
    code.emit('call', main);
    exit('finished', '');
  } else {
    exit('no-main', 'error: this is a library: it has no main function\n');
  }
  code.place(unconfined);
  exit('unconfined', 'error: the program could not confine itself, so it did not run\n');
  return code;
}
