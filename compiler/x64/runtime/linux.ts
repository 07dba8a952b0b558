/** The numbers of Linux on x86-64, under the kernel's own names. */
import { immediate, type Immediate, type Routine } from '../machine';
import { eax } from '../registers';

export const SYSCALLS = {
  read: 0,
  write: 1,
  open: 2,
  rt_sigaction: 13,
  unlink: 87,
  sigaltstack: 131,
  prctl: 157,
  setrlimit: 160,
  clock_gettime: 228,
  exit_group: 231,
  execveat: 322,
} as const;

export const CONSTANTS = {
  AT_EMPTY_PATH: 0x1000,
  CLOCK_MONOTONIC_RAW: 4,
  EINTR: 4,
  EAGAIN: 11,
  O_CLOEXEC: 0x8_0000,
  PR_SET_PDEATHSIG: 1,
  PR_SET_SECCOMP: 22,
  PR_SET_NO_NEW_PRIVS: 38,
  RLIMIT_CPU: 0,
  RLIMIT_CORE: 4,
  RLIMIT_NPROC: 6,
  RLIMIT_NOFILE: 7,
  SA_RESTORER: 0x0400_0000,
  SA_ONSTACK: 0x0800_0000,
  SECCOMP_MODE_FILTER: 2,
  SIGILL: 4,
  SIGBUS: 7,
  SIGKILL: 9,
  SIGSEGV: 11,
  SIGXCPU: 24,
} as const;

export function constant(name: keyof typeof CONSTANTS): Immediate {
  return immediate(CONSTANTS[name], name);
}

/** The kernel returns its result in rax, and overwrites rcx and r11. */
export function syscall(code: Routine, name: keyof typeof SYSCALLS): void {
  code.emit('mov', eax, immediate(SYSCALLS[name], name));
  code.emit('syscall');
}
