# Runs a command as a strict container would, where a process may not set a seccomp filter.
# Usage: perl refuse-confinement.pl fail|kill COMMAND...
use strict;
use warnings;

use constant { PRCTL => 157, PR_SET_SECCOMP => 22, PR_SET_NO_NEW_PRIVS => 38, MODE_FILTER => 2 };
use constant { LOAD => 0x20, JUMP_IF_EQUAL => 0x15, RETURN => 0x06 };
my %verdicts = (fail => 0x0005_0001, kill => 0x8000_0000, allow => 0x7fff_0000);

my ($refusal, @command) = @ARGV;
my @rules = (
    [LOAD, 0, 0, 0],    # the call's number
    [JUMP_IF_EQUAL, 0, 3, PRCTL],
    [LOAD, 0, 0, 16],    # its first argument
    [JUMP_IF_EQUAL, 0, 1, PR_SET_SECCOMP],
    [RETURN, 0, 0, $verdicts{$refusal}],
    [RETURN, 0, 0, $verdicts{allow}],
);
my $filter = join '', map { pack 'SCCL', @$_ } @rules;
my $program = pack 'Sx6P', scalar @rules, $filter;

syscall(PRCTL, PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 or die "no_new_privs: $!";
syscall(PRCTL, PR_SET_SECCOMP, MODE_FILTER, $program) == 0 or die "seccomp: $!";
exec @command or die "$command[0]: $!";
