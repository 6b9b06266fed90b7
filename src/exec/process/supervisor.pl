# Runs one process at a time for conform; supervisor.ts is the other end. Node's own `spawn` copies the page tables of
# the whole heap, hands out sockets where programs expect pipes, reports death by a real-time signal as exit 0, and
# cannot adopt what a process leaves behind.
#
# Both directions carry frames: a letter, a 32-bit length, and that many bytes.
#
#   in    B begin afresh   V the environment   I bytes for stdin   C close stdin
#         S start: timeout, output limit, stdout to /dev/full, cwd and argv   K kill
#         Q the frames of a process that is to follow this one, with no reply in between
#   out   R ready   P the process id   1, 2 output   Z end of stdout
#         X the wait status and the seconds taken   T the same, but timed out
#         N the errno that kept it from starting   G it takes a while, so those that were to follow are given back
#
# When conform goes away, for whatever reason, the supervisor kills the process and exits.
#
# It may use only Debian's perl-base. Every page of memory that it touches is paid for again after each fork, so it
# loads little, and keeps its pipes in handles that are made once. Its argument is the value of O_NONBLOCK.
use strict;

my $CHUNK_BYTES = 65536;

# The system

my $O_NONBLOCK = $ARGV[0] + 0;
# These numbers are the same on Linux, macOS and the BSDs.
my ($F_SETFL, $WNOHANG, $SIGKILL, $EINTR, $ENOEXEC, $EPIPE) = (4, 1, 9, 4, 8, 32);
my $PR_SET_CHILD_SUBREAPER = 36;

# The numbers of Linux's system calls, by the processor's number in an ELF header. Perl has no function for the first
# two. The POSIX module has the other three, but loading it triples our memory, which every fork would pay for.
my %SYSTEM_CALLS = (
  #       prctl execve setsid dup2 clock_gettime
  62  => [157,  59,    112,   33,  228],    # x86-64
  183 => [167,  221,   157,   24,  113],    # ARM64, where dup3 stands for dup2
  243 => [167,  221,   157,   24,  113],    # RISC-V, likewise
  3   => [172,  11,    66,    63,  265],    # x86
  40  => [172,  11,    66,    63,  263],    # ARM
  22  => [172,  11,    66,    63,  260],    # IBM Z
  21  => [171,  11,    66,    63,  246],    # POWER
);

sub processor {
  open my $perl, '<', $^X or return 0;
  sysread $perl, my $header, 20;
  return unpack 'x18 S', $header;
}

my ($PRCTL, $EXECVE, $SETSID, $DUP2, $CLOCK) = @{ $^O eq 'linux' && $SYSTEM_CALLS{ processor() } || [] };
require POSIX unless $PRCTL;

# Seconds on a clock that is never set, which Linux numbers 1.
sub now {
  return (POSIX::times())[0] / POSIX::sysconf(POSIX::_SC_CLK_TCK()) unless $CLOCK;
  syscall $CLOCK, 1, my $time = "\0" x 16;
  return unpack('l!', $time) + unpack('x[l!] l!', $time) / 1e9;
}

sub lead_new_session { $SETSID ? syscall($SETSID) : POSIX::setsid() }

sub copy_descriptor { $DUP2 ? syscall($DUP2, $_[0], $_[1], 0) : POSIX::dup2($_[0], $_[1]) }

sub nap { select undef, undef, undef, $_[0] }

sub never_block { fcntl $_[0], $F_SETFL, $O_NONBLOCK }

# The state

# Bytes from conform that are not yet obeyed, and bytes for it that are not yet sent.
my ($requests, $replies) = ('', '');
# What conform has asked for.
my ($timeout, $output_limit, $stdout_full, $cwd, @argv, @variables, @search_path);
my ($input, $input_closed, $kill_wanted, @following);
# How many small pieces of output have come since conform's last request.
my $trickle = 0;
# The running process. Its wait status is undefined until it has ended.
my ($pid, $status, $started_at);

# Talking to conform

sub reply { $replies .= pack 'a N/a*', @_ }

sub send_some { substr $replies, 0, syswrite(STDOUT, $replies), '' }

sub receive {
  $trickle = 0;
  my $size = sysread STDIN, $requests, $CHUNK_BYTES, length $requests;
  return if $size || !defined $size && $! == $EINTR;
  kill_process() if $pid;
  kill_leftovers();
  exit 0;
}

sub send_all {
  send_some();
  while (length $replies) {
    my ($readable, $writable) = ('', '');
    vec($readable, fileno STDIN, 1) = vec($writable, fileno STDOUT, 1) = 1;
    next if select($readable, $writable, undef, undef) < 1;
    receive() if vec $readable, fileno STDIN, 1;
    send_some();
  }
}

