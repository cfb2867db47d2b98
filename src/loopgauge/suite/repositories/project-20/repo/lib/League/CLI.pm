package League::CLI;

use strict;
use warnings;
use League::Accounts;
use League::Date qw(parse_day);
use League::File qw(append_record);
use League::Fixtures;
use League::Output;
use League::Refusal qw(refuse);
use League::Reports;
use League::Results;
use League::Season;

# A `report` returns rows. A `change` writes to the season's files, and returns what to say.
my %COMMANDS = (
    table    => { args => '',       report => \&League::Reports::table, takes_on => 1 },
    fixtures => { args => '[TEAM]', report => \&League::Reports::fixtures },
    results  => { args => '[TEAM]', report => \&League::Reports::results },
    scorers  => { args => '',       report => \&League::Reports::scorers },
    bans     => { args => '',       report => \&League::Reports::bans },
    accounts => { args => '',       report => \&League::Reports::accounts },
    result   => {
        args   => 'MATCH SCORE [EVENT...]',
        change => sub { League::Results::record(@_); 'Recorded.' },
    },
    concede => {
        args   => 'MATCH TEAM',
        change => sub { League::Results::concede(@_); 'Recorded.' },
    },
    postpone => {
        args   => 'MATCH',
        change => sub { League::Results::call_off(@_, 'postponed'); 'Postponed.' },
    },
    abandon => {
        args   => 'MATCH',
        change => sub { League::Results::call_off(@_, 'abandoned'); 'Recorded.' },
    },
    move => {
        args   => 'MATCH DAY',
        change => sub { League::Fixtures::move(@_); 'Moved.' },
    },
    draw => {
        args   => 'DAY',
        change => sub { League::Fixtures::draw(@_) . ' matches.' },
    },
    ratify => {
        args   => 'DAY',
        change => sub { League::Results::ratify(@_); 'Ratified.' },
    },
    pay => {
        args   => 'TEAM POUNDS DAY',
        change => sub { League::Accounts::pay(@_); 'Paid.' },
    },
    deduct => { args => 'TEAM POINTS DAY REASON', change => \&_deduct },
    close  => { args => '',                       change => \&_close },
);

sub _deduct {
    my ($season, $code, $points, $day, $reason) = @_;
    $season->team($code);
    refuse("$points is not a number of points.") unless $points =~ /^[1-9]\d*\z/;
    append_record($season->path('deductions'), $day, $code, $points, $reason =~ s/\s+/ /gr);
    return 'Deducted.';
}

sub _close {
    my ($season) = @_;
    my ($left) = League::Fixtures::outstanding($season->matches);
    refuse("Match $left->{number} is still to be played.") if $left;
    $season->set(closed => 'yes');
    return "$season->{name} is closed.";
}

sub _usage {
    my @lines = map { "  $_ $COMMANDS{$_}{args}" . ($COMMANDS{$_}{takes_on} ? '[--on DAY]' : '') }
        sort keys %COMMANDS;
    return join "\n", 'perl league.pl COMMAND [--data FOLDER] [--season NAME] [--tsv]', @lines;
}

sub _options {
    my @argv = @_;
    my (%options, @words);
    while (defined(my $word = shift @argv)) {
        if    ($word eq '--tsv')                  { $options{tsv} = 1 }
        elsif ($word =~ /^--(data|season|on)\z/) { $options{$1} = shift(@argv) // refuse(_usage()) }
        elsif ($word =~ /^--/)                    { refuse(_usage()) }
        else                                      { push @words, $word }
    }
    return \%options, @words;
}

sub _check_arguments {
    my ($name, @given) = @_;
    my $args   = $COMMANDS{$name}{args};
    my @names  = split ' ', $args;
    my $fewest = grep { !/^\[/ } @names;
    refuse("Write: $name $args") if @given < $fewest || (@given > @names && $args !~ /\.\.\./);
    parse_day($given[$_]) for grep { $names[$_] eq 'DAY' } 0 .. $#names;
    return;
}

# What the command line prints.
sub run {
    my ($options, $name, @args) = _options(@_);
    my $command = $COMMANDS{ $name // '' } // refuse(_usage());
    _check_arguments($name, @args);
    if (defined $options->{on}) {
        refuse("$name does not take --on.") unless $command->{takes_on};
        push @args, parse_day($options->{on});
    }
    my $season = League::Season->load($options->{data} // 'data', $options->{season});
    if (my $report = $command->{report}) {
        my @rows = $report->($season, @args);
        return $options->{tsv} ? League::Output::tsv(@rows) : League::Output::columns(@rows);
    }
    refuse("$season->{name} is closed.") if $season->setting('closed') eq 'yes';
    return $command->{change}->($season, @args) . "\n";
}

sub main {
    my @argv = @_;
    return 0 if eval { print run(@argv); 1 };
    die $@ unless ref $@ eq 'League::Refusal';
    print {*STDERR} "$@->{message}\n";
    return 1;
}

1;
