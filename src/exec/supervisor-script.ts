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
 */
export const SUPERVISOR_SCRIPT: string = String.raw`
use POSIX ();
use Fcntl;
$0 = 'conform supervisor';

# An ignored signal stays ignored in a child, but a handled one gets its default back.
$SIG{$_} eq 'IGNORE' and $SIG{$_} = 'DEFAULT' for grep { $_ ne 'FPE' } keys %SIG;
$SIG{$_} = sub {} for qw(CHLD PIPE HUP INT QUIT TERM USR1 USR2);
opendir my $inherited, '/dev/fd';
my @inherited = grep { $_ > 2 } readdir $inherited;
closedir $inherited;
POSIX::close($_) for @inherited;

pipe my $failures, my $failure or die;
fcntl $_, F_SETFL, O_NONBLOCK for $failures, STDOUT;
my $second = POSIX::sysconf(POSIX::_SC_CLK_TCK());
my ($requests, $replies, $input, $input_closed, $pid, $killed);

sub reply { $replies .= pack 'a N/a*', @_ }
sub quit { kill 'KILL', -$pid, $pid if $pid; POSIX::_exit(0) }
sub receive { (sysread(STDIN, $requests, 65536, length $requests) // $! == POSIX::EINTR()) or quit }
sub send_some { substr $replies, 0, syswrite(STDOUT, $replies), '' }

# Obeys the frames that have arrived whole, up to one that starts a process.
sub obey {
  while (length $requests >= 5) {
    my ($type, $size) = unpack 'a N', $requests;
    return if length $requests < 5 + $size;
    substr $requests, 0, 5, '';
    my $body = substr $requests, 0, $size, '';
    if ($type eq 'S') { return $body }
    elsif ($type eq 'I') { $input .= $body; undef $body }
    elsif ($type eq 'C') { $input_closed = 1 }
    elsif ($type eq 'K') { $killed = 1 }
    elsif ($type eq 'V') { %ENV = split /\0/, $body, -1 }
    elsif ($type eq 'B') { undef $input; $input_closed = $killed = 0 }
  }
  return;
}

sub supervise {
  my ($timeout, $limit, $full, $cwd, @argv) = split /\0/, $_[0], -1;
  my ($child_in, $in, $out, $child_out, $err, $child_err);
  pipe($child_in, $in) && pipe($out, $child_out) && pipe($err, $child_err) or return reply 'N', $! + 0;
  !$full or open $child_out, '>', '/dev/full' or return reply 'N', $! + 0;
  fcntl $in, F_SETFL, O_NONBLOCK;
  my $feed = sub {
    substr $input, 0, syswrite($in, $input) // ($! == POSIX::EPIPE() ? length $input : 0), '' if length $input;
    undef $in if $input_closed && !length $input;
  };
  $feed->();
  $pid = fork // return reply 'N', $! + 0;
  if (!$pid) {
    POSIX::setsid();
    POSIX::dup2(fileno $child_in, 0);
    POSIX::dup2(fileno $child_out, 1);
    POSIX::dup2(fileno $child_err, 2);
    chdir $cwd and exec { $argv[0] } @argv;
    syswrite $failure, $! + 0;
    POSIX::_exit(127);
  }
  undef $_ for $child_in, $child_out, $child_err;
  reply 'P', $pid;

  my $started = my $now = (POSIX::times())[0];
  my ($status, $late, $until, $nap);
  obey;
  $feed->() if $in;
  while (1) {
    if (!defined $status && waitpid($pid, POSIX::WNOHANG()) > 0) {
      $status = $?;
      $until = $now + $second / 10;
      undef $in;
    }
    last if defined $status && !$out && !$err;
    $late = $killed = 1 if !$until && $timeout && $now > $started + $timeout * $second;
    if ($killed) {
      kill 'KILL', -$pid, defined $status ? () : $pid;
      # A process that has become another user's cannot be killed, and is not waited for.
      $until //= $now + $second;
      $killed = 0;
    }

    my ($readable, $writable) = ("\1", '');
    # Output waits here while conform is busy, so that the process is not held up; but only so much of it.
    if (length $replies < 4 * $limit + 65536) { $_ and vec($readable, fileno $_, 1) = 1 for $out, $err }
    vec($writable, fileno $in, 1) = 1 if $in && length $input;
    # A quick process is reported in one write, which wakes conform once.
    vec($writable, 1, 1) = 1 if length $replies && (!$timeout || $now > $started + 1 || length $replies > 65536);
    # SIGCHLD ends the wait, but Perl misses one that comes just before it: hence short naps, which grow.
    my $ready = select $readable, $writable, undef, $nap ||= 0.001;
    $nap = $ready ? 0 : $nap < 0.05 ? $nap * 2 : $nap;
    my $over = $until && $now > $until;
    $now = (POSIX::times())[0];
    if ($ready > 0) {
      for ([1, \$out], [2, \$err]) {
        my ($number, $pipe) = @$_;
        next unless $$pipe && vec $readable, fileno $$pipe, 1;
        my $size = sysread $$pipe, my $chunk, 1 << 20;
        if ($size) { reply $number, $chunk }
        elsif (defined $size) { undef $$pipe; reply 'Z', '' if $number == 1 }
      }
      if (vec $readable, 0, 1) { receive; obey }
      $feed->() if $in;
      send_some if vec $writable, 1, 1;
    }
    last if $over;
  }
  kill 'KILL', -$pid;
  $pid = 0;
  $status //= 9;
  my $errno;
  if ($status >> 8 == 127 || $status == 9 and sysread $failures, $errno, 16) { reply 'N', $errno }
  else { reply $late && $status == 9 ? 'T' : 'X', $status }
}

reply 'R', '';
while (1) {
  while (length $replies) {
    my ($readable, $writable) = ("\1", "\2");
    next if select($readable, $writable, undef, undef) < 1;
    receive if vec $readable, 0, 1;
    send_some;
  }
  # Perl keeps a string's memory, and a larger process forks more slowly.
  undef $replies;
  my $start;
  receive until defined($start = obey);
  undef $requests unless length $requests;
  supervise $start;
}
`;