sub set_environment {
  %ENV = @_;
  @variables = ();
  push @variables, join '=', splice @_, 0, 2 while @_;
  @search_path = map { length ? $_ : '.' } split /:/, $ENV{PATH}, -1;
}

# Obeys the frames that have arrived whole. True at one that starts a process.
sub obey {
  while (length $requests >= 5) {
    my ($type, $size) = unpack 'a N', $requests;
    return if length $requests < 5 + $size;
    my $body = substr $requests, 5, $size;
    substr $requests, 0, 5 + $size, '';
    if    ($type eq 'B') { ($input, $input_closed, $kill_wanted) = ('', 0, 0) }
    elsif ($type eq 'V') { set_environment(split /\0/, $body, -1) }
    elsif ($type eq 'I') { $input .= $body }
    elsif ($type eq 'C') { $input_closed = 1 }
    elsif ($type eq 'K') { $kill_wanted = 1 }
    elsif ($type eq 'Q') { push @following, $body }
    elsif ($type eq 'S') {
      ($timeout, $output_limit, $stdout_full, $cwd, @argv) = split /\0/, $body, -1;
      return 1;
    }
  }
  return;
}

# The process's streams

sub feed {
  if (length $input) {
    my $taken = syswrite(IN, $input) // ($! == $EPIPE ? length $input : 0);
    substr $input, 0, $taken, '';
  }
  close IN if $input_closed && !length $input;
}

sub relay {
  my ($pipe, $type, $readable) = @_;
  return unless fileno $pipe && vec $readable, fileno $pipe, 1;
  my $size = sysread($pipe, my $chunk, $CHUNK_BYTES) // return;
  $trickle = $size < $CHUNK_BYTES / 4 ? $trickle + 1 : 0;
  return reply($type, $chunk) if $size;
  close $pipe;
  reply('Z', '') if $type eq '1';
}

# Waits up to so many seconds for a stream to be ready, and serves those that are. Returns what `select` does.
sub serve_streams {
  my ($seconds, $may_send) = @_;
  # A worker's many small answers cost all three processes less when they are passed on together.
  nap(0.001) if $trickle > 4 && !length $replies;
  my ($readable, $writable) = ('', '');
  vec($readable, fileno STDIN, 1) = 1;
  # Output waits here while conform is busy, so that the process is not held up; but only so much of it.
  if (length $replies < 4 * $output_limit + $CHUNK_BYTES) {
    vec($readable, fileno OUT, 1) = 1 if fileno OUT;
    vec($readable, fileno ERR, 1) = 1 if fileno ERR;
  }
  vec($writable, fileno IN, 1) = 1 if fileno IN && length $input;
  vec($writable, fileno STDOUT, 1) = 1 if $may_send && length $replies;
  my $ready = select $readable, $writable, undef, $seconds;
  return $ready if $ready < 1;
  relay(\*OUT, '1', $readable);
  relay(\*ERR, '2', $readable);
  receive() if vec $readable, fileno STDIN, 1;
  send_some() if vec $writable, fileno STDOUT, 1;
  return $ready;
}

# Starting the process

sub program_file {
  return $argv[0] if index($argv[0], '/') >= 0;
  for my $folder (@search_path) {
    return "$folder/$argv[0]" if -f "$folder/$argv[0]" && -x _;
  }
  return;
}

