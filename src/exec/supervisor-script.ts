/**
 * A Perl program that runs one process at a time for conform. Node's own `spawn` copies the page tables of the whole
 * heap, hands out sockets where programs expect pipes, and reports death by a real-time signal as exit 0.
 *
 * Both directions carry frames: a letter, a 32-bit length, and that many bytes.
 *
 *   in    B begin afresh   V the environment   I bytes for stdin   C close stdin
 *         S start: timeout, output limit, stdout to /dev/full, cwd and argv   K kill
 *   out   R ready   P the process id   1, 2 output   Z end of stdout
 *         X the wait status   T timed out   N the errno that kept it from starting
 *
 * It uses only what Debian's perl-base has. When conform goes away, for whatever reason, it kills the process and exits.
 * Its arguments are the value of O_NONBLOCK, and the platform with its architecture.
 */
export const SUPERVISOR_SCRIPT: string = String.raw`
# The C half of POSIX is all we need, and loads in half the time.
BEGIN { package POSIX; require XSLoader; XSLoader::load('POSIX') }
# These numbers are the same on Linux, macOS and the BSDs. Those of the system calls hold for Linux on x86-64.
($F_SETFL, $O_NONBLOCK, $EINTR, $ENOEXEC, $EPIPE, $WNOHANG) = (4, $ARGV[0] + 0, 4, 8, 32, 1);
($VFORK, $EXECVE, $EXIT) = (58, 59, 60);
$may_vfork = $ARGV[1] eq 'linux x64' && (POSIX::uname())[4] eq 'x86_64' && length pack('p', undef) == 8;
$second = POSIX::sysconf(POSIX::_SC_CLK_TCK());
$0 = 'conform supervisor';

# An ignored signal stays ignored in a child, but a handled one gets its default back.
$SIG{$_} eq 'IGNORE' and $SIG{$_} = 'DEFAULT' for keys %SIG;
$SIG{$_} = sub {} for qw(CHLD PIPE HUP INT QUIT TERM USR1 USR2);
opendir INHERITED, '/dev/fd';
@inherited = grep { $_ > 2 } readdir INHERITED;
closedir INHERITED;
POSIX::close($_) for @inherited;

pipe FAILURES, FAILURE or die;
fcntl $_, $F_SETFL, $O_NONBLOCK for *FAILURES, *STDOUT;

sub quit { kill 9, -$pid, $pid if $pid; POSIX::_exit(0) }
sub reply { $replies .= pack 'a N/a*', @_ }
sub receive { (sysread(STDIN, $requests, 65536, length $requests) // $! == $EINTR) or quit }
sub send_some { substr $replies, 0, syswrite(STDOUT, $replies), '' }

# Obeys the frames that have arrived whole. True at one that starts a process.
sub obey {
  while (length $requests >= 5) {
    ($type, $size) = unpack 'a N', $requests;
    return if length $requests < 5 + $size;
    if ($type eq 'I') { $input .= substr $requests, 5, $size }
    elsif ($type eq 'C') { $input_closed = 1 }
    elsif ($type eq 'K') { $killed = 1 }
    elsif ($type eq 'B') { $input = ''; $input_closed = $killed = 0 }
    elsif ($type eq 'V') { set_environment(split /\0/, substr($requests, 5, $size), -1) }
    else { ($timeout, $limit, $full, $cwd, @argv) = split /\0/, substr($requests, 5, $size), -1 }
    substr $requests, 0, 5 + $size, '';
    return 1 if $type eq 'S';
  }
}

sub feed {
  substr $input, 0, syswrite(IN, $input) // ($! == $EPIPE ? length $input : 0), '' if length $input;
  close IN if $input_closed && !length $input;
}

sub relay {
  my ($pipe, $type) = @_;
  return unless fileno $pipe && vec $readable, fileno $pipe, 1;
  $size = sysread $pipe, $chunk, 65536;
  if ($size) { reply $type, $chunk }
  elsif (defined $size) { close $pipe; reply 'Z', '' if $type == 1 }
}

sub detach {
  POSIX::setsid();
  POSIX::dup2(fileno CHILD_IN, 0);
  POSIX::dup2(fileno CHILD_OUT, 1);
  POSIX::dup2(fileno CHILD_ERR, 2);
}

sub by_fork {
  $pid = fork // return;
  return 1 if $pid;
  detach;
  exec { $argv[0] } @argv;
  syswrite FAILURE, $! + 0;
  POSIX::_exit(127);
}

# Copying our pages costs as much as starting a small program, and vfork copies none: the child borrows our memory,
# stack included, until it calls execve or exits. So those calls must be made from the same spot as vfork, with as many
# arguments. We then wake up as if the child's last call had returned its process id.
sub vfork_and_exec {
  my @calls = ([$VFORK, 0, 0, 0], [$EXECVE, "$_[0]", pack('p*', @argv, undef), pack('p*', @variables, undef)]);
  push @calls, [$EXIT, 127, 0, 0];
  my $step = $errno = 0;
  until (($pid = syscall $calls[$step][0], $calls[$step][1], $calls[$step][2], $calls[$step][3]) > 0) {
    if ($step++) { syswrite FAILURE, $errno = $! + 0 }
    elsif ($pid == 0) { detach }
    else { return $pid = 0 }
  }
  1;
}

sub forget_failure { waitpid $pid, 0; $pid = 0; sysread FAILURES, $chunk, 16 }

sub by_vfork {
  for my $path ($argv[0] =~ m{/} ? $argv[0] : map { "$_/$argv[0]" } @path) {
    next unless -f $path && -x _;
    vfork_and_exec($path) or return;
    # A script with no #! line is left to Perl's exec, which hands it to the shell.
    return 1 unless $errno == $ENOEXEC && -T $path;
    forget_failure;
    last;
  }
  by_fork;
}

sub start {
  pipe CHILD_IN, IN and pipe OUT, CHILD_OUT and pipe ERR, CHILD_ERR or return;
  !$full or open CHILD_OUT, '>', '/dev/full' or return;
  chdir $cwd or return;
  fcntl IN, $F_SETFL, $O_NONBLOCK;
  feed;
  $started = (POSIX::times())[0];
  $may_vfork ? by_vfork : by_fork;
}

sub set_environment {
  %ENV = @_;
  @variables = ();
  push @variables, join '=', splice @_, 0, 2 while @_;
  @path = map { length ? $_ : '.' } split /:/, $ENV{PATH}, -1;
}

sub supervise {
  # Most processes are over in a moment, and SIGCHLD ends this nap.
  select undef, undef, undef, 0.005 if $timeout && !fileno IN && !($ended = waitpid $pid, $WNOHANG);
  close $_ for *CHILD_IN, *CHILD_OUT, *CHILD_ERR;
  reply 'P', $pid;
  $late = $until = $nap = 0;
  while (1) {
    obey;
    feed if fileno IN;
    $now = (POSIX::times())[0];
    if ($status < 0 && ($ended ||= waitpid $pid, $WNOHANG)) {
      $status = $?;
      $until = $now + $second / 10;
      close IN;
    }
    last if $ended && !fileno OUT && !fileno ERR;
    $late = $killed = 1 if !$until && $timeout && $now > $started + $timeout * $second;
    if ($killed) {
      kill 9, -$pid, $ended ? () : $pid;
      # A process that has become another user's cannot be killed, and is not waited for.
      $until ||= $now + $second;
      $killed = 0;
    }

    ($readable, $writable) = ("\1", '');
    # Output waits here while conform is busy, so that the process is not held up; but only so much of it.
    if (length $replies < 4 * $limit + 65536) { fileno $_ and vec($readable, fileno $_, 1) = 1 for *OUT, *ERR }
    vec($writable, fileno IN, 1) = 1 if fileno IN && length $input;
    # A quick process is reported in one write, which wakes conform once.
    vec($writable, 1, 1) = 1 if length $replies && (!$timeout || $now > $started + 1 || length $replies > 65536);
    # SIGCHLD ends the wait, but Perl misses one that comes just before it: hence short naps, which grow.
    $ready = select $readable, $writable, undef, $nap ||= 0.001;
    $nap = $ready ? 0 : $nap < 0.05 ? $nap * 2 : $nap;
    if ($ready > 0) {
      relay(*OUT, 1);
      relay(*ERR, 2);
      receive if vec $readable, 0, 1;
      send_some if vec $writable, 1, 1;
    }
    last if $until && $now > $until && $ready >= 0;
  }
  kill 9, -$pid;
  $pid = 0;
  $status = 9 if $status < 0;
  if ($status >> 8 == 127 || $status == 9 and sysread FAILURES, $chunk, 16) { reply 'N', $chunk }
  else { reply $late && $status == 9 ? 'T' : 'X', $status }
}

# A trial, before any verdict rests on it. An emulator may fork when asked to vfork, and then $errno stays 0.
$may_vfork &&= vfork_and_exec('/') && forget_failure && $errno;
reply 'R', '';
while (1) {
  send_some;
  while (length $replies) {
    ($readable, $writable) = ("\1", "\2");
    next if select($readable, $writable, undef, undef) < 1;
    receive if vec $readable, 0, 1;
    send_some;
  }
  receive until obey;
  ($status, $ended) = (-1, 0);
  if (start) { supervise } else { reply 'N', $! + 0; close $_ for *CHILD_IN, *CHILD_OUT, *CHILD_ERR }
  close $_ for *IN, *OUT, *ERR;
}
`;