# False, with $! set, if there is no process. A process that cannot become the program writes its errno to FAILURE.
sub start {
  pipe CHILD_IN, IN and pipe OUT, CHILD_OUT and pipe ERR, CHILD_ERR or return;
  !$stdout_full or open CHILD_OUT, '>', '/dev/full' or return;
  chdir $cwd or return;
  never_block(\*IN);
  feed();
  # Given a bare name, exec would go on down PATH when the first match has no interpreter, and run another program.
  my $file = program_file();
  my ($argv_pointers, $variable_pointers) = (pack('p*', @argv, undef), pack('p*', @variables, undef));
  ($status, $started_at) = (undef, now());
  $pid = fork // return;
  return 1 if $pid;

  lead_new_session();
  copy_descriptor(fileno CHILD_IN, 0);
  copy_descriptor(fileno CHILD_OUT, 1);
  copy_descriptor(fileno CHILD_ERR, 2);
  # Perl's exec hands the shell whatever the system cannot load. That suits a script with no #! line, but a binary for
  # another system would seem to run and to refuse its input. So execve is asked first.
  syscall $EXECVE, $file, $argv_pointers, $variable_pointers if $EXECVE && $file;
  if ($EXECVE && $file && $! == $ENOEXEC && !-T $file) { $! = $ENOEXEC }
  else { exec { $file // $argv[0] } @argv }
  syswrite FAILURE, $! + 0;
  exit 127;
}

# Ending the process

# Collects the children that have ended, adopted ones too. True if any is left.
sub reap {
  my $child;
  while (($child = waitpid -1, $WNOHANG) > 0) {
    $status //= $? if $child == $pid;
  }
  return $child == 0;
}

sub kill_process { kill 'KILL', -$pid, defined $status ? () : $pid }

# The supervisor adopts every orphan that descends from its process, in whatever group or session, and no other. Killing
# one makes orphans of the next generation, so this repeats.
sub kill_leftovers {
  my $deadline;
  while (reap()) {
    $deadline //= now() + 1;
    opendir my $processes, '/proc' or return;
    # Only for a child of our own does waitpid answer 0, and its id cannot pass to another process until we collect it.
    my @children = grep { /^\d+$/ && waitpid($_, $WNOHANG) == 0 } readdir $processes;
    my $killed = kill 'KILL', map { (-$_, $_) } @children;
    # A process that has become another user's cannot be killed, and is not waited for.
    last if @children && !$killed || now() > $deadline;
    nap(0.001);
  }
}

# Serves the process until it has ended and its output has too. True if its time ran out.
sub watch {
  my ($wait_seconds, $timed_out, $give_up_at, $gave_back) = (0.001);
  while (1) {
    obey();
    feed() if fileno IN;
    my $was_running = !defined $status;
    reap();
    last if defined $status && !fileno OUT && !fileno ERR;
    my $now = now();
    if ($was_running && defined $status) {
      # Output may still be on its way from the process's own children.
      $give_up_at = $now + 0.1;
      close IN;
    }
    $timed_out = $kill_wanted = 1 if $timeout && !$give_up_at && !defined $status && $now > $started_at + $timeout;
    if ($kill_wanted) {
      kill_process();
      $give_up_at ||= $now + 1;
      $kill_wanted = 0;
    }
    # A quick process is reported in one write, which wakes conform once. One without a timeout is being talked to.
    my $may_send = !$timeout || $now > $started_at + 0.015 || length $replies > $CHUNK_BYTES;
    if ($may_send && $timeout && !$gave_back++) {
      @following = ();
      reply('G', '');
    }
    my $ready = serve_streams($wait_seconds, $may_send);
    # SIGCHLD ends the wait, but Perl misses one that comes just before it: hence short waits, which grow.
    $wait_seconds = $ready ? 0.001 : $wait_seconds < 0.05 ? $wait_seconds * 2 : $wait_seconds;
    last if $give_up_at && $now > $give_up_at && $ready >= 0;
  }
  return $timed_out;
}

sub run_process {
  my $started = start();
  my $errno = $started ? 0 : $! + 0;
  # Most processes are over in a moment, and SIGCHLD ends this nap.
  nap(0.005) if $started && $timeout && !fileno IN && reap();
  close $_ for \*CHILD_IN, \*CHILD_OUT, \*CHILD_ERR;
  return reply('N', $errno) unless $started;

  reply('P', $pid);
  my $timed_out = watch();
  kill_process();
  $pid = 0;
  kill_leftovers();
  $status //= $SIGKILL;
  my $was_killed = $status == $SIGKILL;
  return reply('N', $errno) if ($was_killed || $status >> 8 == 127) && sysread FAILURES, $errno, 16;
  return reply($timed_out && $was_killed ? 'T' : 'X', "$status " . (now() - $started_at));
}

sub close_inherited_descriptors {
  opendir my $folder, '/dev/fd' or return;
  my @descriptors = grep { $_ > 2 } readdir $folder;
  closedir $folder;
  for my $descriptor (@descriptors) {
    open my $handle, '<&=', $descriptor or next;
    close $handle;
  }
}

# The main program

close_inherited_descriptors();
$0 = 'conform supervisor';
# An ignored signal stays ignored in a child, but a handled one gets its default back.
$SIG{$_} = 'DEFAULT' for grep { $SIG{$_} eq 'IGNORE' } keys %SIG;
$SIG{$_} = sub { } for qw(CHLD PIPE HUP INT QUIT TERM USR1 USR2);
syscall $PRCTL, $PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0 if $PRCTL;
pipe FAILURES, FAILURE or die "cannot make a pipe: $!";
never_block($_) for \*FAILURES, \*STDOUT;

reply('R', '');
while (1) {
  if (@following) { $requests = shift(@following) . $requests }
  else            { send_all() }
  receive() until obey();
  run_process();
  close $_ for \*IN, \*OUT, \*ERR;
}
